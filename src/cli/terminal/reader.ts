// Screens that are only read: help, and text to copy.
import { helpLegend, readerLegend, type Help } from '../../text/terminal/frame.ts';
import type { Canvas } from './canvas.ts';
import { FRAME_HEIGHT, PAGE_HEIGHT, PAGE_WIDTH } from './page.ts';
import { scroll } from './keyboard.ts';
import { drawPanel, wrap } from './shapes.ts';
import type { Stage } from './stage.ts';
import { HEADING, PLASTIC } from './style.ts';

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
      top = scroll(top, name, HEIGHT, read().lines.length);
    },
  });
}

const RULES_WIDTH = 37;
const KEY_WIDTH = 11;

function drawHelp(canvas: Canvas, { rules, keys }: Help): void {
  const { width, height } = canvas;
  const left = drawPanel(canvas, { x: 0, y: 0, width: RULES_WIDTH, height }, PLASTIC);
  const lines = rules.flatMap((paragraph) => [...wrap(paragraph, left.width - 2), '']);
  lines.forEach((line, y) => left.put(1, y, line));

  const right = drawPanel(canvas, { x: RULES_WIDTH + 1, y: 0, width: width - RULES_WIDTH - 1, height }, PLASTIC);
  keys.forEach(([key, meaning], y) => {
    right.put(1, y, key, HEADING);
    right.put(1 + KEY_WIDTH, y, meaning);
  });
}

export function openHelp(stage: Stage, help: Help): void {
  stage.open({
    page: () => ({
      title: help.title,
      messages: [],
      legend: helpLegend(),
      drawBody: (canvas) => drawHelp(canvas, help),
    }),
    onKey: () => stage.close(),
  });
}
