import fc from 'fast-check';
import { countCodes, parseBoard } from '../../rules/board.ts';
import { parseClue } from '../../rules/parse-clue.ts';
import { codeAt } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';

/** `position('4x6', '1122:1,0')`. A board such as `4x6!` has no repeats. */
export function position(boardText, ...clueTexts) {
  const board = parseBoard(boardText.replace('!', ''), { repeats: !boardText.endsWith('!') }).value;
  return { board, clues: clueTexts.map((text) => parseClue(text, board).value) };
}

export function cluesOf(secret, guesses) {
  return guesses.map((guess) => ({ guess, ...score(secret, guess) }));
}

export function anyCode(board) {
  return fc.integer({ min: 0, max: countCodes(board) - 1 }).map((index) => codeAt(board, index));
}

/** Random guesses at a random secret, none of which wins. */
export function anyGame(boardTexts, { minLength = 0, maxLength = 4 } = {}) {
  return fc.constantFrom(...boardTexts).chain((boardText) => {
    const { board } = position(boardText);
    return fc
      .tuple(anyCode(board), fc.array(anyCode(board), { minLength, maxLength }))
      .filter(([secret, guesses]) => !guesses.includes(secret))
      .map(([secret, guesses]) => ({ board, secret, clues: cluesOf(secret, guesses) }));
  });
}
