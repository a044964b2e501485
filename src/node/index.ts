// The `./node` entry point. Every name here is kept for ever, so add with care.
export { solve, type NodeSolveOptions, type NodeSolveRefusal } from './solve.ts';
