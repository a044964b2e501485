// What the analysis board says.
import type { RankedGuess } from '../../coach/types.ts';
import type { Part } from '../../coach/ranking/split.ts';
import type { AnalysisRefusal, AnalysisView } from '../../play/analysis.ts';
import type { AnalysisAddressRefusal } from '../../play/saves/analysis-address.ts';
import { MAX_CRACK_ROWS } from '../../records/crack-save.ts';
import { symbolOf } from '../../rules/code.ts';
import { markStyleOf, type Notation } from '../../rules/notation.ts';
import type { ParseCluesRefusal } from '../../rules/parse-clues.ts';
import { writeMarks } from '../../rules/typed-marks.ts';
import { explainAddress } from '../address.ts';
import { explainClassicOptions } from '../classic-options.ts';
import { describeCertain, describeRemaining } from '../coach.ts';
import { describeConflict } from '../crack.ts';
import {
  colorNames,
  describeAnswer,
  formatNumber,
  markLetters,
  pegStyleOf,
  quote,
  round,
  sentences,
  sequence,
} from '../format.ts';
import { explainInput } from '../input-refusals.ts';
import * as messages from '../messages/analysis-page.ts';
import { easyRule, strictRule } from '../messages/boards.ts';
import { onlyCode } from '../messages/hints.ts';
import { DIRECTION } from '../messages/language.ts';
import { explainCrack } from './crack.ts';

/** What is wrong with a clue that may be right on another board. */
const BOARD_FAULTS = ['wrong-length', 'color-out-of-range', 'repeated-color'];

export function describeBoard({ board, notation, easy, possibleOnly }: AnalysisView): string {
  return sequence([
    messages.boardFacts({ ...board, style: pegStyleOf(notation) }),
    !board.repeats && messages.noRepeats(),
    easy && easyRule(),
    possibleOnly && strictRule(),
  ]);
}

/** Bulls and cows have other letters in each language. Arabic ones would scramble the clue, so it has bare counts. */
function exampleMarks(notation: Notation): string {
  const style = markStyleOf(notation);
  if (style !== 'bulls-cows') return writeMarks({ black: 1, white: 1 }, style);
  const [black, white] = markLetters(notation);
  return DIRECTION === 'rtl' ? '1,1' : `1${black}1${white}`;
}

/** A clue that is legal on this board, in the player's style of marks. */
export function exampleClue({ board, easy, notation }: AnalysisView): string {
  const guess = Array.from({ length: board.pegs }, (_, place) => symbolOf((place % board.colors) + 1)).join('');
  const marks = easy ? 'B-W'.padEnd(board.pegs, '-').slice(0, board.pegs) : exampleMarks(notation);
  return messages.example({ clue: `${guess}:${marks}` });
}

/** The clues that were just added, as they were read; or the row that went. */
export function describeNews({ news, clues, notation }: AnalysisView): string {
  const events = news.kind === 'played' ? news.events : [];
  return sentences(
    ...events.map((event) => {
      if (event.type === 'removed') return messages.rowRemoved(event);
      const clue = 'row' in event && clues[event.row - 1];
      if (!clue) return null;
      const [code, answer] = [colorNames(clue.guess, notation), describeAnswer(clue, notation)];
      return messages.rowRead({ row: event.row, code, answer });
    }),
  );
}

/** How the position stands, and then what is certain in it. */
export function describePosition(view: AnalysisView): [headline: string, certain?: string] {
  const { clues, conflict, solvedRow, survey, notation, failure } = view;
  if (conflict) return [describeConflict(conflict)];
  if (solvedRow) return [messages.solved({ guesses: solvedRow })];
  if (!survey) return [failure ? '' : messages.counting()];
  const { remaining, codes } = survey;
  if (clues.length === 0) return [messages.allCodes({ codes: remaining })];
  if (remaining === 0) return [describeRemaining(0)];
  const certain =
    remaining > 1 ? describeCertain(survey, notation) : onlyCode({ code: colorNames(codes[0]!, notation) });
  return [describeRemaining(remaining), certain];
}

export const describeMean = ({ expected, exact }: RankedGuess): string =>
  messages.mean({ exact, mean: formatNumber(expected, 2) });

/** An estimate is never put below the best guess's, so several may come to one figure. It is then shown once. */
export function repeatsEstimate(guess: RankedGuess, above: RankedGuess | undefined): boolean {
  return !guess.exact && above !== undefined && round(guess.expected, 2) === round(above.expected, 2);
}

export function nameGuess({ guess, expected, exact, possible }: RankedGuess, notation: Notation): string {
  return messages.guessLabel({ code: colorNames(guess, notation), mean: formatNumber(expected, 2), exact, possible });
}

export function namePart({ answer, codes }: Part, { guess, partsExact }: RankedGuess, notation: Notation): string {
  const facts = { answer: describeAnswer(answer, notation), codes, exact: partsExact };
  return answer.black === guess.length ? messages.winLabel(facts) : messages.partLabel(facts);
}

const isBestProven = ({ offer, ranking }: AnalysisView): boolean => Boolean(offer?.exact || ranking?.rankingExact);

export const titleRanking = (view: AnalysisView): string =>
  messages.bestGuesses({ exact: !view.ranking || isBestProven(view) });

export function describeProof(view: AnalysisView): string {
  if (!view.ranking) return messages.ranking();
  if (view.ranking.rankingExact) return messages.rankingProven();
  if (view.isRanking) return messages.rankingRuns();
  return isBestProven(view) ? messages.bestProven() : messages.rankingOpen();
}

export function describeWeighed(view: AnalysisView): string {
  if (!view.weighed) return messages.weighing();
  const { expected, loss, parts, partsExact, possible } = view.weighed;
  if (partsExact && !possible && Object.keys(parts).length === 1) return messages.tellsNothing();
  const first = view.ranking?.ranking[0];
  if (first && expected < first.expected) return messages.beatsRanking({ exact: view.weighed.exact && first.exact });
  const exact = view.weighed.exact && isBestProven(view);
  if (loss === 0) return messages.isBest({ exact });
  return round(loss, 2) === 0
    ? messages.costsLittle({ exact })
    : messages.costs({ exact, loss: formatNumber(loss, 2) });
}

function explainClues(refusal: ParseCluesRefusal, notation?: Notation): string {
  if (refusal.code === 'ambiguous-clues') return messages.ambiguousClues({ text: quote(refusal.text) });
  if (refusal.code !== 'refused-line') return explainInput(refusal, notation);
  return messages.inLine({ line: refusal.line, problem: explainClues(refusal.cause, notation) });
}

export function explainAnalysis(refusal: AnalysisRefusal, view: AnalysisView): string {
  const fault = refusal.code === 'refused-line' ? refusal.cause : refusal;
  const hasKnownLength = fault.code === 'wrong-length' && view.clues.length > 0;
  const cure = BOARD_FAULTS.includes(fault.code) && !hasKnownLength && messages.otherBoard();
  switch (refusal.code) {
    case 'needs-marks':
      return messages.needsMarks();
    case 'too-many-rows':
      return messages.tooManyClues({ rows: MAX_CRACK_ROWS });
    case 'ambiguous-clues':
    case 'refused-line':
      return sentences(explainClues(refusal, view.notation), cure);
    default:
      return sentences(explainCrack(refusal, view), cure);
  }
}

export function explainAnalysisAddress(refusal: AnalysisAddressRefusal): string {
  if (refusal.code !== 'refused-clues') return explainAddress(refusal, explainClassicOptions);
  const { cause } = refusal;
  return cause.code === 'too-many-rows' ? messages.tooManyClues({ rows: MAX_CRACK_ROWS }) : explainClues(cause);
}
