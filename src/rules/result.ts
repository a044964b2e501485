/** A value, or the reason why there is none. */
export type Result<T, E> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const E>(error: E): Result<never, E> {
  return { ok: false, error };
}

/** For a function that has no way to refuse. The RangeError's `cause` is the refusal. */
export function valueOrThrow<T>(result: Result<T, unknown>, problem: string): T {
  if (result.ok) return result.value;
  throw new RangeError(`${problem}: ${JSON.stringify(result.error)}`, { cause: result.error });
}
