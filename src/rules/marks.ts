// The two rules for marks. The usual one gives two counts; the easy one also gives each hole its own mark.
import type { Code } from './code.ts';
import { score, type Answer } from './score.ts';

/** Black, white, or no mark. */
export type Mark = 'B' | 'W' | '-';

/** One `Mark` for each hole, as in `"WBW-"`. */
export type Marks = string;

/** How a guess is answered. */
export type MarkRule = (secret: Code, guess: Code) => Answer;

/** Blacks are matched first. Then, from left to right, a peg is white if the secret has an unmatched peg of its color. */
export function markHoles<Peg>(secret: ArrayLike<Peg>, guess: ArrayLike<Peg>): Marks {
  const unmatched: (Peg | null)[] = [];
  for (let place = 0; place < guess.length; place++) if (guess[place] !== secret[place]) unmatched.push(secret[place]!);
  let marks = '';
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) marks += 'B';
    else {
      const partner = unmatched.indexOf(guess[place]!);
      marks += partner < 0 ? '-' : 'W';
      if (partner >= 0) unmatched[partner] = null;
    }
  }
  return marks;
}

export const listMarks = (marks: Marks = ''): Mark[] => [...marks] as Mark[];

/** The marks with their counts, which are those that the usual rule gives. */
export function answerOf(marks: Marks): Required<Answer> {
  const count = (mark: Mark): number => marks.split(mark).length - 1;
  return { black: count('B'), white: count('W'), marks };
}

export const scoreEasy: MarkRule = (secret, guess) => answerOf(markHoles(secret, guess));

/** The rule of a round, a position or a record. */
export function markRuleOf({ easy }: { readonly easy?: boolean }): MarkRule {
  return easy ? scoreEasy : score;
}

/** The answer that a secret would give to a clue's guess, under the rule by which the clue was marked. */
export function answerInstead(secret: Code, clue: Answer & { readonly guess: Code }): Answer {
  return markRuleOf({ easy: clue.marks !== undefined })(secret, clue.guess);
}

export function sameAnswer(a: Answer, b: Answer): boolean {
  return a.black === b.black && a.white === b.white && a.marks === b.marks;
}
