import type { VNode } from 'preact';
import type { ClassicInput } from '../../../games/classic/types.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { Toggle } from '../../ui/choices.tsx';

/** While one is on, the next tap on a hole holds it, or the next taps on colors cross them out. */
export type Tool = 'hold' | 'cross' | null;

interface Props {
  tool: Tool;
  setTool: (tool: Tool) => void;
  send: (input: ClassicInput) => void;
  onHint: () => void;
  canUndo: boolean;
}

export function Tools({ tool, setTool, send, onHint, canUndo }: Props): VNode {
  const pick = (picked: Tool): void => setTool(tool === picked ? null : picked);
  return (
    <div class="tools" role="group" aria-label="Tools">
      <button class="button tool" title="Ask the coach; the game is then marked as helped (I)" onClick={onHint}>
        <Icon name="hint" /> Hint
      </button>
      <button
        class={canUndo ? 'button tool' : 'button tool dormant'}
        title="Take the last guess back, in a helped game (U)"
        onClick={() => send({ type: 'undo' })}
      >
        <Icon name="undo" /> Undo
      </button>
      <button
        class="button tool"
        title="Fill the empty holes with the selected color (F)"
        onClick={() => send({ type: 'fill' })}
      >
        <Icon name="fill" /> Fill
      </button>
      <button class="button tool" title="Take a peg out (Backspace)" onClick={() => send({ type: 'erase' })}>
        <Icon name="erase" /> Erase
      </button>
      <button
        class="button tool"
        title="Keep pegs for the next row (H)"
        aria-pressed={tool === 'hold'}
        onClick={() => pick('hold')}
      >
        <Icon name="lock" /> Hold
      </button>
      <button
        class="button tool"
        title="Cross out colors that you have ruled out (X)"
        aria-pressed={tool === 'cross'}
        onClick={() => pick('cross')}
      >
        <Icon name="cross" /> Cross
      </button>
      <Toggle
        label="Quick Fill"
        isOn={settings.value.quickFill}
        onChange={(quickFill) => changeSettings({ quickFill })}
      />
    </div>
  );
}
