import type { DuelController, DuelPlayer, DuelView } from '../../../play/duel.ts';
import { notationOfGame } from '../../../play/seen-by.ts';
import { cluesOf } from '../../../records/round-record.ts';
import { colorsOf } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { explainCover, scoreOf } from '../../../text/ending.ts';
import { sequence } from '../../../text/format.ts';
import * as messages from '../../../text/messages/ending.ts';
import { challengeTitle } from '../../../text/messages/terminal-ending.ts';
import { sentMessage } from '../../../text/shared-messages.ts';
import { drawMarks } from '../../../text/shared-messages.ts';
import * as text from '../../../text/terminal/ending.ts';
import { backAndQuit, readerLegend } from '../../../text/terminal/frame.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { scroll } from '../../terminal/keyboard.ts';
import { FRAME_HEIGHT, PAGE_HEIGHT, type Message } from '../../terminal/page.ts';
import { drawPanel } from '../../terminal/shapes.ts';
import type { Scene, Stage } from '../../terminal/stage.ts';
import { FAINT, HEADING, LIT, PLASTIC, STRONG } from '../../terminal/style.ts';
import { drawPeg, PEG_WIDTH } from '../classic/pegs.ts';
import { say, type Navigation } from '../game-view.ts';
import { offerToCopy } from './copy.ts';

/** The name, the score, the figures and a gap. */
const HEAD_LINES = 4;
const ROWS_SHOWN = PAGE_HEIGHT - FRAME_HEIGHT - HEAD_LINES - 2;
const PEGS_X = 4;

function drawGame(panel: Canvas, view: DuelView, player: DuelPlayer, top: number, notation: Notation): void {
  const afterName = panel.put(1, 0, text.namePlayer(view, player), HEADING);
  if (view.winner === player.side) panel.put(afterName + 1, 0, ` ${messages.winner()} `, LIT);
  panel.put(1, 1, messages.score(scoreOf(player)), STRONG);
  panel.put(1, 2, sequence(player.figures.map(text.describeFigure)));
  const { pegs } = player.game.board;
  const marksX = PEGS_X + pegs * PEG_WIDTH + 1;
  for (const [n, { guess, ...answer }] of cluesOf(player.game)
    .slice(top, top + ROWS_SHOWN)
    .entries()) {
    const y = HEAD_LINES + n;
    // The longest codes leave room only for digits.
    const isWide = marksX + pegs > panel.width;
    panel.put(1, y, String(top + n + 1).padStart(2), FAINT);
    if (isWide) panel.put(PEGS_X, y, guess, STRONG);
    else colorsOf(guess).forEach((color, place) => drawPeg(panel, PEGS_X + place * PEG_WIDTH, y, color, notation));
    panel.put(isWide ? PEGS_X + pegs + 1 : marksX, y, drawMarks(answer));
  }
}

function messagesFor(view: DuelView): Message[] {
  if (view.status !== 'shown')
    return view.status === 'covered' ? [say(messages.coveredTitle()), { text: explainCover(view), tone: 'plain' }] : [];
  const key = text.describeKey(view);
  return [
    { text: text.describeVerdict(view), tone: 'good' },
    { text: key, tone: 'plain' },
  ];
}

export function duelScene(stage: Stage, navigation: Navigation, controller: DuelController): Scene {
  const rows = Math.max(...controller.view().players.map(({ game }) => game.guesses.length));
  const notation = notationOfGame(controller.view().duel.challenge.game, navigation.notation);
  let top = 0;

  function drawBody(canvas: Canvas, view: DuelView): void {
    const width = Math.floor(canvas.width / 2);
    const height = Math.min(rows, ROWS_SHOWN) + HEAD_LINES + 2;
    const y = Math.floor((canvas.height - height) / 2);
    view.players.forEach((player, n) =>
      drawGame(
        drawPanel(canvas, { x: n * (width + 1), y, width: width - 1, height }, PLASTIC),
        view,
        player,
        top,
        notation,
      ),
    );
  }

  return {
    controller,
    page() {
      const view = controller.view();
      const scrolling = rows > ROWS_SHOWN ? readerLegend(true).slice(0, 1) : [];
      return {
        title: messages.duelPage(),
        messages: messagesFor(view),
        legend: [...text.duelLegend(view), ...scrolling, ...backAndQuit(stage.canGoBack())],
        drawBody: (canvas) => view.status === 'shown' && drawBody(canvas, view),
      };
    },
    onKey({ name }) {
      const { status, players, own, duel, invitation } = controller.view();
      const reviewed = status === 'shown' && players[Number(name) - 1];
      top = scroll(top, name, ROWS_SHOWN, rows);
      if (reviewed) navigation.review(reviewed.game);
      if (name === 'enter') controller.send({ type: 'uncover' });
      if (name === 'p' && status === 'covered') navigation.open(invitation);
      if (name === 'f' && own === 'reply')
        offerToCopy(stage, challengeTitle({ isReply: true }), sentMessage(duel, 'terminal'));
      if (name === 'escape' && stage.canGoBack()) stage.close();
      if (name === 'q') stage.quit();
    },
  };
}
