// The library's main entry point. Every name here is kept for ever, so add with care.
export * as cartridge from './library/cartridge.ts';
export * as classic from './library/classic.ts';
export {
  formatAnswer,
  formatBoard,
  formatClue,
  formatCode,
  parseAnswer,
  parseBoard,
  parseClue,
  parseCode,
  possibleSecrets,
  scoreEasy,
  type ClueOptions,
} from './library/rules.ts';
export { LEVELS, type Board, type BoardRefusal } from './rules/board.ts';
export type { Clue, ClueRefusal } from './rules/clue.ts';
export type { Code } from './rules/code.ts';
export { winningNimMoves, type NimMove } from './rules/nim.ts';
export type { ColorId, MarkStyle, Notation } from './rules/notation.ts';
export type { NotationOptions } from './rules/parse-notation.ts';
export type { ParseCodeRefusal } from './rules/parse-code.ts';
export type { Result } from './rules/result.ts';
export { score, type Answer } from './rules/score.ts';
