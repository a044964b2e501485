/** The work done in this slice of the search, in units of a few nanoseconds. It stands in for a clock. */
export let effort: i64 = 0;

export function resetEffort(): void {
  effort = 0;
}

export function spend(units: i32): void {
  effort += units;
}
