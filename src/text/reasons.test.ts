import { expect, test } from 'vitest';
import { COURSE } from '../puzzles/course.ts';
import { explainPosition } from '../puzzles/explain.ts';
import { formatClue } from '../rules/clue.ts';
import { describeInFull } from './reasons.ts';

test("each technique's words, where the course first shows it", () => {
  const lines = COURSE.filter(({ isShown }) => isShown).map((lesson) => {
    const step = explainPosition(lesson).steps.find(({ technique }) => technique === lesson.technique);
    return `${lesson.clues.map(formatClue).join(' ')} | ${describeInFull(step, { pegs: 'digits' })}`;
  });
  expect(lines.join('\n')).toMatchInlineSnapshot(`
    "12:0,0 | Clue 1 earned no marks. So 1 and 2 are not in the code. That leaves only 3 in hole 1 and 3 in hole 2.
    21:1,0 12:1,0 22:0,0 | Clue 1 has one peg in the right place, and only hole 2 is left for that. So hole 2 is 1.
    12:0,1 31:0,1 | In clue 1, no peg is in the right place. So the code does not have 1 in hole 1 or 2 in hole 2.
    112:1,2 122:0,2 | Every peg in clue 1 earned a mark. So the code has the same pegs, in some order: 1 1 2. That leaves only 2 in hole 1, 1 in hole 2 and 1 in hole 3.
    331:1,0 213:0,2 111:0,0 | Clue 1 has just one peg in the right place, and we know it is hole 1. So 3 is not in hole 2. That leaves only 2 in hole 2.
    413:0,1 112:1,2 | We know that the code has at least two 1s, and only 2 holes are left for them. So holes 1 and 3 are 1.
    414:2,0 443:0,2 | Clue 2 could not have earned both its marks without 3. So 3 is in the code.
    222:2,0 213:0,1 | Clue 2 earned only one mark, and 2 takes it. So 1 and 3 are not in the code. That leaves only 4 in hole 1.
    132:1,2 244:1,0 | The code has only one 2, in hole 1. So 2 is not in hole 2 or 3.
    335:0,0 151:1,1 233:0,1 | We know that the code has two 1s and one 2, and that fills every hole. So 4 is not in the code. That leaves only 1 in hole 1.
    414:1,0 223:0,0 | The other digits cannot fill every hole. So the code has at least two 1s.
    342:0,2 314:1,0 432:1,1 | We know that clue 2 has 3 in a wrong place, yet it earned no mark for a wrong place. So 3 is not in the code.
    432:0,2 345:0,2 235:1,1 | Clue 2 has 2 of the code's pegs, and we know what it lacks: 2. So 1 is not in the code.
    124:2,0 432:1,0 | Clue 2 earned one mark, and clue 1, with 1 in place of 3, earned 2. So 1 is in the code.
    231:1,1 233:1,2 | Clue 1 has one peg in the right place and clue 2 has one, and they differ only in hole 3. So 3 is not in hole 3. That leaves only 2 in hole 3.
    234:2,0 153:1,1 | Suppose hole 2 were not 3. Clue 1 has 2 pegs in the right place, and only holes 1 and 3 are left for that. So the code has 2 in hole 1 and 4 in hole 3. But then clue 2 would have earned at most one mark, and it earned 2. So hole 2 is 3."
  `);
});
