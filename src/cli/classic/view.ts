import { DEFAULT_GUESSES } from '../../games/classic/game.ts';
import type { ClassicScreen } from '../../games/classic/screen.ts';
import { inputForKey } from '../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../games/classic/types.ts';
import { isUnderWay, type ClassicRules, type ClassicSession } from '../../play/classic-session.ts';
import { LEVEL_NAMES, levelOf, LEVELS } from '../../rules/board.ts';
import { colorsOf } from '../../rules/code.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { announceClassic, describeOpening, describeResult, explainClassic } from '../../text/classic.ts';
import * as text from '../../text/terminal-classic.ts';
import { RESUMED, UNUSED_KEY } from '../../text/terminal.ts';
import type { Canvas } from '../terminal/canvas.ts';
import { openHelp } from '../terminal/help.ts';
import type { KeyPress } from '../terminal/keyboard.ts';
import { openMenu } from '../terminal/menu.ts';
import type { Message } from '../terminal/page.ts';
import { ask } from '../terminal/question.ts';
import type { Stage, View } from '../terminal/view.ts';
import { fitRows, restingScroll } from './board.ts';
import { drawTable } from './table.ts';

const ROWS_PER_PAGE = 8;

function messagesFor(screen: ClassicScreen, news: Message | null): Message[] {
  const prompt: Message = { text: text.promptClassic(screen), tone: 'plain' };
  if (screen.status === 'playing') return [news ?? { text: describeOpening(screen), tone: 'news' }, prompt];
  return [{ text: describeResult(screen), tone: screen.status === 'won' ? 'good' : 'bad' }, prompt];
}

export function classicView(stage: Stage, session: ClassicSession): View {
  let news: Message | null = isUnderWay(session.screen()) ? { text: RESUMED, tone: 'news' } : null;
  /** Rows that the player has scrolled up from the row in play. */
  let scrolled = 0;

  function refuse(reason: string): void {
    news = { text: reason, tone: 'bad' };
  }

  function send(input: ClassicInput, mayBeHeld = false): void {
    const outcome = session.send(input);
    scrolled = 0;
    if (outcome.ok) news = { text: announceClassic(outcome.value, session.screen()), tone: 'news' };
    // A second Enter must not talk over the answer that the first one earned.
    else if (!mayBeHeld || input.type !== 'guess') refuse(explainClassic(outcome.error));
  }

  function newGame(rules?: ClassicRules): void {
    const deal = (): void => {
      session.newGame(rules);
      [news, scrolled] = [null, 0];
    };
    if (isUnderWay(session.screen())) ask(stage, view, text.GIVE_UP_GAME, deal);
    else deal();
  }

  function chooseLevel(): void {
    openMenu(stage, {
      title: text.LEVEL_MENU_TITLE,
      columns: [LEVEL_NAMES.map(text.describeLevel)],
      current: LEVEL_NAMES.indexOf(levelOf(session.screen().board) ?? 'beginner') + 1,
      onChoose: (number) => newGame({ board: LEVELS[LEVEL_NAMES[number - 1]!], guesses: DEFAULT_GUESSES }),
    });
  }

  const commands = new Map<string, () => void>([
    ['n', () => newGame()],
    ['l', chooseLevel],
    ['?', () => openHelp(stage, text.CLASSIC_HELP)],
    ['q', () => stage.quit()],
    ['pageup', () => (scrolled += ROWS_PER_PAGE)],
    ['pagedown', () => (scrolled -= ROWS_PER_PAGE)],
  ]);

  function onKey({ name, mayBeHeld }: KeyPress): void {
    session.refresh();
    const command = commands.get(name);
    if (command) return command();
    const input = inputForKey(name, session.screen());
    if (input) send(input, mayBeHeld);
    else if (name !== 'escape') refuse(UNUSED_KEY);
  }

  /** A pasted code fills the row, and waits for Enter like a typed one. */
  function onPaste(pasted: string): void {
    session.refresh();
    const code = parseCode(pasted, session.screen().board);
    if (!code.ok) return refuse(explainClassic(code.error));
    colorsOf(code.value).forEach((color, index) => send({ type: 'paint', place: index + 1, color }));
    news = { text: text.describePasted(code.value), tone: 'news' };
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
      return {
        title: text.CLASSIC_TITLE,
        messages: messagesFor(screen, news),
        legend: text.classicLegend(screen),
        bodyHeight: (offered) => fitRows(screen.limit, offered).height,
        drawBody,
      };
    },
    onKey,
    onPaste,
    setInView: (isInView) => session.setInView(isInView),
  };
  return view;
}
