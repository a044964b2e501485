import { totalLoss, totalLuck } from '../coach/account.ts';
import type { Review, ReviewRow } from '../coach/types.ts';
import { isWinning } from '../rules/clue.ts';
import { capitalize, count, countGuesses } from './format.ts';

/** An adversary chooses its answers, so a game against one has no luck. */
export interface LuckOption {
  readonly hasLuck: boolean;
}

/** Below this, a number of guesses would be shown as 0.0. */
const SLIGHT = 0.05;

function amount(guesses: number): string {
  return countGuesses(Number(Math.abs(guesses).toFixed(1)));
}

/** Goes after the words on a choice. */
function addLuck(luck: number, loss: number): string {
  if (Math.abs(luck) < SLIGHT) return ', and luck made no difference';
  if (luck > 0) return `, and good luck saved you ${amount(luck)}`;
  return `, ${loss < SLIGHT ? 'but' : 'and'} bad luck cost you ${amount(luck)}`;
}

function describeChoices(loss: number, exact: boolean): string {
  if (loss === 0) return exact ? 'you chose perfectly' : 'the coach found no better choices';
  return loss < SLIGHT ? 'your choices were almost perfect' : `your choices cost you ${amount(loss)}`;
}

export function describeReview({ par, exact, rows }: Review, { hasLuck }: LuckOption): string {
  const last = rows.at(-1);
  const usual = `the best play takes about ${Number(par.toFixed(1))}`;
  if (!last) return `No guess was made, and ${usual} guesses.`;
  const outcome = isWinning(last)
    ? `You took ${countGuesses(rows.length)}`
    : `You did not crack it in ${countGuesses(rows.length)}`;
  const [loss, luck] = [totalLoss(rows), totalLuck(rows)];
  const choices = describeChoices(loss, exact);
  const estimate = exact ? '' : ' (an estimate)';
  if (!hasLuck) return `${outcome}, and ${choices}${estimate}.`;
  return `${outcome}${isWinning(last) ? `, where ${usual}` : ''}: ${choices}${addLuck(luck, loss)}${estimate}.`;
}

export function describeReviewRow(row: ReviewRow, { hasLuck }: LuckOption): string {
  const { before, after, loss, luck, exact } = row;
  const narrowing = isWinning(row)
    ? before === 1
      ? 'Only 1 code was left, and you played it.'
      : `You picked the right one of ${count(before, 'code')}.`
    : before === after
      ? `It ruled out nothing: ${count(after, 'code')} still left.`
      : `${count(before, 'code')} went down to ${after.toLocaleString('en-US')}.`;
  if (before === 1 && loss === 0) return narrowing;
  const best = exact ? 'no guess was better' : 'the coach found no better guess';
  const choice = loss === 0 ? best : loss < SLIGHT ? 'it was almost the best guess' : `the choice cost ${amount(loss)}`;
  const fortune = hasLuck && Math.abs(luck) >= SLIGHT ? addLuck(luck, loss) : '';
  return `${narrowing} ${capitalize(choice)}${fortune}${exact ? '' : ' (an estimate)'}.`;
}
