import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { inputForKey } from '../../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import type { ClassicRules } from '../../../play/saves/classic-session.ts';
import { openClassic } from '../../../play/classic.ts';
import type { ClassicAction, ClassicController, ClassicSetup, ClassicView } from '../../../play/classic.ts';
import { viewSeenBy } from '../../../play/seen-by.ts';
import type { Color } from '../../../rules/code.ts';
import { countEmpty } from '../../../rules/entry.ts';
import type { Notation } from '../../../rules/notation.ts';
import { nameLevel, nameRules } from '../../../text/classic.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { status } from '../../../text/page/status.ts';
import { platform } from '../../platform/platform.ts';
import { ShownAs, useNotation } from '../../platform/settings.ts';
import { useController, useNews } from '../../platform/use-controller.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { HintCard } from '../../ui/coach/hint-card.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { LazyEnding, useEndingAhead } from '../../ui/ending/lazy-ending.tsx';
import { Frame } from '../../ui/frame.tsx';
import { announce, StatusLine } from '../../ui/status-line.tsx';
import { Board } from './board.tsx';
import './classic.css';
import { ColorsPanel } from './colors-panel.tsx';
import { DraggedPeg, useDrag } from './drag.tsx';
import { Guide } from './guide.tsx';
import { LevelButton } from './level-button.tsx';
import './panel.css';
import { askClassic, promptClassic, tellClassic, tellFailure } from '../../../text/page/classic.ts';
import { tapStyle } from './tap-style.ts';
import { Timer } from './timer.tsx';
import { Tools, type Tool } from './tools.tsx';

// A party fetches these from here, so that the game stays one file.
export { Board, ColorsPanel, DraggedPeg, tapStyle, useDrag };

interface Props {
  title: string;
  subtitle?: string;
  controller: ClassicController;
  view: ClassicView;
  /** For the bar, in place of the button that names the rules. */
  controls?: ComponentChildren;
  /** What the result offers in place of Play again. */
  after?: VNode;
  /** Said in place of the prompt while the row is empty. */
  note?: string | false;
}

/** The style of the `table` that holds a board and its colors. */
export function tableSizes({ board: { pegs, colors }, limit }: ClassicScreen): Record<string, number> {
  return { '--pegs': pegs, '--rows': limit, '--colors': colors, '--color-pairs': Math.ceil(colors / 2) };
}

export function ClassicGame({ title, subtitle, controller, view: own, controls, after, note }: Props): VNode {
  // The news is told by a listener that outlives this drawing.
  const player = useRef<Notation>({});
  player.current = useNotation();
  const view = viewSeenBy(own, player.current);
  const { mode, screen, finished, isHelped, confirmation } = view;
  const [message, setMessage] = useNews(controller, (shown) =>
    announce(tellClassic(viewSeenBy(shown, player.current)), 'triangle'),
  );
  const failure = tellFailure(view);
  const [tool, setTool] = useState<Tool>(null);
  useEndingAhead(screen.rows.length > 0);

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

  const onHole = (place: number, click: MouseEvent): void =>
    tool === 'hold' ? send({ type: 'hold', place }) : act({ type: 'tap', place, style: tapStyle(click) });
  const onColor = (color: Color, click: MouseEvent): void =>
    tool === 'cross' ? send({ type: 'cross', color }) : act({ type: 'tap', color, style: tapStyle(click) });

  function pickTool(next: Tool): void {
    controller.send({ type: 'close-hint' });
    setTool(next);
    setMessage(announce(status(promptClassic(view, next, tapStyle()), 'spoken'), 'triangle'));
  }

  const isNoted = !finished && !tool && countEmpty(screen.entry) === screen.board.pegs;
  const prompt = (isNoted && note) || promptClassic(view, tool, tapStyle());

  const levelButton = mode === 'free' && <LevelButton screen={own.screen} onChoose={newGame} />;
  const rules = nameRules(screen);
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
    <Frame
      title={title}
      subtitle={subtitle ?? (!levelButton && rules !== nameLevel('beginner') && rules)}
      kind="game"
      name={`classic ${mode}`}
      controls={controls ?? levelButton}
    >
      <ShownAs value={screen.notation}>
        <div class={finished ? 'table over' : 'table'} style={tableSizes(screen)}>
          <StatusLine message={failure ? { ...failure, id: 0 } : message} prompt={prompt}>
            <HintCard hint={view.hint} notation={screen.notation} send={act} />
          </StatusLine>
          <Timer read={() => controller.view().elapsed} isHelped={isHelped} />
          <div class="stage">
            <Board screen={screen} namedRows={view.namedRows} send={send} onHole={onHole} pickUp={pickUp} />
          </div>
          {finished ? (
            <div class="ending-slot">
              <LazyEnding logged={finished}>{after ?? again}</LazyEnding>
            </div>
          ) : (
            <div class="panel">
              <Tools
                tool={tool}
                setTool={pickTool}
                act={act}
                hintStep={view.hint?.step}
                canUndo={isHelped}
                hasNewGame={mode === 'free'}
              />
              <ColorsPanel screen={screen} send={send} onColor={onColor} pickUp={pickUp} />
              <button
                class={countEmpty(screen.entry) === 0 ? 'button guess primary' : 'button guess'}
                data-meaning={screen.rows.length}
                onClick={() => send({ type: 'guess' })}
              >
                {messages.guess()}
              </button>
            </div>
          )}
          <Guide screen={screen} hasNewGame={mode === 'free'} />
        </div>
        <DraggedPeg drag={drag} />
      </ShownAs>
      {confirmation && <Confirm {...askClassic(confirmation)} send={act} />}
    </Frame>
  );
}

/** Any Classic game but the daily code, which has a controller of its own. */
export function SavedClassicGame({ title, ...setup }: ClassicSetup & { title: string }): VNode {
  const controller = useController(() => openClassic(platform, setup));
  useWayBack(setup.saveName, { finished: () => controller.view().finished });
  return <ClassicGame title={title} controller={controller} view={controller.view()} />;
}
