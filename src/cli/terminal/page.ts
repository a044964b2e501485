import type { ReplyAction } from '../../play/controller.ts';
import { describeTooSmall, type Legend } from '../../text/terminal/frame.ts';
import * as frameMessages from '../../text/messages/terminal-frame.ts';
import { paint, type Canvas } from './canvas.ts';
import type { Look } from './look.ts';
import { fill, wrap } from './shapes.ts';
import { BAD, COACH, GOOD, HEADING, LIT, PLASTIC, STRONG, type Style } from './style.ts';

export const PAGE_WIDTH = 80;
export const PAGE_HEIGHT = 24;

/** The title bar, two lines of messages and two of legend. */
export const FRAME_HEIGHT = 5;

const MESSAGE_LINES = 2;
export const MESSAGE_WIDTH = PAGE_WIDTH - 4;

const TONES = { plain: {}, news: STRONG, good: GOOD, bad: BAD, question: LIT, coach: COACH } satisfies Record<
  string,
  Style
>;

export interface Message {
  readonly text: string;
  readonly tone: keyof typeof TONES;
}

/** All that a scene shows. */
export interface Page {
  readonly title: string;
  /** They share two lines. If they do not fit, news gives way, and then the last. One alone may grow upward. */
  readonly messages: readonly Message[];
  /** The controller's confirmation. It is asked in place of the messages, and only Y says yes. */
  readonly question?: { readonly text: string; readonly reply: (action: ReplyAction) => void } | null;
  readonly legend: Legend;
  /** For a body that can use a taller window: how many of the lines on offer it takes. */
  readonly bodyHeight?: (offered: number) => number;
  /** `isFlashOn` alternates twice a second. */
  readonly drawBody: (canvas: Canvas, isFlashOn: boolean) => void;
}

function pageHeight({ bodyHeight }: Page, windowHeight: number): number {
  return Math.max(PAGE_HEIGHT, (bodyHeight?.(windowHeight - FRAME_HEIGHT) ?? 0) + FRAME_HEIGHT);
}

/** How many of the body's last lines a message covers, when it stands alone. */
export function linesOverBody(message: string): number {
  return Math.max(0, wrap(message, MESSAGE_WIDTH).length - MESSAGE_LINES);
}

function fitMessages(messages: readonly Message[], width: number, height: number): Message[] {
  const lines = messages.flatMap(({ text, tone }) => wrap(text, width).map((line) => ({ text: line, tone })));
  if (lines.length <= height || messages.length === 1) return lines;
  const news = messages.findIndex(({ tone }) => tone === 'news');
  return fitMessages(messages.toSpliced(news >= 0 ? news : messages.length - 1, 1), width, height);
}

function drawMessages(canvas: Canvas, messages: readonly Message[]): void {
  const lines = fitMessages(messages, MESSAGE_WIDTH, MESSAGE_LINES);
  // A lone line stands low, where the prompt always is.
  const top = canvas.height - lines.length;
  lines.forEach(({ text, tone }, n) => {
    canvas.erase(top + n);
    canvas.put(0, top + n, ` ${text} `.padEnd(tone === 'coach' ? canvas.width : 0), TONES[tone]);
  });
}

function drawLegend(canvas: Canvas, legend: Legend): void {
  let [x, y] = [0, 0];
  for (const [key, meaning] of legend) {
    if (x + key.length + meaning.length + 1 > canvas.width) [x, y] = [0, y + 1];
    x = canvas.put(x, y, key, HEADING);
    x = canvas.put(x, y, ` ${meaning}`) + 3;
  }
}

function drawPage(canvas: Canvas, page: Page, isFlashOn: boolean): void {
  const band = (y: number, height: number): Canvas => canvas.part({ x: 1, y, width: canvas.width - 2, height });
  const bar = band(0, 1);
  fill(bar, PLASTIC);
  bar.put(bar.put(0, 0, ` ${frameMessages.banner()} `, LIT) + 1, 0, page.title, STRONG);
  page.drawBody(band(1, canvas.height - FRAME_HEIGHT), isFlashOn);
  drawMessages(band(0, canvas.height - 2), page.messages);
  const foot = band(canvas.height - 2, 2);
  fill(foot, PLASTIC);
  drawLegend(foot.part({ x: 1, y: 0, width: foot.width - 2, height: 2 }), page.legend);
}

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export function fitsPage({ columns, rows }: WindowSize): boolean {
  return columns >= PAGE_WIDTH && rows >= PAGE_HEIGHT;
}

function pageLines(page: Page, { columns, rows }: WindowSize, look: Look, isFlashOn: boolean): string[] {
  const margin = ' '.repeat(Math.floor((columns - PAGE_WIDTH) / 2));
  const lines = paint(PAGE_WIDTH, pageHeight(page, rows), look, (canvas) => drawPage(canvas, page, isFlashOn));
  return lines.map((line) => margin + line);
}

/** One line for each row of the window: the page in its middle columns, or a plea for more room. */
export function windowLines(page: Page, size: WindowSize, look: Look, isFlashOn: boolean): string[] {
  const lines = fitsPage(size)
    ? pageLines(page, size, look, isFlashOn)
    : wrap(describeTooSmall(size, { columns: PAGE_WIDTH, rows: PAGE_HEIGHT }), Math.max(1, size.columns - 1));
  return Array.from({ length: size.rows }, (_, y) => lines[y] ?? '');
}
