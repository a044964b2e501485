// Stores a strategy for 5x8 in place of the one that ships, if it is better.
// Usage: npx tsx scripts/store-best-known.ts FILE, where FILE is what `codebreaker solve --out` wrote
import { readFileSync, writeFileSync } from 'node:fs';
import { allCodes } from '../src/rules/code.ts';
import { storedStrategy, verify, type Solution } from '../src/solver/index.ts';
import { writeStoredFile } from '../src/solver/stored/format.ts';

const BOARD = { pegs: 5, colors: 8, repeats: true };

const { tree } = JSON.parse(readFileSync(process.argv[2] ?? 0, 'utf8')) as Solution;
const replay = verify({ board: BOARD, tree });
if (!replay.ok) throw new Error(`This is not a whole strategy for 5x8: ${JSON.stringify(replay.error)}`);
const { total, histogram } = replay.value;
const stored = (await storedStrategy(BOARD))!;
if (total >= stored.total) throw new Error(`Its total of ${total} is no better than the stored ${stored.total}.`);
const text = writeStoredFile([tree], allCodes(BOARD), false);
writeFileSync(new URL('../src/solver/stored/data/5x8.json', import.meta.url), text);
console.log('5x8', tree.guess, total, histogram.join(' '));
