// What Classic's status line says: the news, with its tune, and what to do next.
import type { ClassicPlayEvent, ClassicView } from '../../../play/classic.ts';
import { countEmpty } from '../../../rules/entry.ts';
import * as text from '../../../text/classic.ts';
import { explainFailure } from '../../../text/failures.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { playTune, type Tune } from '../../platform/sound.ts';
import { say, type Message } from '../../ui/status-line.tsx';
import type { Tool } from './tools.tsx';

function tuneFor(event: ClassicPlayEvent | undefined): Tune {
  if (event?.type === 'ended') return event.status === 'won' ? 'win' : 'lose';
  return event?.type === 'answered' ? 'answer' : 'tick';
}

export function tellClassic({ news, screen }: ClassicView): Message {
  const lastGuess = text.describeLastGuess(screen);
  if (news.kind === 'opened') return lastGuess ? say(lastGuess) : say(text.introduceClassic(screen), 'spoken');
  if (news.kind === 'played') {
    playTune(tuneFor(news.events.at(-1)), 'triangle');
    const isOnBoard = news.events[0]?.type === 'drafted' || news.events[0]?.type === 'row-set';
    return say(text.announceClassic(news.events, screen), isOnBoard ? 'spoken' : 'news');
  }
  // The page offers no control that the controller could refuse in those two ways.
  const refusal = news.kind === 'refused' ? news.refusal : null;
  if (!refusal || refusal.code === 'only-one-game' || refusal.code === 'no-guess-to-use') return say('', 'spoken');
  // A stray key must not wipe the result, nor a double press the answer that the first press earned.
  if (screen.status !== 'playing') return say(sentences(messages.gameIsOver(), lastGuess));
  const isAfterAnswer = news.kind === 'refused' && news.previous[0]?.type === 'answered';
  if (refusal.code === 'unfinished' && isAfterAnswer) return say(sentences(lastGuess, text.explainClassic(refusal)));
  playTune('refuse', 'triangle');
  return say(text.explainClassic(refusal), 'refusal');
}

export function tellFailure({ failure }: ClassicView): Message | null {
  if (!failure) return null;
  const words = failure === 'not-loaded' ? messages.adversaryNotLoaded() : explainFailure(failure);
  return { text: words, tone: 'refusal', id: 0 };
}

export function promptClassic({ screen }: ClassicView, tool: Tool, isQuickFill: boolean): string {
  const { status, waiting, entry, rows } = screen;
  const holes = countEmpty(entry);
  if (status !== 'playing' || waiting) return '';
  if (tool) return tool === 'hold' ? messages.promptHold() : messages.promptCross();
  if (holes === 0) return messages.promptGuess();
  if (holes < entry.length) return isQuickFill ? messages.promptTapMore({ holes }) : messages.promptFillMore({ holes });
  const tap = isQuickFill && messages.promptTap({ holes });
  if (rows.length > 0) return tap || messages.promptNextRow();
  // On a phone, and for a friend's code, nothing else shows the rules.
  const twists = text.describeExtraRules(screen);
  return twists.length > 0 ? sentences(...twists, tap || messages.promptFirstRow()) : tap || messages.promptStart();
}
