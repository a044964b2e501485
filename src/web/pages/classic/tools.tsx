import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ClassicAction } from '../../../play/classic.ts';
import { pegStyleOf } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import * as game from '../../../text/messages/game-page.ts';
import { changeSettings, settings, useNotation } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';

/** While one is on, the next tap on a hole holds it, or the next taps on colors cross them out. */
export type Tool = 'hold' | 'cross' | null;

const MODES = {
  hold: { icon: 'lock', name: messages.hold, tip: messages.holdTip },
  cross: { icon: 'cross', name: messages.cross, tip: messages.crossTip },
} as const;

interface Props {
  tool: Tool;
  setTool: (tool: Tool) => void;
  act: (action: ClassicAction) => void;
  /** Hint means something new at each step, so that a double tap gives away only one. */
  hintStep: string | undefined;
  canUndo: boolean;
  hasNewGame: boolean;
}

/** A wide window shows them all. On a phone Tools swaps the colors for the rarer ones, until one is used. */
export function Tools({ tool, setTool, act, hintStep, canUndo, hasNewGame }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const { quickFill } = settings.value;
  const style = pegStyleOf(useNotation());
  const group = useRef<HTMLDivElement>(null);
  const move = (type: 'erase' | 'fill' | 'undo') => (): void => act({ type: 'move', input: { type } });

  /** The button that has the focus is about to be hidden. */
  function close(): void {
    if (isOpen) group.current!.querySelector<HTMLElement>('.more')!.focus();
    setIsOpen(false);
  }

  const mode = (which: 'hold' | 'cross', name = ''): VNode => (
    <button
      class={`button tool ${name}`}
      title={MODES[which].tip({ style })}
      aria-pressed={tool === which}
      onClick={() => setTool(tool === which ? null : which)}
    >
      <Icon name={MODES[which].icon} /> {MODES[which].name()}
    </button>
  );

  return (
    <div
      ref={group}
      onKeyDown={({ key }) => key === 'Escape' && close()}
      class={isOpen ? 'tools open' : 'tools'}
      role="group"
      aria-label={messages.tools()}
    >
      <button
        class="button tool"
        title={messages.hintTip()}
        data-meaning={hintStep}
        onClick={() => act({ type: 'hint' })}
      >
        <Icon name="hint" /> {game.hint()}
      </button>
      <button class="button tool" title={messages.eraseTip()} onClick={move('erase')}>
        <Icon name="erase" /> {game.erase()}
      </button>
      {tool ? (
        mode(tool, 'more')
      ) : (
        <button
          class="button tool more"
          aria-label={isOpen ? undefined : messages.moreTools()}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          <Icon name={isOpen ? 'close' : 'more'} /> {isOpen ? messages.closeTools() : messages.more()}
        </button>
      )}
      <div class="more-tools" onClick={({ target }) => (target as Element).closest('.tool, .new-game') && close()}>
        <button class="button tool" title={messages.fillTip({ style })} onClick={move('fill')}>
          <Icon name="fill" /> {messages.fill()}
        </button>
        {mode('hold')}
        {mode('cross')}
        <button
          class={canUndo ? 'button tool' : 'button tool dormant'}
          title={messages.undoTip()}
          onClick={move('undo')}
        >
          <Icon name="undo" /> {game.undo()}
        </button>
        {hasNewGame && (
          <button class="button new-game" onClick={() => act({ type: 'new-game' })}>
            {messages.newGame()}
          </button>
        )}
        <button
          class="button quick-fill"
          role="switch"
          aria-checked={quickFill}
          onClick={() => changeSettings({ quickFill: !quickFill })}
        >
          {app.quickFill()}
        </button>
      </div>
    </div>
  );
}
