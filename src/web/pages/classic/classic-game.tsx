import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inputForKey } from '../../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import type { ClassicRules } from '../../../play/saves/classic-session.ts';
import { openClassic } from '../../../play/classic.ts';
import type { ClassicAction, ClassicController, ClassicSetup, ClassicView } from '../../../play/classic.ts';
import type { Color } from '../../../rules/code.ts';
import { countEmpty, EMPTY } from '../../../rules/entry.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { status } from '../../../text/page/status.ts';
import { platform } from '../../platform/platform.ts';
import { settings } from '../../platform/settings.ts';
import { useController, useNews } from '../../platform/use-controller.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { HintCard } from '../../ui/coach/hint-card.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { announce, StatusLine } from '../../ui/status-line.tsx';
import { Board } from './board.tsx';
import './classic.css';
import { ColorsPanel } from './colors-panel.tsx';
import { DraggedPeg, useDrag } from './drag.tsx';
import { Guide } from './guide.tsx';
import { LevelMenu } from './level-menu.tsx';
import { Outcome } from './outcome.tsx';
import './panel.css';
import { askClassic, promptClassic, tellClassic, tellFailure } from '../../../text/page/classic.ts';
import { Timer } from './timer.tsx';
import { Tools, type Tool } from './tools.tsx';

interface Props {
  title: string;
  controller: ClassicController;
  /** Passed beside its controller, since a component that reads a signal is not redrawn while its props stay the same. */
  view: ClassicView;
  /** For the bar, in place of the level menu and New Game. */
  controls?: ComponentChildren;
  /** What the result offers in place of Play again. */
  after?: VNode;
  /** Said in place of the prompt while the row is empty. */
  note?: string | false;
}

export function ClassicGame({ title, controller, view, controls, after, note }: Props): VNode {
  const { mode, screen, finished, isHelped, confirmation } = view;
  const { quickFill } = settings.value;
  const [message, setMessage] = useNews(controller, (shown) => announce(tellClassic(shown), 'triangle'));
  const failure = tellFailure(view);
  const [tool, setTool] = useState<Tool>(null);

  /** A tool stays on for as long as it is what the player uses. */
  function act(action: ClassicAction): void {
    controller.send(action);
    if (action.type !== 'move' || action.input.type !== tool) setTool(null);
  }
  const send = (input: ClassicInput): void => act({ type: 'move', input });
  const newGame = (rules?: ClassicRules): void => act({ type: 'new-game', rules });
  const { drag, pickUp } = useDrag(send);

  useGameKeys(({ key }) => {
    if (key.toLowerCase() === 'n' && mode === 'free') return () => newGame();
    if (key.toLowerCase() === 'i') return () => act({ type: 'hint', skipsAhead: true });
    if (key === 'Escape' && view.hint) return () => act({ type: 'close-hint' });
    const input = inputForKey(key, controller.view().screen);
    return input && (() => send(input));
  }, finished !== null);

  function onHole(place: number): void {
    if (tool === 'hold') return send({ type: 'hold', place });
    if (!quickFill) return send({ type: 'paint', place });
    send({ type: screen.entry[place - 1] === EMPTY ? 'cursor' : 'erase', place });
  }
  const onColor = (color: Color): void =>
    send({ type: tool === 'cross' ? 'cross' : quickFill ? 'type' : 'select', color });

  function pickTool(next: Tool): void {
    controller.send({ type: 'close-hint' });
    setTool(next);
    setMessage(announce(status(promptClassic(view, next, quickFill), 'spoken'), 'triangle'));
  }

  const isNoted = !finished && !tool && countEmpty(screen.entry) === screen.board.pegs;
  const prompt = (isNoted && note) || promptClassic(view, tool, quickFill);

  const freeControls = mode === 'free' && (
    <>
      <LevelMenu screen={screen} onChoose={newGame} />
      <button class="button" onClick={() => newGame()}>
        {messages.newGame()}
      </button>
    </>
  );
  const again =
    mode === 'friend' ? (
      <a class="button primary" href="#/friend">
        {messages.sendOneBack()}
      </a>
    ) : (
      <button class="button primary" onClick={() => newGame()}>
        {messages.playAgain()}
      </button>
    );

  return (
    <Frame title={title} kind="game" name={`classic ${mode}`} controls={controls ?? freeControls}>
      <StatusLine message={failure ? { ...failure, id: 0 } : message} prompt={prompt}>
        <HintCard hint={view.hint} notation={{}} send={act} />
      </StatusLine>
      <div
        class="stage"
        style={{
          '--pegs': screen.board.pegs,
          '--rows': screen.limit,
          '--color-pairs': Math.ceil(screen.board.colors / 2),
        }}
      >
        <Board screen={screen} send={send} onHole={onHole} pickUp={pickUp} />
        <div class="panel">
          <Timer read={() => controller.view().elapsed} isHelped={isHelped} />
          {finished ? (
            <Outcome logged={finished}>{after ?? again}</Outcome>
          ) : (
            <Tools
              tool={tool}
              setTool={pickTool}
              send={send}
              onHint={() => act({ type: 'hint' })}
              hintStep={view.hint?.step}
              canUndo={isHelped}
            />
          )}
          <ColorsPanel screen={screen} send={send} onColor={onColor} pickUp={pickUp} />
          <button
            class={`button guess ${finished ? 'dormant' : countEmpty(screen.entry) === 0 ? 'primary' : ''}`}
            onClick={() => send({ type: 'guess' })}
          >
            {messages.guess()}
          </button>
        </div>
      </div>
      <Guide screen={screen} hasNewGame={mode === 'free'} />
      <DraggedPeg drag={drag} />
      {confirmation && <Confirm {...askClassic(confirmation)} send={act} />}
    </Frame>
  );
}

/** Any Classic game but the daily code, which has a controller of its own. */
export function SavedClassicGame({ title, ...setup }: ClassicSetup & { title: string }): VNode {
  const controller = useController(() => openClassic(platform, setup));
  useWayBack(setup.saveName, () => controller.view().finished);
  return <ClassicGame title={title} controller={controller} view={controller.view()} />;
}
