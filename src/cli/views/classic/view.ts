import { inputForKey } from '../../../games/classic/shortcuts.ts';
import type { ClassicAction, ClassicController, ClassicView } from '../../../play/classic.ts';
import type { DailyController } from '../../../play/daily.ts';
import { viewSeenBy } from '../../../play/seen-by.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { announceClassic, introduceClassic, describeResult } from '../../../text/classic.ts';
import { explainFailure } from '../../../text/failures.ts';
import { colorNames } from '../../../text/format.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as messages from '../../../text/messages/terminal-classic.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import * as text from '../../../text/terminal/classic.ts';
import { hintLegend, titleHelped } from '../../../text/terminal/coach.ts';
import { titleDay } from '../../../text/terminal/daily.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import { MESSAGE_WIDTH, type Message } from '../../terminal/page.ts';
import { openHelp } from '../../terminal/reader.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';
import { hintMessage, refuse, say, type KeyAction, type Navigation } from '../game-view.ts';
import { fitRows, restingScroll } from './board.ts';
import { chooseRules } from './levels.ts';
import { drawTable } from './table.ts';

const ROWS_PER_PAGE = 8;

function newsMessage({ news, screen, mode }: ClassicView): Message {
  if (news.kind === 'refused') return refuse(text.explainClassicKey(news.refusal, screen.notation));
  if (news.kind === 'played') return say(announceClassic(news.events, screen));
  if (news.kind === 'none') return say('');
  if (screen.rows.length === 0) return say(introduceClassic(screen));
  return say(mode === 'replay' ? messages.replayNote() : frameMessages.resumed());
}

function messagesFor(shown: ClassicView, news: Message): Message[] {
  const { screen, hint, failure } = shown;
  const prompt: Message = { text: text.promptClassic(shown), tone: 'plain' };
  if (screen.waiting) return failure ? [refuse(explainFailure(failure)), prompt] : [prompt];
  if (screen.status === 'playing') {
    if (hint && news.tone !== 'bad') return [hintMessage(hint, screen.notation)];
    // Unusual rules take both lines, and matter more than a prompt that the legend repeats.
    const isLongOpening = shown.news.kind === 'opened' && news.text.length > MESSAGE_WIDTH;
    return isLongOpening ? [news] : [news, prompt];
  }
  const result: Message = { text: describeResult(screen), tone: screen.status === 'won' ? 'good' : 'bad' };
  return [result, news.tone === 'bad' ? news : prompt];
}

export function classicScene(
  stage: Stage,
  navigation: Navigation,
  game: ClassicController,
  title = messages.title(),
): Scene {
  let note: Message | void;
  /** Rows that the player has scrolled up from the row in play. */
  let scrolled = 0;

  const seen = (): ClassicView => viewSeenBy(game.view(), navigation.notation);

  function send(action: ClassicAction): void {
    scrolled = 0;
    game.send(action);
  }

  function chooseLevel(): Message | void {
    const { mode, screen } = game.view();
    if (mode !== 'free') return refuse(text.explainClassicKey({ code: 'only-one-game' }));
    chooseRules(stage, screen, (rules) => send({ type: 'new-game', rules }));
  }

  function consultCoach(): void {
    const { finished } = game.view();
    if (finished) navigation.review(finished);
    else send({ type: 'hint' });
  }

  function escape(): void {
    const { mode, hint } = game.view();
    if (mode === 'replay' && !hint) stage.close();
    else game.send({ type: 'close-hint' });
  }

  const keys = new Map<string, KeyAction>([
    ['n', () => send({ type: 'new-game' })],
    ['l', chooseLevel],
    ['i', consultCoach],
    ['tab', () => send({ type: 'use-hint' })],
    ['escape', escape],
    ['s', () => refuse(text.explainShareWhenOver())],
    ['p', () => navigation.statistics()],
    ['?', () => openHelp(stage, text.classicHelp(seen()))],
    ['q', () => stage.quit()],
    ['pageup', () => void (scrolled += ROWS_PER_PAGE)],
    ['pagedown', () => void (scrolled -= ROWS_PER_PAGE)],
  ]);

  function press({ name, mayBeKeyRepeat }: KeyPress): Message | void {
    // A second N would pass over one of a seed's secrets.
    if (name === 'n' && mayBeKeyRepeat) return;
    if (name === 'w' && game.view().hint?.offersWhy) return send({ type: 'hint', why: true });
    if (keys.has(name)) return keys.get(name)!();
    const input = inputForKey(name, game.view().screen);
    if (!input) return refuse(frameMessages.unusedKey());
    send({ type: 'move', input, mayBeKeyRepeat: mayBeKeyRepeat && name === 'enter' });
  }

  /** A pasted code fills the row, and waits for Enter like a typed one. */
  function paste(pasted: string): Message | void {
    const { board, notation } = seen().screen;
    const code = parseCode(pasted, board, notation);
    if (!code.ok) return refuse(explainInput(code.error, notation));
    send({ type: 'set-row', code: code.value });
    if (game.view().news.kind === 'played')
      return say(messages.pasted({ colorNames: colorNames(code.value, notation) }));
  }

  function drawBody(canvas: Canvas, { screen, elapsed }: ClassicView): void {
    const { count } = fitRows(screen.limit, canvas.height);
    const resting = restingScroll(screen, count);
    // Only here is the window's height known, and with it how far the rows can scroll.
    scrolled = Math.max(-resting, Math.min(scrolled, screen.limit - count - resting));
    drawTable(canvas, screen, elapsed, resting + scrolled);
  }

  return {
    controller: game,
    page() {
      const shown = seen();
      return {
        title: titleHelped(title, shown.isHelped),
        messages: messagesFor(shown, note ?? newsMessage(shown)),
        question: shown.confirmation && { text: text.askClassic(shown.confirmation), reply: send },
        legend: shown.hint ? hintLegend(shown.hint, shown.isHelped) : text.classicLegend(shown),
        bodyHeight: (offered) => fitRows(shown.screen.limit, offered).height,
        drawBody: (canvas) => drawBody(canvas, shown),
      };
    },
    onKey: (key) => void (note = press(key)),
    onPaste: (pasted) => void (note = paste(pasted)),
  };
}

/** Classic's board, where N goes to the other day and D to the calendar. */
export function dailyScene(stage: Stage, navigation: Navigation, daily: DailyController): Scene {
  const board = classicScene(stage, navigation, daily);

  return {
    ...board,
    page() {
      const shown = daily.view();
      return { ...board.page(), title: titleHelped(titleDay(shown), shown.isHelped) };
    },
    onKey(key) {
      if (key.name === 'n' && !key.mayBeKeyRepeat && daily.view().otherDay) daily.send({ type: 'open-other-day' });
      else if (key.name === 'd')
        navigation.calendar(daily.view().date, (date) => daily.send({ type: 'open-day', date }));
      else board.onKey(key);
    },
  };
}
