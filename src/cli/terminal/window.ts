import { describeTooSmall } from '../../text/terminal/frame.ts';
import { paint } from './canvas.ts';
import type { Look } from './look.ts';
import { drawPage, PAGE_HEIGHT, PAGE_WIDTH, pageHeight, type Page } from './page.ts';
import { wrap } from './shapes.ts';

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export function fitsPage({ columns, rows }: WindowSize): boolean {
  return columns >= PAGE_WIDTH && rows >= PAGE_HEIGHT;
}

function pageLines(page: Page, { columns, rows }: WindowSize, look: Look, isFlashOn: boolean): string[] {
  const margin = ' '.repeat(Math.floor((columns - PAGE_WIDTH) / 2));
  const lines = paint(PAGE_WIDTH, pageHeight(page, rows), look, (canvas) => drawPage(canvas, page, isFlashOn));
  return lines.map((line) => margin + line);
}

/** One line for each row of the window: the page in its middle columns, or a plea for more room. */
export function windowLines(page: Page, size: WindowSize, look: Look, isFlashOn: boolean): string[] {
  const lines = fitsPage(size)
    ? pageLines(page, size, look, isFlashOn)
    : wrap(describeTooSmall(size, { columns: PAGE_WIDTH, rows: PAGE_HEIGHT }), Math.max(1, size.columns - 1));
  return Array.from({ length: size.rows }, (_, y) => lines[y] ?? '');
}
