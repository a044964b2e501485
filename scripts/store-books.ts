// Solves the large positions of the boards that have a book, and writes src/solver/stored/data/books.
// It keeps the entries that a book has, so it can be stopped and run again. `--again` solves them all anew.
// Usage, after a build: npx tsx scripts/store-books.ts [--again] [NAME...]
import { parseArgs } from 'node:util';
import { writeWholeFile } from '../src/node/write-file.ts';
import { parseBoard } from '../src/rules/board.ts';
import { formatClue, type Clue } from '../src/rules/clue.ts';
import { createEngine } from '../src/solver/create-engine.ts';
import { optimalChooser } from '../src/solver/extract.ts';
import { MEGABYTE } from '../src/solver/memory-layout.ts';
import { codeOfNumber } from '../src/solver/numbering.ts';
import { createPace } from '../src/solver/pace.ts';
import { buildPlan, figuresOfPlan } from '../src/solver/plan.ts';
import { readEntry, writeEntry } from '../src/solver/stored/book.ts';
import { listLargePositions } from '../src/solver/stored/large-positions.ts';
import { BOOK_NAMES, leastBookSize, loadBook } from '../src/solver/stored/load-book.ts';

const { values, positionals } = parseArgs({ options: { again: { type: 'boolean' } }, allowPositionals: true });
const keyOf = ({ clues }: { clues: readonly Clue[] }): string => clues.map(formatClue).join(' ');

for (const name of positionals.length > 0 ? positionals : BOOK_NAMES) {
  const board = parseBoard(name.split('-')[0]!);
  if (!board.ok || !BOOK_NAMES.includes(name)) throw new Error(`Choose from ${BOOK_NAMES.join(', ')}.`);
  const possibleOnly = name.endsWith('-possible-only');
  const kept = values.again ? [] : await loadBook(board.value, possibleOnly);
  const lines = new Map(kept.map((line) => [keyOf(readEntry(line)), line]));
  const engine = createEngine(board.value, possibleOnly, 256 * MEGABYTE);
  const positions = listLargePositions(engine, (clues) => leastBookSize(clues, possibleOnly));
  const keys = positions.map(keyOf);
  const save = (): void => {
    const book = keys.flatMap((key) => lines.get(key) ?? []);
    writeWholeFile(`src/solver/stored/data/books/${name}.json`, `${JSON.stringify(book, null, 2)}\n`, { flush: false });
  };

  // With no time limit, every search ends and so every choice is proven.
  const chooseBest = optimalChooser(engine, createPace({}));
  for (const position of positions.filter((position) => !lines.has(keyOf(position)))) {
    const plan = await buildPlan(engine, { secrets: position.secrets }, chooseBest);
    const guess = codeOfNumber(board.value, plan.guess);
    lines.set(keyOf(position), writeEntry({ ...position, ...figuresOfPlan(plan), guess }));
    save();
  }
  save();
  console.log(`${name}: ${positions.length} positions, after ${Math.round(process.cpuUsage().user / 1e6)} s in all`);
}
