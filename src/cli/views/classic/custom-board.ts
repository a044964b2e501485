import { MAX_GUESSES } from '../../../games/classic/game.ts';
import { checkBoard, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS, type Board } from '../../../rules/board.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as text from '../../../text/terminal/levels.ts';
import * as ways from '../../../text/messages/ways.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import type { Message } from '../../terminal/page.ts';
import { stepThrough } from '../../terminal/keyboard.ts';
import { drawPanel } from '../../terminal/shapes.ts';
import { LIT, PLASTIC } from '../../terminal/style.ts';
import type { Stage } from '../../terminal/stage.ts';

export interface Setup {
  readonly board: Board;
  /** Null in a game that has no limit. */
  readonly guesses: number | null;
}

const RANGES = {
  pegs: [MIN_PEGS, MAX_PEGS],
  colors: [MIN_COLORS, MAX_COLORS],
  repeats: [0, 1],
  guesses: [1, MAX_GUESSES],
} as const;

type Field = keyof typeof RANGES;

const WIDTH = 38;

export function openCustomBoard(stage: Stage, { board, guesses }: Setup, onChoose: (setup: Setup) => void): void {
  const fields = (Object.keys(RANGES) as Field[]).filter((field) => field !== 'guesses' || guesses !== null);
  const values: Record<Field, number> = { ...board, repeats: Number(board.repeats), guesses: guesses ?? 0 };
  let selected = 0;
  let typed = '';

  const checked = (): ReturnType<typeof checkBoard> => checkBoard({ ...values, repeats: values.repeats === 1 });
  const limit = (): number | null => (guesses === null ? null : values.guesses);

  function change(field: Field, key: string): void {
    const [least, most] = RANGES[field];
    const isInRange = (digits: string): boolean => Number(digits) >= least && Number(digits) <= most;
    // 1 then 0 is ten, even where 1 alone is too few.
    typed = !/^\d$/.test(key) ? '' : isInRange(typed + key) ? typed + key : key;
    if (typed && isInRange(typed)) values[field] = Number(typed);
    const step = key === 'arrowright' || key === ' ' ? 1 : key === 'arrowleft' ? -1 : 0;
    const span = most - least + 1;
    values[field] = least + ((values[field] - least + step + span) % span);
  }

  function drawBody(canvas: Canvas): void {
    const box = { x: (canvas.width - WIDTH) / 2, y: 3, width: WIDTH, height: 2 * fields.length + 3 };
    const panel = drawPanel(canvas, box, PLASTIC);
    fields.forEach((field, n) => {
      const value = field === 'repeats' ? text.yesOrNo(values.repeats === 1) : String(values[field]);
      const [left, right] = n === selected ? '◂▸' : '  ';
      const line = `  ${text.CUSTOM_LABELS[field]().padEnd(23)}${left} ${value.padStart(3)} ${right}`;
      panel.put(0, 2 * n + 1, line.padEnd(panel.width), n === selected ? LIT : {});
    });
  }

  function message(): Message {
    const result = checked();
    if (!result.ok) return { text: explainInput(result.error), tone: 'bad' };
    return { text: text.describeRules(result.value, limit()), tone: 'news' };
  }

  stage.open({
    page: () => ({ title: ways.customTitle(), messages: [message()], legend: text.customLegend(), drawBody }),
    onKey({ name }) {
      selected = name === 'tab' ? (selected + 1) % fields.length : stepThrough(selected, name, fields.length);
      change(fields[selected]!, name);
      const result = checked();
      if (name === 'escape' || name === 'q') stage.close();
      if (name !== 'enter' || !result.ok) return;
      stage.close();
      onChoose({ board: result.value, guesses: limit() });
    },
  });
}
