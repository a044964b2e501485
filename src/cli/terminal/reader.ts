import { readerLegend } from '../../text/terminal/frame.ts';
import type { Canvas } from './canvas.ts';
import { FRAME_HEIGHT, PAGE_HEIGHT, PAGE_WIDTH } from './page.ts';
import { scrollStep } from './scroll.ts';
import type { Stage } from './view.ts';

export const READER_WIDTH = PAGE_WIDTH - 4;
const HEIGHT = PAGE_HEIGHT - FRAME_HEIGHT - 2;

export interface Reading {
  readonly lines: readonly string[];
  readonly note: string;
}

/** Text with no frame around it, so that a mouse can select it cleanly. `read` is called at every redraw. */
export function openReader(stage: Stage, title: string, read: () => Reading): void {
  let top = 0;
  stage.open({
    page() {
      const { lines, note } = read();
      const drawBody = (canvas: Canvas): void => {
        lines.slice(top, top + HEIGHT).forEach((line, y) => canvas.put(1, y + 1, line));
        if (top > 0) canvas.put(1, 0, '▲');
        if (top + HEIGHT < lines.length) canvas.put(1, HEIGHT + 1, '▼');
      };
      return { title, messages: [{ text: note, tone: 'news' }], legend: readerLegend(lines.length > HEIGHT), drawBody };
    },
    onKey({ name }) {
      if (name === 'q') stage.quit();
      if (name === 'escape' || name === 'enter') stage.close();
      top = Math.max(0, Math.min(top + scrollStep(name, HEIGHT), read().lines.length - HEIGHT));
    },
  });
}
