import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inputForKey } from '../../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import { isUnderWay, type ClassicRules } from '../../../play/classic-session.ts';
import { classicHintRequest } from '../../../play/hint-request.ts';
import type { NamedOpening } from '../../../play/save-names.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { colorsOf, type Code, type Color } from '../../../rules/code.ts';
import { countEmpty, EMPTY } from '../../../rules/entry.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainClassic, nameBoard } from '../../../text/classic.ts';
import { colorNames } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import type { PageProps } from '../../platform/address.ts';
import { settings } from '../../platform/settings.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { HintCard } from '../../ui/coach/hint-card.tsx';
import { useHints } from '../../ui/coach/use-hints.ts';
import { Frame } from '../../ui/frame.tsx';
import { Confirm, type Confirmation } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/problem.tsx';
import { StatusLine } from '../../ui/status-line.tsx';
import { readClassicAddress } from './address.ts';
import { Board } from './board.tsx';
import './classic.css';
import { ColorsPanel } from './colors-panel.tsx';
import { DraggedPeg, useDrag } from './drag.tsx';
import { Guide } from './guide.tsx';
import { LevelMenu } from './level-menu.tsx';
import { Outcome } from './outcome.tsx';
import './panel.css';
import { promptClassic } from './prompt.ts';
import { Timer } from './timer.tsx';
import { Tools, type Tool } from './tools.tsx';
import { useClassic } from './use-classic.ts';

interface Props extends NamedOpening {
  title: string;
  isFreshVisit?: boolean;
  /** What the result offers in place of Play again. */
  after?: (logged: LoggedGame) => VNode;
}

export function ClassicGame({ title, isFreshVisit = false, after, ...named }: Props): VNode {
  const game = useClassic(named);
  const { session, screen } = game;
  const { quickFill } = settings.value;
  const [tool, setTool] = useState<Tool>(null);
  const [question, setQuestion] = useState<Confirmation | null>(null);
  const hints = useHints(session, classicHintRequest(screen), () => {
    setTool(null);
    game.tell('');
  });
  const logged = session.finished();
  // The daily puzzle, a friend's code and a replay are single games, with no next one to deal.
  const { origin } = named.opening;

  function send(input: ClassicInput): void {
    game.send(input);
    if (input.type !== tool) setTool(null);
  }
  const { drag, pickUp } = useDrag(send);

  function giveUpFor(begin: () => void, yes: string): void {
    function onYes(): void {
      setTool(null);
      begin();
      game.greet();
    }
    if (!isUnderWay(session.screen())) return onYes();
    setQuestion({ title: 'Give up this game?', text: 'A game that you give up counts as lost.', yes, onYes });
  }
  const newGame = (rules?: ClassicRules): void =>
    giveUpFor(() => session.newGame(rules), rules?.board ? `Start ${nameBoard(rules.board)}` : 'Start a new game');
  const restart = (): void => giveUpFor(() => session.restart(), 'Start what the address asks for');

  useLayoutEffect(() => {
    // The rules may have been changed, or the replay played out, since this address was last opened.
    if (isFreshVisit && (origin === 'replay' ? logged : !session.isAsOpened())) restart();
  }, []);

  useGameKeys(({ key }) => {
    if (key.toLowerCase() === 'n' && !origin) return () => newGame();
    if (key.toLowerCase() === 'i') return hints.ask;
    if (key === 'Escape' && hints.step) return hints.close;
    const input = inputForKey(key, session.screen());
    return input && (() => send(input));
  }, logged !== null);

  function onHole(place: number): void {
    if (tool === 'hold') return send({ type: 'hold', place });
    if (!quickFill) return send({ type: 'paint', place });
    send({ type: screen.entry[place - 1] === EMPTY ? 'cursor' : 'erase', place });
  }
  const onColor = (color: Color): void =>
    send({ type: tool === 'cross' ? 'cross' : quickFill ? 'type' : 'select', color });

  function pickTool(next: Tool): void {
    setTool(next);
    hints.close();
    game.tell(promptClassic(screen, next, quickFill));
  }

  function fillRow(code: Code): void {
    colorsOf(code).forEach((color, index) => send({ type: 'paint', place: index + 1, color }));
    game.tell(`Row: ${colorNames(code)}.`);
  }

  const controls = !origin && (
    <>
      <LevelMenu screen={screen} onChoose={newGame} />
      <button class="button" onClick={() => newGame()}>
        New Game
      </button>
    </>
  );
  const again =
    origin === 'friend' ? (
      <a class="button primary" href="#/friend">
        Send one back
      </a>
    ) : (
      <button class="button primary" onClick={() => (origin ? restart() : newGame())}>
        Play again
      </button>
    );

  return (
    <Frame title={title} kind="game" name="classic" controls={controls}>
      <StatusLine message={game.message} prompt={promptClassic(screen, tool, quickFill)}>
        <HintCard hints={hints} hasPegs onUse={fillRow} />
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
          <Timer read={session.elapsed} isHelped={session.isHelped()} />
          {logged ? (
            <Outcome logged={logged}>{after?.(logged) ?? again}</Outcome>
          ) : (
            <Tools tool={tool} setTool={pickTool} send={send} onHint={hints.ask} canUndo={session.isHelped()} />
          )}
          <ColorsPanel screen={screen} send={send} onColor={onColor} pickUp={pickUp} />
          <button
            class={`button guess ${logged ? 'dormant' : countEmpty(screen.entry) === 0 ? 'primary' : ''}`}
            onClick={() => send({ type: 'guess' })}
          >
            Guess
          </button>
        </div>
      </div>
      <Guide screen={screen} hasNewGame={!origin} />
      <DraggedPeg drag={drag} />
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Frame>
  );
}

export function ClassicPage({ address }: PageProps): VNode {
  const read = readClassicAddress(address.options);
  if (read.ok) return <ClassicGame title={app.classic()} {...read.value} isFreshVisit={address.isFreshVisit} />;
  return (
    <Problem title={app.notAGameTitle()} message={explainAddress(read.error, explainClassic)}>
      <a class="button primary" href="#/classic">
        {app.playClassic()}
      </a>
    </Problem>
  );
}
