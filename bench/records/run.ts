// Rebuilds the table in docs/records.md. Usage: npm run records -- [--folder PATH] [--seconds N] [--threads N] [BOARD...]
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import { format } from 'prettier';
import { seconds, wholeNumber } from '../../src/cli/options.ts';
import { MAX_THREADS } from '../../src/solver/limits.ts';
import { RECORD_BOARDS, type RecordBoard } from './boards.ts';
import { settle, type Settings, type Standing } from './search.ts';

const PAGE = fileURLToPath(new URL('../../docs/records.md', import.meta.url));
/** The arena's copy of the proven totals. */
const TOTALS = fileURLToPath(new URL('../../src/coach/least-totals.json', import.meta.url));
/** The heading and the rule of the page's table, and then its rows. */
const TABLE = /^(\| Board .*\n.*\n)((?:\|.*\n)*)/m;
const PROOFS = ['open', 'proven', 'proven twice'];

const labelOf = ({ name }: RecordBoard): string => name.replace('-no-repeats', ', no repeats');

function rangeOf({ least, most }: Standing['worst']): string {
  return [...new Set([least, most])].map((bound) => bound.toLocaleString('en')).join(' to ');
}

function rowOf(board: RecordBoard, { total, worst, first, cpuSeconds }: Standing): string {
  const time = cpuSeconds?.toFixed(cpuSeconds < 10 ? 1 : 0);
  const cells = [labelOf(board), rangeOf(total), PROOFS[total.proofs], first, rangeOf(worst), time, board.outside];
  return `| ${cells.join(' | ')} |`;
}

/** The rows of other boards stay as they are. */
async function writeRow(board: RecordBoard, row: string): Promise<void> {
  const page = readFileSync(PAGE, 'utf8').replace(TABLE, (_, heading: string, rows: string) => {
    const byLabel = new Map(rows.split('\n').map((old) => [old.split('|')[1]?.trim(), old])).set(labelOf(board), row);
    return `${heading}${RECORD_BOARDS.flatMap((each) => byLabel.get(labelOf(each)) ?? []).join('\n')}\n`;
  });
  writeFileSync(PAGE, await format(page, { filepath: PAGE }));
}

function writeTotal({ name }: RecordBoard, { total }: Standing): void {
  if (total.proofs === 0) return;
  const totals = { ...JSON.parse(readFileSync(TOTALS, 'utf8')), [name]: total.least };
  writeFileSync(TOTALS, `${JSON.stringify(totals, null, 2)}\n`);
}

const command = new Command('npm run records --')
  .addArgument(new Argument('[boards...]', 'all of them by default').choices(RECORD_BOARDS.map(({ name }) => name)))
  .option('--folder <path>', 'where the checkpoints and the trees are kept', 'searches')
  .option('--seconds <n>', 'how long each search may take in this run', seconds, 300)
  .option('--threads <n>', 'one for each core by default', wholeNumber(1, MAX_THREADS))
  .parse();
const settings = command.opts<Settings>();

mkdirSync(settings.folder, { recursive: true });
for (const board of RECORD_BOARDS) {
  if (command.args.length > 0 && !command.args.includes(board.name)) continue;
  const standing = await settle(board, settings);
  const row = rowOf(board, standing);
  console.log(row);
  await writeRow(board, row);
  writeTotal(board, standing);
}
