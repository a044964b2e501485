import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inputForKey } from '../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../games/classic/types.ts';
import { isUnderWay, type ClassicRules } from '../../play/classic-session.ts';
import { sameBoard } from '../../rules/board.ts';
import type { Color } from '../../rules/code.ts';
import { countEmpty, EMPTY } from '../../rules/entry.ts';
import { nameBoard } from '../../text/classic.ts';
import { settings } from '../browser/settings.ts';
import { useGameKeys } from '../browser/use-game-keys.ts';
import { Frame } from '../shell/frame.tsx';
import { Confirm, type Question } from '../ui/dialog.tsx';
import { Peg } from '../ui/peg.tsx';
import { StatusLine } from '../ui/status-line.tsx';
import type { ClassicAddress } from './address.ts';
import { Board } from './board.tsx';
import './classic.css';
import { ColorsPanel } from './colors-panel.tsx';
import { Guide } from './guide.tsx';
import { LevelMenu } from './level-menu.tsx';
import './panel.css';
import { promptClassic } from './prompt.ts';
import { Outcome } from './outcome.tsx';
import { Timer } from './timer.tsx';
import { Tools, type Tool } from './tools.tsx';
import { useClassic } from './use-classic.ts';
import { useDrag, type Dragging } from './use-drag.ts';

function DraggedPeg({ drag: { value } }: Pick<Dragging, 'drag'>): VNode | null {
  if (!value) return null;
  return (
    <div class="dragged" style={{ left: `${value.x}px`, top: `${value.y}px` }}>
      <Peg color={value.color} />
    </div>
  );
}

export function ClassicGame({ address, isFreshVisit }: { address: ClassicAddress; isFreshVisit: boolean }): VNode {
  const game = useClassic(address);
  const { session, screen } = game;
  const { quickFill } = settings.value;
  const [tool, setTool] = useState<Tool>(null);
  const [question, setQuestion] = useState<Question | null>(null);

  function send(input: ClassicInput): void {
    game.send(input);
    if (input.type !== tool) setTool(null);
  }
  const { drag, pickUp } = useDrag(send);

  function askNewGame(rules?: ClassicRules): void {
    const onYes = (): void => {
      setTool(null);
      game.newGame(rules);
    };
    if (!isUnderWay(session.screen())) return onYes();
    const yes = rules?.board ? `Start ${nameBoard(rules.board)}` : 'Start a new game';
    setQuestion({ title: 'Give up this game?', text: 'A game that you give up counts as lost.', yes, onYes });
  }

  useLayoutEffect(() => {
    // The level may have been changed since this address was last opened.
    const { board, guesses } = address.options;
    if (isFreshVisit && board && !sameBoard(board, screen.board)) askNewGame({ board, guesses });
  }, []);

  useGameKeys(({ key }) => {
    if (key.toLowerCase() === 'n') return () => askNewGame();
    const input = inputForKey(key, session.screen());
    return input && (() => send(input));
  });

  function onHole(place: number): void {
    if (tool === 'hold') return send({ type: 'hold', place });
    if (!quickFill) return send({ type: 'paint', place });
    send({ type: screen.entry[place - 1] === EMPTY ? 'cursor' : 'erase', place });
  }

  function onColor(color: Color): void {
    send({ type: tool === 'cross' ? 'cross' : quickFill ? 'type' : 'select', color });
  }

  const isPlaying = screen.status === 'playing';
  const controls = (
    <>
      <LevelMenu board={screen.board} onChoose={askNewGame} />
      <button class="button" onClick={() => askNewGame()}>
        New Game
      </button>
    </>
  );

  return (
    <Frame title="Classic" kind="game" name="classic" controls={controls}>
      <StatusLine message={game.message} prompt={promptClassic(screen, tool, quickFill)} />
      <div
        class="stage"
        style={{ '--pegs': screen.board.pegs, '--rows': screen.limit, '--colors': screen.board.colors }}
      >
        <Board screen={screen} send={send} onHole={onHole} pickUp={pickUp} />
        <div class="panel">
          <Timer read={() => session.elapsed()} />
          {isPlaying ? (
            <Tools tool={tool} setTool={setTool} send={send} />
          ) : (
            <Outcome screen={screen} onAgain={() => askNewGame()} />
          )}
          <ColorsPanel screen={screen} send={send} onColor={onColor} pickUp={pickUp} />
          <button
            class={isPlaying && countEmpty(screen.entry) === 0 ? 'button guess primary' : 'button guess'}
            onClick={() => send({ type: 'guess' })}
          >
            Guess
          </button>
        </div>
      </div>
      <Guide colors={screen.board.colors} />
      <DraggedPeg drag={drag} />
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Frame>
  );
}
