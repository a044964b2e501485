import { GAMES } from '../../../games/cartridge/matrix.ts';
import { isLost } from '../../../games/cartridge/screen.ts';
import { inputsForKey } from '../../../games/cartridge/shortcuts.ts';
import type { CartridgeAction, CartridgeController, CartridgeView } from '../../../play/cartridge.ts';
import type { SettingsController } from '../../../play/settings.ts';
import { toShared } from '../../../play/shared-games.ts';
import { NUMBERS } from '../../../rules/notation.ts';
import { tidy } from '../../../rules/typed-text.ts';
import { titleBriefly } from '../../../text/cartridge-games.ts';
import { announceCartridge, describeEnding, promptCartridge } from '../../../text/cartridge.ts';
import { describeNimAdvice } from '../../../text/coach-nim.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-cartridge.ts';
import { replayNote } from '../../../text/messages/terminal-classic.ts';
import * as coachMessages from '../../../text/messages/terminal-coach.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import * as text from '../../../text/terminal/cartridge.ts';
import { hintLegend, titleHelped, tutorLegend } from '../../../text/terminal/coach.ts';
import type { Choice, Legend } from '../../../text/terminal/frame.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import { openMenu } from '../../terminal/menu.ts';
import type { Message } from '../../terminal/page.ts';
import { openHelp } from '../../terminal/reader.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';
import { hintMessage, refuse, say, type KeyAction, type Navigation } from '../game-view.ts';
import { drawConsole } from './console.ts';

function newsMessage({ news, screen, hasProgress, isReplay }: CartridgeView): Message | null {
  if (news.kind === 'refused') return refuse(text.explainCartridgeKey(news.refusal, screen));
  if (news.kind === 'opened' && isReplay && screen.turn) return say(replayNote());
  if (news.kind === 'opened' && hasProgress && screen.turn) return say(frameMessages.resumed());
  if (news.kind !== 'played') return null;
  // The screen itself shows a result, and a code as it is typed.
  const last = news.events.at(-1)?.type;
  const isShown = last === 'ended' || (last === 'drafted' && screen.kind === 'codebreaker');
  return isShown ? null : say(announceCartridge(news.events, screen));
}

function messagesFor({ screen, hint, tutor, isReplay }: CartridgeView, news: Message | null): Message[] {
  if (hint && news?.tone !== 'bad') return [hintMessage(hint, NUMBERS)];
  if (tutor && news?.tone !== 'bad') {
    // The tutor's panel shows the first reason, so only a second one goes here.
    const { verdict, sum, ending } = describeNimAdvice(tutor);
    return [{ text: sentences(verdict, sum && ending), tone: 'coach' }];
  }
  const prompt: Message = { text: promptCartridge(screen, { isReplay }), tone: 'plain' };
  if (screen.kind === 'select' || screen.phase !== 'over') return [...(news ? [news] : []), prompt];
  return [{ text: describeEnding(screen), tone: isLost(screen) ? 'bad' : 'good' }, news ?? prompt];
}

function legendFor({ screen, hint, tutor, canUndo, isHelped, isReplay }: CartridgeView): Legend {
  if (hint) return hintLegend(hint, isHelped);
  return tutor ? tutorLegend(tutor.winning) : text.cartridgeLegend(screen, canUndo, isReplay);
}

function chooserColumn(kind: 'codebreaker' | 'nim'): Choice[] {
  return GAMES.flatMap((variant, index) => (variant.kind === kind ? [text.describeChoice(index + 1)] : []));
}

export function cartridgeScene(
  stage: Stage,
  navigation: Navigation,
  cartridge: CartridgeController,
  settings: SettingsController,
): Scene {
  let note: Message | void;
  const send = (action: CartridgeAction): void => void cartridge.send(action);

  function openChooser(): void {
    openMenu(stage, {
      title: messages.chooserTitle(),
      columns: [chooserColumn('codebreaker'), chooserColumn('nim')],
      labelWidth: 17,
      current: cartridge.view().screen.game,
      onChoose: (game) => send({ type: 'choose-game', game }),
    });
  }

  function toggleMask(): Message {
    const maskSecret = !settings.view().maskSecret;
    settings.send({ type: 'change', to: { maskSecret } });
    return say(messages.maskChanged({ isMasked: maskSecret }));
  }

  function consultCoach(): void {
    const { finished } = cartridge.view();
    if (finished) navigation.review(finished);
    else send({ type: 'hint' });
  }

  function goBack(): void {
    const { isReplay, hint } = cartridge.view();
    if (isReplay && !hint) stage.close();
    else send({ type: 'close-hint' });
  }

  function share(): Message | void {
    const { finished } = cartridge.view();
    const shared = finished && toShared(finished);
    return shared ? navigation.share(shared) : refuse(coachMessages.refuseShare());
  }

  const keys = new Map<string, KeyAction>([
    ['c', openChooser],
    ['i', consultCoach],
    ['tab', () => send({ type: 'use-hint' })],
    ['escape', goBack],
    ['u', () => send({ type: 'undo' })],
    ['s', share],
    ['m', toggleMask],
    ['p', () => navigation.statistics()],
    ['?', () => openHelp(stage, text.cartridgeHelp(cartridge.view().screen.game))],
    ['q', () => stage.quit()],
  ]);

  function press({ name, mayBeKeyRepeat }: KeyPress): Message | void {
    // Which keypad the key is on depends on what another terminal may have played.
    send({ type: 'refresh' });
    if (name === 'w' && cartridge.view().hint?.offersWhy) return send({ type: 'hint', why: true });
    if (keys.has(name)) return keys.get(name)!();
    const { screen } = cartridge.view();
    const inputs = inputsForKey(name, screen);
    if (!inputs) return refuse(frameMessages.unusedKey());
    // A result stays on screen until a fresh press.
    if (mayBeKeyRepeat && screen.phase === 'over' && inputs[0]?.type === 'key') return;
    send({
      type: 'press',
      inputs,
      asksFirst: true,
      mayBeKeyRepeat: mayBeKeyRepeat && (name === 'enter' || name === '#'),
    });
  }

  /** A paste is one turn at most, so that it cannot run on into the next game. */
  function paste(pasted: string): Message | void {
    send({ type: 'refresh' });
    const { screen } = cartridge.view();
    const tidied = tidy(pasted);
    if (!tidied.ok) return refuse(text.explainCartridgeKey(tidied.error, screen));
    const typed = tidied.value.replace(/[\s,;.-]/g, '');
    if (!/^[\d*]+#?$/.test(typed)) return refuse(messages.refusePaste());
    if (screen.phase === 'over') return refuse(promptCartridge(screen));
    send({ type: 'press', inputs: [...typed].flatMap((key) => inputsForKey(key, screen) ?? []) });
  }

  return {
    controller: cartridge,
    page() {
      const shown = cartridge.view();
      const { screen, isReplay } = shown;
      return {
        title: titleHelped(
          isReplay ? messages.replayTitle({ title: titleBriefly(screen.game) }) : titleBriefly(screen.game),
          shown.isHelped,
        ),
        messages: messagesFor(shown, note ?? newsMessage(shown)),
        question: shown.confirmation && { text: messages.askGiveUp(), reply: send },
        legend: legendFor(shown),
        drawBody: (canvas, isFlashOn) => drawConsole(canvas, shown, settings.view().maskSecret, isFlashOn),
      };
    },
    onKey: (key) => void (note = press(key)),
    onPaste: (pasted) => void (note = paste(pasted)),
  };
}
