import { menuLegend, type Choice } from '../../text/terminal/frame.ts';
import type { Canvas } from './canvas.ts';
import { drawPanel } from './shapes.ts';
import { HEADING, LIT, PLASTIC } from './style.ts';
import type { Stage } from './stage.ts';

/** Items are numbered from 1, through all the columns. */
export interface Menu {
  readonly title: string;
  readonly columns: readonly (readonly Choice[])[];
  /** Where the notes begin, counted from the start of the labels. */
  readonly labelWidth: number;
  readonly current: number;
  readonly onChoose: (number: number) => void;
}

const COLUMN_WIDTH = 39;

function drawColumn(canvas: Canvas, x: number, items: readonly Choice[], first: number, highlighted: number): void {
  const lines = items.flatMap(({ heading, label }, index) => [
    ...(heading === items[index - 1]?.heading ? [] : [{ text: heading, number: null }]),
    { text: label, number: first + index },
  ]);
  const panel = drawPanel(canvas, { x, y: 1, width: COLUMN_WIDTH - 1, height: lines.length + 2 }, PLASTIC);
  lines.forEach(({ text, number }, y) => {
    if (number === null) return void panel.put(1, y, text, HEADING);
    const isLit = number === highlighted;
    panel.put(
      0,
      y,
      ` ${isLit ? '▸' : ' '} ${String(number).padStart(2)}  ${text}`.padEnd(panel.width),
      isLit ? LIT : {},
    );
  });
}

export function openMenu(stage: Stage, { title, columns: choices, labelWidth, current, onChoose }: Menu): void {
  const withNote = (choice: Choice): Choice => ({
    ...choice,
    label: choice.label.padEnd(labelWidth) + (choice.note ?? ''),
  });
  const columns = choices.map((column) => column.map(withNote));
  const items = columns.flat();
  const firstOf = (column: number): number => columns.slice(0, column).flat().length + 1;
  let highlighted = current;
  let typed = '';

  function stepSideways(step: number): number {
    const from = columns.findLastIndex((_, column) => firstOf(column) <= highlighted);
    const to = (from + step + columns.length) % columns.length;
    return firstOf(to) + Math.min(highlighted - firstOf(from), columns[to]!.length - 1);
  }

  function drawBody(canvas: Canvas): void {
    const left = Math.ceil((canvas.width - columns.length * COLUMN_WIDTH) / 2);
    columns.forEach((column, n) => drawColumn(canvas, left + n * COLUMN_WIDTH, column, firstOf(n), highlighted));
  }

  stage.open({
    page: () => ({
      title,
      messages: items[highlighted - 1]!.detail.map((text, line) => ({ text, tone: line === 0 ? 'news' : 'plain' })),
      legend: menuLegend(items.length),
      drawBody,
    }),

    onKey({ name }) {
      // 1 then 3 is item 13, if there is one, and otherwise item 3.
      typed = /^\d$/.test(name) ? ([typed + name, name].find((number) => items[Number(number) - 1]) ?? '') : '';
      if (typed) highlighted = Number(typed);
      if (name === 'arrowdown') highlighted = (highlighted % items.length) + 1;
      if (name === 'arrowup') highlighted = highlighted - 1 || items.length;
      if (name === 'arrowleft' || name === 'arrowright') highlighted = stepSideways(name === 'arrowleft' ? -1 : 1);
      if (name === 'escape' || name === 'q' || name === 'enter') stage.close();
      if (name === 'enter') onChoose(highlighted);
    },
  });
}
