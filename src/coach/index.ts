// The `./coach` entry point. Every name here is kept for ever, so add with care.
export { hint, type HintOptions, type HintRefusal } from './hint.ts';
export { review, type ReviewOptions, type ReviewRefusal } from './review.ts';
export type { Grade, Hint, Review, ReviewRow } from './types.ts';
