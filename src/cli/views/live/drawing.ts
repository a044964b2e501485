// A live match in the terminal: the television or the board, with the players beside it.
import type { MatchView, PartyPlayerView, PartyView } from '../../../games/match/types.ts';
import { inRankOrder } from '../../../play/live/standing.ts';
import type { LiveView } from '../../../play/live/types.ts';
import { colorsOf, paletteOf } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { writeMarks } from '../../../rules/typed-marks.ts';
import { describeAccuracy, describeStatus, formatTimeLeft, labelAt } from '../../../text/live.ts';
import { online } from '../../../text/messages/live.ts';
import * as messages from '../../../text/messages/terminal-live.ts';
import { commandFor, noteOnLink } from '../../../text/terminal/live.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { cut } from '../../terminal/cells.ts';
import { drawPanel, putWrapped } from '../../terminal/shapes.ts';
import { FAINT, GAIN, HEADING, LIT, PLASTIC, STRONG } from '../../terminal/style.ts';
import { drawTelevision } from '../cartridge/television.ts';
import { boardWidth, drawBoard, fitRows, restingScroll } from '../classic/board.ts';
import { drawPeg, PEG_WIDTH } from '../classic/pegs.ts';

const TELEVISION_WIDTH = 47;
const NAME_WIDTH = 14;

/** Lines of a panel that hold no player: its rim, its heading and its foot. */
export const PANEL_TRIM = 4;

function panelFrom(canvas: Canvas, x: number): Canvas {
  return drawPanel(canvas, { x, y: 0, width: canvas.width - x, height: canvas.height }, PLASTIC);
}

function putRight(panel: Canvas, y: number, text: string, margin = 1, style = {}): void {
  panel.put(panel.width - margin - text.length, y, text, style);
}

function drawInvitation(canvas: Canvas, match: MatchView, { invitation }: LiveView): void {
  const panel = panelFrom(canvas, 0);
  panel.put(panel.put(1, 0, messages.codeHeading(), HEADING) + 2, 0, ` ${invitation.code} `, LIT);
  let y = 2;
  const paragraphs = [
    [messages.linkHeading(), invitation.link, ...noteOnLink(invitation)],
    [messages.terminalHeading(), commandFor(invitation.link)],
    [messages.playersHeading({ isRanking: false }), match.players.map(({ seat }) => labelAt(match, seat)).join(' · ')],
  ];
  for (const [heading, ...texts] of paragraphs) {
    panel.put(1, y++, heading!, HEADING);
    for (const text of texts) y = putWrapped(panel, y, text);
    y++;
  }
}

function drawSeats(panel: Canvas, match: MatchView): void {
  panel.put(1, 0, messages.playersHeading({ isRanking: false }), HEADING);
  putRight(panel, 0, messages.scoreHeading(), 1, HEADING);
  match.players.forEach(({ seat, score, online: isOnline }, index) => {
    const y = 2 + 3 * index;
    if (match.turn === seat) panel.put(0, y, '▸', HEADING);
    panel.put(1, y, cut(labelAt(match, seat), panel.width - 6), STRONG);
    putRight(panel, y, String(score), 1, STRONG);
    panel.put(1, y + 1, `${isOnline ? '●' : '○'} ${online({ isOnline })}`, isOnline ? GAIN : FAINT);
  });
}

/** As many of the latest marks as fit, for a player who is still guessing. */
function progressOf(player: PartyPlayerView, width: number): string {
  if (player.status !== 'playing' || player.marks.length === 0) return cut(describeStatus(player), width);
  const shown = player.marks.slice(-Math.max(1, Math.floor((width - 3) / 4)));
  return cut(`${player.marks.length}: ${shown.map((answer) => writeMarks(answer)).join(' ')}`, width);
}

function drawGuests(panel: Canvas, match: PartyView, { accuracies }: LiveView, top: number): void {
  const isRanking = match.phase === 'over';
  panel.put(1, 0, messages.playersHeading({ isRanking }), HEADING);
  putRight(panel, 0, messages.scoreHeading(), 1, HEADING);
  if (isRanking) putRight(panel, 0, messages.accuracyHeading(), 7, HEADING);
  const players = inRankOrder(match);
  const count = panel.height - 2;
  const columns = panel.width - (isRanking ? 15 : 8);
  const nameWidth = Math.min(panel.width > 60 ? 2 * NAME_WIDTH : NAME_WIDTH, Math.max(columns - 13, 8));
  players.slice(top, top + count).forEach((player, index) => {
    const { seat, rank, score } = player;
    const y = index + 1;
    panel.put(
      0,
      y,
      isRanking ? String(rank ?? '').padStart(2) : player.online ? ' ●' : ' ○',
      player.online ? GAIN : FAINT,
    );
    panel.put(3, y, cut(labelAt(match, seat), nameWidth), seat === match.you ? STRONG : {});
    panel.put(4 + nameWidth, y, progressOf(player, columns - nameWidth - 1), player.status === 'solved' ? GAIN : FAINT);
    putRight(panel, y, describeAccuracy(accuracies.get(seat)), 7);
    putRight(panel, y, String(score), 1, STRONG);
  });
  if (top > 0) panel.put(panel.width - 1, 1, '▲');
  if (top + count < players.length) panel.put(panel.width - 1, count, '▼');
}

function drawParty(canvas: Canvas, match: PartyView, view: LiveView, notation: Notation, top: number): void {
  const { board, timeLeft } = view;
  const width = board ? boardWidth(board) : 0;
  if (board) {
    const scroll = restingScroll(board, fitRows(board.limit, canvas.height).count);
    drawBoard(canvas.part({ x: 0, y: 0, width, height: canvas.height }), board, scroll);
  }
  const panel = panelFrom(canvas, board ? width + 1 : 0);
  drawGuests(panel, match, view, top);
  // The foot has the colors to choose from, or for a spectator the code.
  const colors = board?.status === 'playing' ? paletteOf(match.board) : board ? [] : colorsOf(match.secret ?? '');
  colors.forEach((color, index) =>
    drawPeg(panel, 1 + index * PEG_WIDTH, panel.height - 1, color, board?.notation ?? notation),
  );
  if (timeLeft !== null) putRight(panel, 0, formatTimeLeft(timeLeft), 8, LIT);
}

/** `top` is the first player shown in a long list. */
export function drawMatch(canvas: Canvas, view: LiveView, notation: Notation, top: number, isFlashOn: boolean): void {
  const { match, television } = view;
  if (!match) return;
  if (match.phase === 'waiting') return drawInvitation(canvas, match, view);
  if (match.game === 'party') return drawParty(canvas, match, view, notation, top);
  drawTelevision(
    canvas.part({ x: 0, y: 0, width: TELEVISION_WIDTH, height: canvas.height }),
    television!,
    isFlashOn,
    '',
  );
  drawSeats(panelFrom(canvas, TELEVISION_WIDTH + 1), match);
}
