import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicEvent, ClassicInput } from '../../../games/classic/types.ts';
import { openClassic, type ClassicSession } from '../../../play/classic-session.ts';
import type { NamedOpening } from '../../../play/save-names.ts';
import { announceClassic, describeLastGuess, describeOpening, explainClassic } from '../../../text/classic.ts';
import { platform } from '../../platform/platform.ts';
import { playTune, type Tune } from '../../platform/sound.ts';
import { useSession } from '../../platform/use-session.ts';
import { say, type Message } from '../../ui/status-line.tsx';
import { useTask } from '../../platform/use-task.ts';

export interface ClassicController {
  readonly session: ClassicSession;
  readonly screen: ClassicScreen;
  readonly message: Message;
  readonly send: (input: ClassicInput) => void;
  /** Call this after changing the session's game. */
  readonly greet: () => void;
  /** Replaces the message, a refusal too, with one for screen readers alone. */
  readonly tell: (text: string) => void;
}

const ADVERSARY_FAILED = 'The adversary could not be loaded. Check your connection, then reload: the game is saved.';

function tuneFor(event: ClassicEvent | undefined): Tune {
  if (event?.type === 'ended') return event.status === 'won' ? 'win' : 'lose';
  return event?.type === 'answered' ? 'answer' : 'tick';
}

function greeting(screen: ClassicScreen): Message {
  return screen.rows.length > 0 ? say(describeLastGuess(screen)) : say(describeOpening(screen), 'spoken');
}

/** Ties a saved game to the page. Every change makes a new message, which is what redraws it. */
export function useClassic({ saveName, opening }: NamedOpening): ClassicController {
  const session = useMemo(() => openClassic(platform, saveName, opening), []);
  const [message, setMessage] = useState(() => greeting(session.screen()));
  const greet = (): void => setMessage(greeting(session.screen()));
  useSession(session, saveName, greet);

  function send(input: ClassicInput): void {
    const sent = session.send(input);
    const screen = session.screen();
    if (sent.ok) {
      setMessage(say(announceClassic(sent.value, screen), sent.value[0]?.type === 'drafted' ? 'spoken' : 'news'));
      playTune(tuneFor(sent.value.at(-1)), 'triangle');
    } else if (screen.status !== 'playing') {
      // A stray key must not wipe the result.
      setMessage(say(`The game is over. ${describeLastGuess(screen)}`));
    } else if (sent.error.code === 'unfinished' && message.tone === 'news' && screen.rows.length > 0) {
      // Nor must a double press wipe the answer that the first press earned.
      setMessage(say(`${describeLastGuess(screen)} ${explainClassic(sent.error)}`));
    } else {
      setMessage(say(explainClassic(sent.error), 'refusal'));
      playTune('refuse', 'triangle');
    }
  }

  const { value: answer, hasFailed } = useTask('adversary', session.pendingGuess());
  useEffect(() => {
    if (answer && session.pendingGuess()) send({ type: 'answer', ...answer });
    if (hasFailed) setMessage(say(ADVERSARY_FAILED, 'refusal'));
  }, [answer, hasFailed]);

  return { session, screen: session.screen(), message, send, greet, tell: (text) => setMessage(say(text, 'spoken')) };
}
