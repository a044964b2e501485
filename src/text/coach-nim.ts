import type { NimReview } from '../coach/nim-tutor.ts';
import type { NimAdvice, NimMistake } from '../coach/types.ts';
import { otherSeat } from '../games/cartridge/types.ts';
import { playerAt } from './cartridge-games.ts';
import { list, sentences, sequence } from './format.ts';
import * as messages from './messages/nim.ts';

function explainSum({ winning, columns, sumBits }: NimAdvice): string {
  if (columns.length === 1) return messages.onlySingles();
  const groups = list(columns.map((size) => messages.groups({ size })));
  if (!winning) return messages.allPaired({ groups });
  const unpaired = columns.filter((_, index) => sumBits[index]).map((size) => messages.theGroups({ size }));
  return messages.someUnpaired({ groups, unpairedGroups: list(unpaired) });
}

function explainEnding({ stacks, ending }: NimAdvice): string {
  if (ending === null) return messages.endingLater();
  const objects = stacks.filter((size) => size === 1).length;
  return sentences(
    messages.endingNow(),
    ending === 'singles' ? messages.singlesLeft({ objects }) : messages.oneLargeStack(),
  );
}

/** The verdict names the winning moves. The other two are its reasons, and are empty where they do not apply. */
export function describeNimAdvice(advice: NimAdvice): Record<'verdict' | 'sum' | 'ending', string> {
  const { stacks, misere, winning, moves, ending } = advice;
  if (stacks.every((size) => size === 0)) return { verdict: messages.noObjects(), sum: '', ending: '' };
  return {
    verdict: winning ? messages.canWin({ moves: list(moves.map(messages.move), 'or') }) : messages.cannotWin(),
    sum: ending === null ? explainSum(advice) : '',
    ending: misere ? explainEnding(advice) : '',
  };
}

function describePlay(player: string, hasWon: boolean, mistake: NimMistake | null): string {
  if (!mistake) return hasWon ? messages.wonWithoutSlip({ player }) : messages.lostWithoutChance({ player });
  const say = hasWon ? messages.wonDespiteSlip : messages.lostBySlip;
  const { number, stacks, move, better } = mistake;
  return say({ player, number, sizes: sequence(stacks), ...move, betterTake: better.take, betterStack: better.stack });
}

export interface NimRemark {
  readonly text: string;
  /** The slip that the text tells of. */
  readonly mistake: NimMistake | null;
}

/** Who won, and then how each person played, the winner first. The computer's play is not reviewed. */
export function describeNimReview({
  game,
  winner,
  mistakes,
}: Pick<NimReview, 'game' | 'winner' | 'mistakes'>): NimRemark[] {
  const first = winner ?? 'left';
  const remarks = [first, otherSeat(first)].flatMap((seat) => {
    const [player, mistake] = [playerAt(seat, game), mistakes[seat]];
    return player === 'computer' ? [] : { text: describePlay(player, seat === winner, mistake), mistake };
  });
  return winner ? [{ text: messages.winner({ player: playerAt(winner, game) }), mistake: null }, ...remarks] : remarks;
}
