import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassicScreen } from '../../games/classic/screen.ts';
import type { ClassicEvent, ClassicInput } from '../../games/classic/types.ts';
import { openClassic, type ClassicRules, type ClassicSession } from '../../play/classic-session.ts';
import { announceClassic, describeLastGuess, describeOpening, explainClassic } from '../../text/classic.ts';
import { platform, watchRecord } from '../browser/platform.ts';
import { playTune, type Tune } from '../browser/sound.ts';
import { say, type Message } from '../ui/status-line.tsx';
import type { ClassicAddress } from './address.ts';

export interface ClassicController {
  readonly session: ClassicSession;
  readonly screen: ClassicScreen;
  readonly message: Message;
  /** False if the input was refused. */
  readonly send: (input: ClassicInput) => boolean;
  readonly newGame: (rules?: ClassicRules) => void;
}

function tuneFor(event: ClassicEvent | undefined): Tune {
  if (event?.type === 'ended') return event.status === 'won' ? 'win' : 'lose';
  return event?.type === 'answered' ? 'answer' : 'tick';
}

function greeting(screen: ClassicScreen): Message {
  return screen.rows.length > 0 ? say(describeLastGuess(screen)) : say(describeOpening(screen), 'spoken');
}

/** Ties a saved game to the page. Every change makes a new message, which is what redraws it. */
export function useClassic({ saveName, options }: ClassicAddress): ClassicController {
  const session = useMemo(() => openClassic(platform, saveName, options), []);
  const [message, setMessage] = useState(() => greeting(session.screen()));

  useEffect(() => {
    const followVisibility = (): void => session.setInView(!document.hidden);
    followVisibility();
    document.addEventListener('visibilitychange', followVisibility);
    const stopWatching = watchRecord(saveName, () => {
      session.refresh();
      setMessage(greeting(session.screen()));
    });
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      stopWatching();
      session.setInView(false);
    };
  }, []);

  return {
    session,
    screen: session.screen(),
    message,

    send(input) {
      const sent = session.send(input);
      const screen = session.screen();
      if (sent.ok) {
        setMessage(say(announceClassic(sent.value, screen), input.type === 'guess' ? 'news' : 'spoken'));
        playTune(tuneFor(sent.value.at(-1)), 'triangle');
      } else if (screen.status !== 'playing') {
        // A stray key must not wipe the result.
        setMessage(say(`The game is over. ${describeLastGuess(screen)}`));
      } else {
        setMessage(say(explainClassic(sent.error), 'refusal'));
        playTune('refuse', 'triangle');
      }
      return sent.ok;
    },

    newGame(rules) {
      session.newGame(rules);
      setMessage(greeting(session.screen()));
    },
  };
}
