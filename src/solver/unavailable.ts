/** Why WebAssembly cannot run the solver here. */
export type UnavailableReason = 'no-webassembly' | 'no-simd' | 'no-memory';

/**
 * Thrown where an engine is made, or where it is refused more memory. Whatever does not need the solver can go on
 * without it.
 */
export class SolverUnavailable extends Error {
  readonly reason: UnavailableReason;

  constructor(reason: UnavailableReason, options?: ErrorOptions) {
    super(`the solver cannot start (${reason})`, options);
    this.name = 'SolverUnavailable';
    this.reason = reason;
  }
}
