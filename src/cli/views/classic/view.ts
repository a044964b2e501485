import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { inputForKey } from '../../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import { isUnderWay, type ClassicRules, type ClassicSession } from '../../../play/classic-session.ts';
import { classicHintRequest } from '../../../play/hint-request.ts';
import { toShared } from '../../../play/shared-games.ts';
import { colorsOf, type Code } from '../../../rules/code.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { announceClassic, describeOpening, describeResult, explainClassic } from '../../../text/classic.ts';
import * as text from '../../../text/terminal/classic.ts';
import { titleHelped } from '../../../text/terminal/coach.ts';
import { colorNames } from '../../../text/format.ts';
import * as classicMessages from '../../../text/messages/terminal-classic.ts';
import * as coachMessages from '../../../text/messages/terminal-coach.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import { createHints } from '../coach/hints.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { openHelp } from '../../terminal/help.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import type { Message } from '../../terminal/page.ts';
import type { Places } from '../../terminal/places.ts';
import { ask } from '../../terminal/question.ts';
import type { Stage, View } from '../../terminal/view.ts';
import { createAdversary } from './adversary.ts';
import { fitRows, restingScroll } from './board.ts';
import { chooseRules } from './levels.ts';
import { drawTable } from './table.ts';

const ROWS_PER_PAGE = 8;

interface ClassicSetting {
  readonly title: string;
  readonly occasion: text.Occasion;
  /** Rewords the prompt once the game is over. It has one line. */
  readonly lastWord?: (prompt: string) => string;
  /** Hears each key first, and returns true if it has acted on it. */
  readonly takeKey?: (key: string) => boolean;
}

const freePlay = (): ClassicSetting => ({ title: classicMessages.title(), occasion: 'free' });

function messagesFor(screen: ClassicScreen, news: Message | null, { occasion, lastWord }: ClassicSetting): Message[] {
  const prompt: Message = { text: text.promptClassic(screen, occasion), tone: 'plain' };
  if (screen.waiting) return [prompt];
  if (screen.status === 'playing') return [news ?? { text: describeOpening(screen), tone: 'news' }, prompt];
  const last = news?.tone === 'bad' ? news : { ...prompt, text: lastWord?.(prompt.text) ?? prompt.text };
  return [{ text: describeResult(screen), tone: screen.status === 'won' ? 'good' : 'bad' }, last];
}

export function classicView(stage: Stage, session: ClassicSession, places: Places, setting = freePlay()): View {
  const { occasion } = setting;
  const hints = createHints(session, () => classicHintRequest(session.screen()));
  const cueAdversary = createAdversary(session, (answer) => send({ type: 'answer', ...answer }));
  const greeting = occasion === 'replay' ? classicMessages.replayNote() : frameMessages.resumed();
  let news: Message | null = isUnderWay(session.screen()) ? { text: greeting, tone: 'news' } : null;
  /** Rows that the player has scrolled up from the row in play. */
  let scrolled = 0;

  function refuse(reason: string): void {
    news = { text: reason, tone: 'bad' };
  }

  function send(input: ClassicInput, mayBeHeld = false): void {
    const outcome = session.send(input);
    scrolled = 0;
    cueAdversary();
    if (outcome.ok) news = { text: announceClassic(outcome.value, session.screen()), tone: 'news' };
    // A second Enter must not talk over the answer that the first one earned.
    else if (!mayBeHeld || input.type !== 'guess') refuse(explainClassic(outcome.error));
  }

  function newGame(rules?: ClassicRules): void {
    const deal = (): void => {
      if (occasion === 'replay') session.restart();
      else session.newGame(rules);
      [news, scrolled] = [null, 0];
    };
    if (isUnderWay(session.screen())) ask(stage, view, classicMessages.askGiveUp(), deal);
    else deal();
  }

  function fillRow(code: Code): void {
    colorsOf(code).forEach((color, index) => send({ type: 'paint', place: index + 1, color }));
  }

  function consultCoach(): void {
    const finished = session.finished();
    if (finished) places.review(finished);
    else if (hints.next()) news = { text: '', tone: 'news' };
  }

  function takeSuggestion(): void {
    const guess = hints.shown()?.guess;
    if (guess) fillRow(guess);
    else refuse(coachMessages.refuseNoSuggestion());
  }

  function share(): void {
    const finished = session.finished();
    const shared = finished && toShared(finished);
    if (shared) places.share(shared);
    else refuse(text.explainShareWhenOver());
  }

  function escape(): void {
    if (occasion === 'replay' && !hints.shown()) stage.close();
    hints.close();
  }

  const commands = new Map<string, () => void>([
    ['n', () => (occasion === 'free' || occasion === 'replay' ? newGame() : refuse(text.explainOnlyOneGame()))],
    [
      'l',
      () => (occasion === 'free' ? chooseRules(stage, session.screen(), newGame) : refuse(text.explainOnlyOneGame())),
    ],
    ['i', consultCoach],
    ['tab', takeSuggestion],
    ['escape', escape],
    ['s', share],
    ['p', () => places.statistics()],
    ['?', () => openHelp(stage, text.classicHelp())],
    ['q', () => stage.quit()],
    ['pageup', () => (scrolled += ROWS_PER_PAGE)],
    ['pagedown', () => (scrolled -= ROWS_PER_PAGE)],
  ]);

  function onKey({ name, mayBeHeld }: KeyPress): void {
    session.refresh();
    cueAdversary();
    if (setting.takeKey?.(name)) return;
    const command = commands.get(name);
    if (command) return command();
    const input = inputForKey(name, session.screen());
    if (input) send(input, mayBeHeld);
    else refuse(frameMessages.unusedKey());
  }

  /** A pasted code fills the row, and waits for Enter like a typed one. */
  function onPaste(pasted: string): void {
    session.refresh();
    const code = parseCode(pasted, session.screen().board);
    if (!code.ok) return refuse(explainClassic(code.error));
    fillRow(code.value);
    if (news?.tone !== 'bad')
      news = { text: classicMessages.pasted({ colorNames: colorNames(code.value) }), tone: 'news' };
  }

  function drawBody(canvas: Canvas): void {
    const screen = session.screen();
    const { count } = fitRows(screen.limit, canvas.height);
    const resting = restingScroll(screen, count);
    // Only here is the window's height known, and with it how far the rows can scroll.
    scrolled = Math.max(-resting, Math.min(scrolled, screen.limit - count - resting));
    drawTable(canvas, screen, session.elapsed(), resting + scrolled);
  }

  const view: View = {
    page() {
      const screen = session.screen();
      const hint = hints.shown();
      return {
        title: titleHelped(setting.title, session.isHelped()),
        messages: hint && news?.tone !== 'bad' ? [hint.message] : messagesFor(screen, news, setting),
        legend: hint?.legend ?? text.classicLegend(screen, occasion, session.isHelped()),
        bodyHeight: (offered) => fitRows(screen.limit, offered).height,
        drawBody,
      };
    },
    onKey,
    onPaste,
    setInView: (isInView) => session.setInView(isInView),
  };
  cueAdversary();
  return view;
}
