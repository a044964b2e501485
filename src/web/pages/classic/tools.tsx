import type { VNode } from 'preact';
import type { ClassicInput } from '../../../games/classic/types.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import * as game from '../../../text/messages/game-page.ts';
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
  /** Hint means something new at each step, so that a double tap gives away only one. */
  hintStep: string | undefined;
  canUndo: boolean;
}

export function Tools({ tool, setTool, send, onHint, hintStep, canUndo }: Props): VNode {
  const pick = (picked: Tool): void => setTool(tool === picked ? null : picked);
  return (
    <div class="tools" role="group" aria-label={messages.tools()}>
      <button class="button tool" title={messages.hintTip()} data-meaning={hintStep} onClick={onHint}>
        <Icon name="hint" /> {game.hint()}
      </button>
      <button
        class={canUndo ? 'button tool' : 'button tool dormant'}
        title={messages.undoTip()}
        onClick={() => send({ type: 'undo' })}
      >
        <Icon name="undo" /> {game.undo()}
      </button>
      <button class="button tool" title={messages.fillTip()} onClick={() => send({ type: 'fill' })}>
        <Icon name="fill" /> {messages.fill()}
      </button>
      <button class="button tool" title={messages.eraseTip()} onClick={() => send({ type: 'erase' })}>
        <Icon name="erase" /> {game.erase()}
      </button>
      <button
        class="button tool"
        title={messages.holdTip()}
        aria-pressed={tool === 'hold'}
        onClick={() => pick('hold')}
      >
        <Icon name="lock" /> {messages.hold()}
      </button>
      <button
        class="button tool"
        title={messages.crossTip()}
        aria-pressed={tool === 'cross'}
        onClick={() => pick('cross')}
      >
        <Icon name="cross" /> {messages.cross()}
      </button>
      <Toggle
        label={app.quickFill()}
        isOn={settings.value.quickFill}
        onChange={(quickFill) => changeSettings({ quickFill })}
      />
    </div>
  );
}
