// The `./solver` entry point. Every name here is kept for ever, so add with care.
export type { StrategyName } from './limits.ts';
export type { Objective } from './objective.ts';
export { outline, type OutlineStep } from './outline.ts';
export type { Progress } from './progress.ts';
export type { SolveOptions } from './request.ts';
export { solve, type Solution, type SolveRefusal } from './solve.ts';
export { storedStrategy, type StoredStrategy } from './stored/stored-strategy.ts';
export type { Figures, StrategyTree } from './tree.ts';
export { SolverUnavailable, type UnavailableReason } from './unavailable.ts';
export { verify, type VerifyRefusal } from './verify.ts';
