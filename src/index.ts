// The library's main entry point. Every name here is kept for ever, so add with care.
export { score, type Answer } from './rules/score.ts';
