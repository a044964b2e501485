/** How many lines down a key moves in a list: none if it is not a key for that. */
export function scrollStep(key: string, page: number): number {
  const steps = { arrowup: -1, arrowdown: 1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity };
  return new Map(Object.entries(steps)).get(key) ?? 0;
}

/** The index that a key moves to in a list of this length. */
export function stepThrough(index: number, key: string, length: number): number {
  return Math.max(0, Math.min(index + scrollStep(key, 8), length - 1));
}

/** The indices that show in a window of so many lines, with the selected one as near its middle as can be. */
export function windowAround(selected: number, length: number, lines: number): number[] {
  const first = Math.max(0, Math.min(selected - Math.floor(lines / 2), length - lines));
  return Array.from({ length: Math.min(lines, length) }, (_, n) => first + n);
}
