import { readFileSync } from 'node:fs';

/** A duel, a game of Nim and a party, as a server of format 1 stored them, and the time at which it did. */
export const { time, matches } = JSON.parse(readFileSync(new URL('../live/fixtures/matches-1.json', import.meta.url)));
