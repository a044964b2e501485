// A live match by lines. Unlike the other games it also speaks unasked, when another player moves.
import { reviewNim } from '../../../coach/nim-tutor.ts';
import type { MatchView } from '../../../games/match/types.ts';
import { whenIdle } from '../../../play/controller.ts';
import { liveSeenBy } from '../../../play/live/live.ts';
import { isYourTurn } from '../../../play/live/standing.ts';
import { readCommand, readTurn } from '../../../play/live/typed-move.ts';
import type { LiveController, LiveView } from '../../../play/live/types.ts';
import { toShared } from '../../../play/shared-games.ts';
import type { Notation } from '../../../rules/notation.ts';
import { introduceClassic } from '../../../text/classic.ts';
import { printable, sentences } from '../../../text/format.ts';
import { announceLive, describeEnding, explainLive, type Explainable } from '../../../text/live-news.ts';
import { describeConnection, titleMatch } from '../../../text/live.ts';
import * as messages from '../../../text/messages/terminal-live.ts';
import * as text from '../../../text/terminal/live.ts';
import { narrateNimReview } from '../../../text/terminal/review.ts';
import { CommandError } from '../../errors.ts';
import { inputLines } from '../../terminal/input-lines.ts';
import type { ModeOptions, Reply } from '../../terminal/line-mode.ts';
import { reviewReply } from '../coach-lines.ts';
import { readWord } from '../typed-words.ts';

const lines = (...items: (string | false | null)[]): string => items.filter(Boolean).join('\n');

function look(match: MatchView, view: LiveView): string {
  const ending = match.phase === 'over' && describeEnding(match, view);
  return lines(...text.listPlayers(match, view), ...text.describeBoard(match, view), ending, text.promptLine(view));
}

function opening(match: MatchView, view: LiveView): string {
  const invitation = match.phase === 'waiting' ? text.describeInvitation(view.invitation) : [];
  const how = match.you === null ? messages.watching() : text.listWords(match);
  return lines(titleMatch(match), ...invitation, how, look(match, view));
}

function review(view: LiveView, player: Notation): Reply | Promise<Reply> {
  const { finished } = view;
  if (!finished) return { text: text.explainNoReview(view), refused: 'not-over' };
  const round = toShared(finished);
  return round ? reviewReply(round, player) : { text: narrateNimReview(reviewNim(finished)) };
}

export async function runLiveLines(live: LiveController, notation: Notation, { json }: ModeOptions): Promise<void> {
  const view = (): LiveView => liveSeenBy(live.view(), notation);
  const until = (isReady: (shown: LiveView) => boolean): Promise<unknown> =>
    whenIdle({ subscribe: live.subscribe, view: () => ({ isBusy: !live.view().isLost && !isReady(live.view()) }) });

  function print({ text: said, refused, fields }: Reply): void {
    const { id, match, invitation, trouble, accuracies } = view();
    const accuracy = Object.fromEntries(accuracies);
    const screen = { id, link: invitation.link, connected: !trouble, ...match, accuracy, refused: refused ?? null };
    console.log(json ? JSON.stringify({ ...screen, ...fields }) : said.split('\n').map(printable).join('\n'));
  }
  const refusal = (reason: Explainable): Reply => ({ text: explainLive(reason, view()), refused: reason.code });

  function checkConnected(): MatchView {
    const { match, trouble, isLost } = view();
    if (!match || isLost) throw new CommandError(explainLive(trouble!));
    return match;
  }

  await whenIdle(live);
  print({ text: opening(checkConnected(), view()) });

  let told = view();
  let ranked = 0;
  live.subscribe(() => {
    const [before, shown] = [told, (told = view())];
    const { news, match, board } = shown;
    if (shown.isLost) return before.isLost ? undefined : print(refusal(shown.trouble!));
    if (news !== before.news && news.kind === 'refused') print(refusal(news.refusal));
    else if (news !== before.news && news.kind === 'played') {
      const rules =
        board && match!.round === 1 && news.events.some(({ type }) => type === 'began') && introduceClassic(board);
      print({ text: sentences(announceLive(news.events, shown), rules, text.promptLine(shown)) });
    } else if (describeConnection(shown) !== describeConnection(before)) print({ text: text.promptLine(shown) });
    else if (json && match?.revision !== before.match?.revision) print({ text: '' });
    // The ranking comes once everyone is graded.
    const isRanked = ({ match, isBusy }: LiveView): boolean =>
      match?.game === 'party' && match.phase === 'over' && !isBusy;
    if (isRanked(shown) && ranked !== match!.round) {
      ranked = match!.round;
      print({ text: lines(...text.listPlayers(match!, shown)) });
    }
  });

  async function play(line: string): Promise<void> {
    const word = readWord(line, text.LIVE_WORDS)?.word;
    if (word) return print(word === 'look' ? { text: look(checkConnected(), view()) } : await review(view(), notation));
    const command = readCommand(line);
    // A script cannot see whose turn it is, so its move waits for its turn.
    if (!process.stdin.isTTY && view().match?.you) {
      const isDue = ({ match, commands }: LiveView): boolean =>
        command
          ? !['start', 'next'].includes(command) || commands.includes(command) || isYourTurn(match!)
          : isYourTurn(match!) || match!.phase === 'over';
      await until(isDue);
    }
    const move = command
      ? ({ ok: true, value: { type: command } } as const)
      : readTurn(line, checkConnected(), notation);
    if (!move.ok) return print(refusal(move.error));
    live.send({ type: 'move', move: move.value });
    await until(({ sending }) => sending === 'no' || (sending === 'held-up' && process.stdin.isTTY));
  }

  for await (const line of inputLines(process.stdin)) {
    await play(line);
    checkConnected();
  }
  // A spectator types nothing, and watches until interrupted.
  await until(({ match, isBusy }) => !isBusy && (match?.you !== null || process.stdin.isTTY));
  checkConnected();
}
