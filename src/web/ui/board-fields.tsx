import type { VNode } from 'preact';
import { MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS, type Board } from '../../rules/board.ts';
import * as messages from '../../text/messages/app.ts';
import './forms.css';
import { Toggle } from './choices.tsx';

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function NumberMenu({ label, value, min, max, onChange }: NumberProps): VNode {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: max - min + 1 }, (_, index) => (
          <option key={index} value={min + index}>
            {min + index}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  board: Board;
  onChange: (board: Board) => void;
  /** A further menu for the same line. */
  children?: VNode;
}

/** Always gives a legal board: without repeats, the colors grow to match the pegs. */
export function BoardFields({ board, onChange, children }: Props): VNode {
  function change(fields: Partial<Board>): void {
    const next = { ...board, ...fields };
    onChange({ ...next, colors: next.repeats ? next.colors : Math.max(next.colors, next.pegs) });
  }
  return (
    <>
      <div class="fields">
        <NumberMenu
          label={messages.pegs()}
          value={board.pegs}
          min={MIN_PEGS}
          max={MAX_PEGS}
          onChange={(pegs) => change({ pegs })}
        />
        <NumberMenu
          label={messages.colors()}
          value={board.colors}
          min={board.repeats ? MIN_COLORS : board.pegs}
          max={MAX_COLORS}
          onChange={(colors) => change({ colors })}
        />
        {children}
      </div>
      <Toggle label={messages.colorsMayRepeat()} isOn={board.repeats} onChange={(repeats) => change({ repeats })} />
    </>
  );
}
