// The `./coach` entry point. Every name here is kept for ever, so add with care.
export {
  analyze as hint,
  type Analysis,
  type AnalyzeOptions as HintOptions,
  type AnalyzeRefusal as HintRefusal,
} from './analyze.ts';
export { arena, type ArenaOptions, type ArenaRefusal, type ArenaResult } from './arena.ts';
export type { Bot } from './bot.ts';
export { review, type ReviewOptions, type ReviewRefusal } from './review.ts';
export type { Grade, Hint, RankedGuess, Review, ReviewRow } from './types.ts';
