import { GAMES, variantOf } from '../../../games/cartridge/matrix.ts';
import { isLost, type CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { chooseGame, inputsForKey } from '../../../games/cartridge/shortcuts.ts';
import type { CartridgeInput } from '../../../games/cartridge/types.ts';
import { COMPUTER_PAUSE_MS, type CartridgeSession } from '../../../play/cartridge-session.ts';
import { tidy } from '../../../rules/typed-text.ts';
import { announceCartridge, describeEnding, explainCartridge, promptCartridge } from '../../../text/cartridge.ts';
import * as text from '../../../text/terminal/cartridge.ts';
import { titleHelped } from '../../../text/terminal/coach.ts';
import { type Choice } from '../../../text/terminal/frame.ts';
import { titleBriefly } from '../../../text/cartridge-games.ts';
import * as cartridgeMessages from '../../../text/messages/terminal-cartridge.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import { openHelp } from '../../terminal/help.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import { openMenu } from '../../terminal/menu.ts';
import type { Message } from '../../terminal/page.ts';
import type { Places } from '../../terminal/places.ts';
import { ask } from '../../terminal/question.ts';
import type { SavedSettings } from '../../terminal/settings.ts';
import type { Stage, View } from '../../terminal/view.ts';
import { createCartridgeCoach } from './coach.ts';
import { drawConsole } from './console.ts';

export interface CartridgeView extends View {
  /** Selects a game and starts it, asking first if that would end a series. */
  switchTo(game: number): void;
}

/** Whether Game Select or Game Reset would throw away a move, a player's setup or a score. */
function hasSomethingToLose(screen: CartridgeScreen): boolean {
  if (screen.kind === 'select') return false;
  const variant = variantOf(screen.game);
  const isPlayerSetup = variant.kind === 'nim' ? variant.setup === 'player' : variant.mode === 'duel';
  const hasMoved = screen.kind === 'nim' && screen.lastMove !== null;
  return screen.left > 0 || screen.right > 0 || hasMoved || (isPlayerSetup && screen.phase === 'play');
}

function messagesFor(screen: CartridgeScreen, news: Message | null): Message[] {
  const prompt: Message = { text: promptCartridge(screen), tone: 'plain' };
  if (screen.kind === 'select' || screen.phase !== 'over') return [...(news ? [news] : []), prompt];
  return [{ text: describeEnding(screen), tone: isLost(screen) ? 'bad' : 'good' }, news ?? prompt];
}

function chooserColumn(kind: 'codebreaker' | 'nim'): Choice[] {
  return GAMES.flatMap((variant, index) => (variant.kind === kind ? [text.describeChoice(index + 1)] : []));
}

export function cartridgeView(
  stage: Stage,
  session: CartridgeSession,
  settings: SavedSettings,
  places: Places,
): CartridgeView {
  const shown = (): CartridgeScreen => session.screen({ maskSecret: settings.read().maskSecret });
  let news: Message | null =
    hasSomethingToLose(shown()) && shown().turn ? { text: frameMessages.resumed(), tone: 'news' } : null;
  const coach = createCartridgeCoach(session, places, {
    send: (inputs) => send(inputs),
    say: (message) => (news = message),
  });
  let isInView = false;
  let computerTimer: NodeJS.Timeout | undefined;

  function refuse(reason: string): void {
    news = { text: reason, tone: 'bad' };
  }

  /** The computer waits while the game is out of sight, so that its move is always seen. */
  function cueComputer(): void {
    if (isInView && session.computerInput()) {
      computerTimer ??= setTimeout(moveComputer, COMPUTER_PAUSE_MS);
    } else {
      clearTimeout(computerTimer);
      computerTimer = undefined;
    }
  }

  function moveComputer(): void {
    computerTimer = undefined;
    session.refresh();
    const input = session.computerInput();
    if (input) send([input]);
  }

  function send(inputs: readonly CartridgeInput[], isQuiet = false): void {
    const outcome = session.send(inputs);
    cueComputer();
    if (!outcome.ok) return isQuiet ? undefined : refuse(explainCartridge(outcome.error, shown()));
    // The screen itself shows a result, and a code as it is typed.
    const last = outcome.value.at(-1)?.type;
    const isShown = last === 'ended' || (last === 'drafted' && shown().kind === 'codebreaker');
    news = isShown ? null : { text: announceCartridge(outcome.value, shown()), tone: 'news' };
  }

  function endSeriesWith(inputs: readonly CartridgeInput[]): void {
    if (hasSomethingToLose(shown())) ask(stage, view, cartridgeMessages.askGiveUp(), () => send(inputs));
    else send(inputs);
  }

  const switchTo = (game: number): void => endSeriesWith(chooseGame(game, shown()));

  function openChooser(): void {
    const columns = [chooserColumn('codebreaker'), chooserColumn('nim')];
    openMenu(stage, { title: cartridgeMessages.chooserTitle(), columns, current: shown().game, onChoose: switchTo });
  }

  function toggleMask(): void {
    settings.change({ maskSecret: !settings.read().maskSecret });
    news = { text: cartridgeMessages.maskChanged({ isMasked: settings.read().maskSecret }), tone: 'news' };
  }

  const commands = new Map<string, () => void>([
    ['c', openChooser],
    ...coach.commands,
    ['m', toggleMask],
    ['p', () => places.statistics()],
    ['?', () => openHelp(stage, text.cartridgeHelp(shown().game))],
    ['q', () => stage.quit()],
  ]);

  function onKey({ name, mayBeHeld }: KeyPress): void {
    session.refresh();
    const command = commands.get(name);
    if (command) {
      command();
      // An undo may have taken the computer's turn away.
      return cueComputer();
    }
    const inputs = inputsForKey(name, shown());
    if (!inputs) return refuse(frameMessages.unusedKey());
    if (inputs.some(({ type }) => type === 'select' || type === 'reset')) return endSeriesWith(inputs);
    // A result stays on screen until a fresh press.
    if (mayBeHeld && shown().phase === 'over' && inputs[0]?.type === 'key') return;
    send(inputs, mayBeHeld && (name === 'enter' || name === '#'));
  }

  /** A paste is one turn at most, so that it cannot run on into the next game. */
  function onPaste(pasted: string): void {
    session.refresh();
    const tidied = tidy(pasted);
    if (!tidied.ok) return refuse(explainCartridge(tidied.error, shown()));
    const keys = tidied.value.replace(/[\s,;.-]/g, '');
    if (!/^[\d*]+#?$/.test(keys)) return refuse(cartridgeMessages.refusePaste());
    if (shown().phase === 'over') return refuse(promptCartridge(shown()));
    send([...keys].flatMap((key) => inputsForKey(key, shown()) ?? []));
  }

  const view: CartridgeView = {
    page() {
      const screen = shown();
      const hint = coach.shown();
      const { maskSecret } = settings.read();
      return {
        title: titleHelped(titleBriefly(screen.game), session.isHelped()),
        messages: hint && news?.tone !== 'bad' ? [hint.message] : messagesFor(screen, news),
        legend: hint?.legend ?? text.cartridgeLegend(screen, session.canUndo()),
        drawBody: (canvas, isFlashOn) => drawConsole(canvas, screen, maskSecret, isFlashOn, hint?.advice),
      };
    },
    onKey,
    onPaste,
    switchTo,
    setInView(next) {
      isInView = next;
      cueComputer();
    },
  };
  return view;
}
