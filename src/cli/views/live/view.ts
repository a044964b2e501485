import { inputsForKey } from '../../../games/cartridge/shortcuts.ts';
import { inputForKey } from '../../../games/classic/shortcuts.ts';
import { isEdit } from '../../../play/live/board.ts';
import { keysOf } from '../../../play/live/keypad.ts';
import { liveSeenBy } from '../../../play/live/live.ts';
import { COMMANDS, countPlayers } from '../../../play/live/standing.ts';
import type { LiveAction, LiveController, LiveView } from '../../../play/live/types.ts';
import { introduceClassic } from '../../../text/classic.ts';
import { announceLive, describeEnding, explainLive } from '../../../text/live-news.ts';
import { askLive, describeConnection, promptLive, titleMatch } from '../../../text/live.ts';
import { unusedKey } from '../../../text/messages/terminal-frame.ts';
import * as messages from '../../../text/messages/terminal-live.ts';
import { cartridgeHelp } from '../../../text/terminal/cartridge.ts';
import { COMMAND_KEYS, describeInvitation, explainNoReview, liveLegend } from '../../../text/terminal/live.ts';
import { scroll, type KeyPress } from '../../terminal/keyboard.ts';
import { FRAME_HEIGHT, PAGE_HEIGHT, type Message } from '../../terminal/page.ts';
import { openHelp } from '../../terminal/reader.ts';
import type { Scene, Stage } from '../../terminal/stage.ts';
import { offerToCopy } from '../ending/copy.ts';
import { refuse, say, type KeyAction, type Navigation } from '../game-view.ts';
import { drawMatch, PANEL_TRIM } from './drawing.ts';

const PLAYERS_SHOWN = PAGE_HEIGHT - FRAME_HEIGHT - PANEL_TRIM;

function newsMessage(view: LiveView): Message | null {
  const { news } = view;
  if (news.kind === 'refused') return refuse(explainLive(news.refusal, view));
  // The screen itself shows a result, and a move as it is typed.
  const isShown = news.kind !== 'played' || ['ended', 'keyed', 'drafted'].includes(news.events.at(-1)!.type);
  return isShown ? null : say(announceLive(news.events, view));
}

function messagesFor(view: LiveView, note: Message | null): Message[] {
  const { match, trouble, isLost } = view;
  if (isLost) return [refuse(explainLive(trouble!))];
  if (!match || describeConnection(view)) return [{ text: describeConnection(view), tone: match ? 'bad' : 'plain' }];
  const prompt: Message = { text: promptLive(view), tone: 'plain' };
  if (match.phase !== 'over') return [...(note ? [note] : []), prompt];
  const tone = match.last?.outcome === 'won' ? 'good' : 'plain';
  return note?.tone === 'bad' ? [note, prompt] : [{ text: describeEnding(match, view), tone }, note ?? prompt];
}

export function liveScene(stage: Stage, navigation: Navigation, live: LiveController): Scene {
  let note: { readonly message: Message | void; readonly news: object } | undefined;
  let top = 0;
  const send = (action: LiveAction): void => void live.send(action);

  const view = (): LiveView => liveSeenBy(live.view(), navigation.notation);

  function help(): void {
    const shown = view();
    const { match, board } = shown;
    if (!match) return;
    // The Cartridge's last rule is about its switches, which a match has not.
    const rules =
      match.game === 'party'
        ? [board ? introduceClassic(board) : '', messages.partyRules()]
        : cartridgeHelp(match.game).rules.slice(0, 3);
    openHelp(stage, { title: titleMatch(match), rules, keys: liveLegend(shown) });
  }

  function review(): Message | void {
    const shown = live.view();
    return shown.finished ? navigation.review(shown.finished) : refuse(explainNoReview(shown));
  }

  const keys = new Map<string, KeyAction>([
    ...COMMANDS.map((type): [string, KeyAction] => [
      COMMAND_KEYS[type].toLowerCase(),
      () => send({ type: 'move', move: { type }, asksFirst: live.view().commands.includes(type) }),
    ]),
    ['i', review],
    ['l', () => offerToCopy(stage, messages.inviteTitle(), describeInvitation(live.view().invitation))],
    ['?', help],
    ['q', () => stage.quit()],
  ]);

  function press({ name, mayBeKeyRepeat }: KeyPress): Message | void {
    if (keys.has(name)) return keys.get(name)!();
    const { match, television, board } = live.view();
    if (name === 'pageup' || name === 'pagedown') {
      top = scroll(top, name, PLAYERS_SHOWN, match ? countPlayers(match) : 0);
      return;
    }
    // The second of a double press must not wipe the answer to the first.
    if (mayBeKeyRepeat && (name === 'enter' || name === '#' || match?.phase === 'over')) return;
    const input = board && inputForKey(name, board);
    const pressed = keysOf((television && inputsForKey(name, television)) ?? []);
    if (isEdit(input)) send({ type: 'edit', input });
    else if (pressed.length > 0) send({ type: 'press', keys: pressed });
    else return refuse(unusedKey());
  }

  return {
    controller: live,
    page() {
      const shown = view();
      const { match, invitation, news } = shown;
      // Another player's move takes the place of what the last key said.
      const own = note?.news === news ? note.message : undefined;
      return {
        title: messages.title({ title: match ? titleMatch(match) : '', code: invitation.code }),
        messages: messagesFor(shown, own ?? newsMessage(shown)),
        question: shown.confirmation && { text: askLive(shown), reply: send },
        legend: liveLegend(shown),
        drawBody: (canvas, isFlashOn) => drawMatch(canvas, shown, navigation.notation, top, isFlashOn),
      };
    },
    onKey(key) {
      const message = press(key);
      note = { message, news: live.view().news };
    },
  };
}
