// What Classic's status line says: the news, with its tune, and what to do next.
import type { ClassicScreen } from '../../games/classic/screen.ts';
import type { ClassicConfirmation, ClassicPlayEvent, ClassicView } from '../../play/classic.ts';
import type { TapStyle } from '../../play/taps.ts';
import { symbolOf } from '../../rules/code.ts';
import { countEmpty } from '../../rules/entry.ts';
import * as text from '../classic.ts';
import { explainFailure } from '../failures.ts';
import { colorName, pegStyleOf, sentences } from '../format.ts';
import * as aloud from '../messages/aloud.ts';
import * as messages from '../messages/classic-page.ts';
import { status, type Status, type Tune } from './status.ts';

function tuneFor(event: ClassicPlayEvent | undefined): Tune {
  if (event?.type === 'ended') return event.status === 'won' ? 'win' : 'lose';
  return event?.type === 'answered' ? 'answer' : 'tick';
}

const hasPlainMarks = ({ easy, notation }: ClassicScreen): boolean => !easy && !notation?.marks;

function tellOpening(screen: ClassicScreen, lastGuess: string): Status {
  const told = lastGuess ? status(lastGuess) : status(text.introduceClassic(screen), 'spoken');
  if (screen.status !== 'playing') return told;
  const marks = !lastGuess && hasPlainMarks(screen) && messages.promptMarks();
  return { ...told, aside: sentences(aloud.typeCode(), aloud.modes(), marks) };
}

export function tellClassic({ news, screen }: ClassicView): Status {
  const lastGuess = text.describeLastGuess(screen);
  if (news.kind === 'opened') return tellOpening(screen, lastGuess);
  if (news.kind === 'played') {
    const isOnBoard = news.events[0]?.type === 'drafted' || news.events[0]?.type === 'row-set';
    return status(
      text.announceClassic(news.events, screen),
      isOnBoard ? 'spoken' : 'news',
      tuneFor(news.events.at(-1)),
    );
  }
  // The page hides New Game and Use when they do not apply, so it has no words for their refusals.
  const refusal = news.kind === 'refused' ? news.refusal : null;
  if (!refusal || refusal.code === 'only-one-game' || refusal.code === 'no-guess-to-use') return status('', 'spoken');
  // A stray key must not wipe the result, nor a double press the answer that the first press earned.
  if (screen.status !== 'playing') return status(sentences(messages.gameIsOver(), lastGuess));
  const isAfterAnswer = news.kind === 'refused' && news.previous[0]?.type === 'answered';
  if (refusal.code === 'unfinished' && isAfterAnswer) return status(sentences(lastGuess, text.explainClassic(refusal)));
  return status(text.explainClassic(refusal, screen.notation), 'refusal', 'refuse');
}

export function tellFailure({ failure }: ClassicView): Status | null {
  if (!failure) return null;
  const words = failure === 'not-loaded' ? messages.adversaryNotLoaded() : explainFailure(failure);
  return status(words, 'refusal');
}

export function promptClassic({ screen, news }: ClassicView, tool: 'hold' | 'cross' | null, style: TapStyle): string {
  const { waiting, entry, rows, selected, notation } = screen;
  const isTapping = style !== 'manual';
  const holes = countEmpty(entry);
  const words = { holes, style: pegStyleOf(notation), colorName: colorName(selected, notation) };
  if (screen.status !== 'playing' || waiting) return '';
  if (tool) return tool === 'hold' ? messages.promptHold() : messages.promptCross(words);
  const event = news.kind === 'played' ? news.events[0] : undefined;
  // The color that was tapped had nowhere to land.
  if (style === 'touch' && event?.type === 'drafted' && event.input.type === 'select') {
    if (holes === 0) return messages.promptRepaint(words);
    if (!screen.board.repeats && entry.includes(symbolOf(selected))) return messages.promptInRow(words);
  }
  if (holes === 0) return messages.promptGuess();
  if (holes < entry.length) return isTapping ? messages.promptTapMore(words) : messages.promptFillMore({ holes });
  const tap = isTapping && messages.promptTap(words);
  // A phone has no room for the guide, so the first marks are explained here.
  if (tap && rows.length === 1 && hasPlainMarks(screen)) return messages.promptMarks();
  if (rows.length > 0) return tap || messages.promptNextRow();
  // The bar only names these rules.
  const extraRules = text.describeExtraRules(screen);
  return extraRules.length > 0
    ? sentences(...extraRules, tap || messages.promptFirstRow())
    : isTapping
      ? messages.promptStartTapping(words)
      : messages.promptStart(words);
}

export function askClassic(asked: ClassicConfirmation): Record<'title' | 'text' | 'yes', string> {
  if (asked.kind === 'lose-streak') {
    return {
      title: messages.streakTitle(),
      text: messages.streakText({ days: asked.days ?? 0 }),
      yes: messages.streakYes(),
    };
  }
  const giveUp = { title: messages.giveUpTitle(), text: messages.giveUpText() };
  if (asked.kind === 'give-up-for-opening') return { ...giveUp, yes: messages.startOpening() };
  const board = asked.rules?.board;
  return { ...giveUp, yes: board ? messages.startBoard({ board: text.nameBoard(board) }) : messages.startNewGame() };
}
