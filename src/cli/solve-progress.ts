import { MultiBar, type SingleBar } from 'cli-progress';
import type { Progress } from '../solver/progress.ts';
import { describeOpeningProgress, describeProgress } from '../text/solution.ts';

export interface ProgressView {
  readonly show: (progress: Progress) => void;
  readonly close: () => void;
}

const LOG_MILLISECONDS = 1000;

/** A bar, and under it a line for each opening. */
export function progressBar(): ProgressView {
  const format = '[{bar}] {percentage}% {duration_formatted}  {text}';
  const bars = new MultiBar({ format, barsize: 20, clearOnComplete: true, stream: process.stderr });
  const bar = bars.create(1, 0, { text: '' });
  const lines: SingleBar[] = [];
  return {
    show(progress) {
      bar.update(progress.share, { text: describeProgress(progress) });
      progress.openings.forEach((opening, index) => {
        lines[index] ??= bars.create(1, 0, { text: '' }, { format: '  {text}' });
        lines[index].update(0, { text: describeOpeningProgress(opening) });
      });
    },
    close: () => bars.stop(),
  };
}

/** For a log file: the lines that have changed, once a second at most and at the end. */
export function progressLog(): ProgressView {
  let written: string[] = [];
  let latest: string[] = [];
  let nextWrite = 0;
  const write = (): void => {
    for (const line of latest) if (!written.includes(line)) process.stderr.write(`${line}\n`);
    written = latest;
    nextWrite = performance.now() + LOG_MILLISECONDS;
  };
  return {
    show(progress) {
      latest = [
        describeProgress(progress),
        ...progress.openings.map((opening) => `  ${describeOpeningProgress(opening)}`),
      ];
      if (performance.now() >= nextWrite) write();
    },
    close: write,
  };
}
