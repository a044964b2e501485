import { DEFAULT_GUESSES, PRESETS, type OptionsRefusal } from '../games/classic/game.ts';
import type { ClassicScreen } from '../games/classic/screen.ts';
import type { ClassicEvent, DraftInput } from '../games/classic/types.ts';
import type { SessionRefusal } from '../play/classic-session.ts';
import { formatBoard, levelOf, sameBoard, type Board } from '../rules/board.ts';
import { colorOf } from '../rules/code.ts';
import { explainInput, type InputRefusal } from './input-refusals.ts';
import { UNDO_NEEDS_HELP } from './undo.ts';
import { capitalize, colorName, colorNames, count, countGuesses, describeAnswer } from './format.ts';

export const ADVERSARY_THINKING = 'The adversary is thinking.';

/** `Beginner` or `Bulls and Cows`, or `3x5` for a board that has no name. */
export function nameBoard(board: Board): string {
  const level = levelOf(board);
  const name = level ? capitalize(level) : PRESETS.find((preset) => sameBoard(preset.board, board))?.name;
  return name ?? formatBoard(board) + (board.repeats ? '' : ', no repeats');
}

/** `Beginner`, or `5x8, 12 guesses, strict`. */
export function nameRules({
  board,
  limit,
  strict,
  adversary,
}: Pick<ClassicScreen, 'board' | 'limit' | 'strict' | 'adversary'>): string {
  const ways = [limit !== DEFAULT_GUESSES && countGuesses(limit), strict && 'strict', adversary && 'adversary'];
  return [nameBoard(board), ...ways.filter(Boolean)].join(', ');
}

export function explainClassic(refusal: SessionRefusal | OptionsRefusal | InputRefusal): string {
  switch (refusal.code) {
    case 'game-over':
      return 'This game is over. Start a new game to play on.';
    case 'unfinished':
      return `Fill the row first: ${count(refusal.missing, 'hole is', 'holes are')} still empty.`;
    case 'row-full':
      return 'The row is full. Guess, or change a peg first.';
    case 'fill-would-repeat':
      return 'Fill would use a color twice, and this game has no repeats.';
    case 'nothing-to-erase':
      return 'There is no peg to erase.';
    case 'nothing-to-hold':
      return 'Put a peg in the hole before you hold it.';
    case 'all-held':
      return 'One hole has to stay free, or the next guess would be the same.';
    case 'no-such-place':
      return `The holes are numbered 1 to ${refusal.pegs}.`;
    case 'no-such-row':
      return refusal.rows === 0 ? 'There is no guess to copy yet.' : `The rows so far are 1 to ${refusal.rows}.`;
    case 'guesses-out-of-range':
      return `A game has 1 to ${refusal.most} guesses.`;
    case 'breaks-clue':
      return `That breaks clue ${refusal.row}. If it were the code, ${refusal.clue.guess} would get ${describeAnswer(refusal.instead)}, not ${describeAnswer(refusal.clue)}.`;
    case 'awaiting-answer':
      return 'Wait for the answer to your last guess.';
    case 'impossible-answer':
      return 'No code would earn that answer.';
    case 'nothing-to-undo':
      return 'There is no guess to take back.';
    case 'not-helped':
      return UNDO_NEEDS_HELP;
    case 'adversary-has-no-secret':
      return 'The adversary keeps no secret. Give a secret or the adversary, not both.';
    case 'bad-deal':
      return "A seed's secrets are numbered from 1.";
    case 'bad-input':
      return 'That is not a move in this game.';
    default:
      return explainInput(refusal);
  }
}

export function describeResult({ status, rows, secret }: ClassicScreen): string {
  const outcome = status === 'won' ? `You cracked it in ${countGuesses(rows.length)}!` : 'Out of guesses.';
  return `${outcome} The code was ${colorNames(secret ?? '')}.`;
}

/** The two counts and the guesses left, or the result. */
export function describeLastGuess(screen: ClassicScreen): string {
  const clue = screen.rows.at(-1);
  if (!clue) return '';
  if (screen.status === 'won') return describeResult(screen);
  const rest = screen.status === 'lost' ? describeResult(screen) : `${countGuesses(screen.guessesLeft)} left.`;
  return `${describeAnswer(clue)}. ${rest}`;
}

function describeDraft(input: DraftInput, { entry, selected, held, crossed }: ClassicScreen): string {
  switch (input.type) {
    case 'select':
      return `${capitalize(colorName(selected))} selected.`;
    case 'type':
      return `${capitalize(colorName(input.color))}.`;
    case 'paint':
    case 'cursor':
      return `Hole ${input.place}: ${colorName(colorOf(entry.charAt(input.place - 1)))}.`;
    case 'hold':
      return `Hole ${input.place} is ${held.includes(input.place) ? 'held for the next row' : 'no longer held'}.`;
    case 'cross':
      return `${capitalize(colorName(input.color))} is ${crossed.includes(input.color) ? '' : 'no longer '}crossed out.`;
    default:
      return `Row: ${colorNames(entry)}.`;
  }
}

/** One short announcement for all the events of one input. */
export function announceClassic(events: readonly ClassicEvent[], screen: ClassicScreen): string {
  const [first] = events;
  if (first?.type === 'asked') return ADVERSARY_THINKING;
  if (first?.type === 'undone') return `Guess ${screen.rows.length + 1} is taken back.`;
  return first?.type === 'drafted' ? describeDraft(first.input, screen) : describeLastGuess(screen);
}

/** How this game differs from the usual rules, a sentence for each way. */
export function describeTwists({ board, strict, adversary }: ClassicScreen): string[] {
  return [
    ...(board.repeats ? [] : ['No color repeats.']),
    ...(strict ? ['Each guess must fit every clue.'] : []),
    ...(adversary ? ['The code dodges you for as long as it honestly can.'] : []),
  ];
}

export function describeOpening(screen: ClassicScreen): string {
  const { board, limit } = screen;
  return [
    `Find the code of ${board.pegs} pegs in ${board.colors} colors.`,
    ...(board.repeats ? ['Colors may repeat.'] : []),
    ...describeTwists(screen),
    `You have ${countGuesses(limit)}.`,
  ].join(' ');
}
