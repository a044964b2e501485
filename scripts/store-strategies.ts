// Solves each kind of opening on the proven boards that ship, and writes src/solver/stored/data.
// Usage, after a build: npx tsx scripts/store-strategies.ts [NAME...]
import { writeFileSync } from 'node:fs';
import { parseBoard } from '../src/rules/board.ts';
import { allCodes } from '../src/rules/code.ts';
import { createEngine } from '../src/solver/create-engine.ts';
import { optimalChooser } from '../src/solver/extract.ts';
import { MEGABYTE } from '../src/solver/memory-layout.ts';
import { createPace } from '../src/solver/pace.ts';
import { buildPlan, figuresOfPlan, treeOfPlan, type Plan } from '../src/solver/plan.ts';
import { writeStoredFile } from '../src/solver/stored/format.ts';
import { loadOpenings, STORED_NAMES } from '../src/solver/stored/load.ts';

for (const name of process.argv.length > 2 ? process.argv.slice(2) : STORED_NAMES) {
  const board = parseBoard(name.split('-')[0]!, { repeats: !name.includes('-no-repeats') });
  if (!board.ok || !STORED_NAMES.includes(name)) throw new Error(`Choose from ${STORED_NAMES.join(', ')}.`);
  const possibleOnly = name.endsWith('-possible-only');
  // Those that are only the best known come from store-best-known.ts.
  if ((await loadOpenings(board.value, possibleOnly))?.proven === false) continue;
  const engine = createEngine(board.value, possibleOnly, 256 * MEGABYTE);
  const secrets = engine.secretsFitting([]);
  // With no time limit, every search ends and so every choice is proven.
  const chooseBest = optimalChooser(engine, createPace({}));
  const plans: Plan[] = [];
  for (const opening of engine.distinctGuesses(secrets)) {
    const plan = await buildPlan(engine, { secrets, first: opening }, chooseBest);
    const { total, histogram } = figuresOfPlan(plan);
    console.log(name, treeOfPlan(board.value, plan).guess, total, histogram.join(' '));
    plans.push(plan);
  }
  plans.sort((a, b) => a.total - b.total);
  const trees = plans.map((plan) => treeOfPlan(board.value, plan));
  const text = writeStoredFile(trees, allCodes(board.value), true);
  writeFileSync(new URL(`../src/solver/stored/data/${name}.json`, import.meta.url), text);
}
