import { helpLegend, type Help } from '../../text/terminal/frame.ts';
import type { Canvas } from './canvas.ts';
import { drawPanel, wrap } from './shapes.ts';
import { HEADING, PLASTIC } from './style.ts';
import type { Stage } from './view.ts';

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
    onKey({ name, mayBeHeld }) {
      if (!mayBeHeld || name !== '?') stage.close();
    },
  });
}
