// A month of daily codes. Each day's sign tells how it stands, so that color only repeats it.
import { moveForKey, type CalendarController, type CalendarView, type Day } from '../../../play/calendar.ts';
import { formatDate, sampleWeek } from '../../../text/dates.ts';
import { describeStreak, describeWait } from '../../../text/days.ts';
import * as days from '../../../text/messages/days.ts';
import * as messages from '../../../text/messages/terminal-daily.ts';
import { calendarLegend, tellDay } from '../../../text/terminal/daily.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, putCentered, putWrapped } from '../../terminal/shapes.ts';
import type { Scene, Stage } from '../../terminal/stage.ts';
import { BAR, FAINT, GAIN, HEADING, LIT, LOSS, PLASTIC, STRONG, type Style } from '../../terminal/style.ts';
import { say } from '../game-view.ts';

const CELL_WIDTH = 7;
const MONTH_WIDTH = 7 * CELL_WIDTH + 2;

const INKS: Record<Day['status'], Style> = { won: GAIN, lost: LOSS, 'under-way': BAR, unplayed: FAINT, 'to-come': {} };

function signOf({ status, guesses, isLate }: Pick<Day, 'status' | 'guesses' | 'isLate'>): string {
  const sign = { won: `●${guesses}`, lost: '×', 'under-way': '▸', unplayed: '·', 'to-come': '' }[status];
  return isLate && guesses > 0 ? `(${sign})` : sign;
}

function drawMonth(panel: Canvas, { weeks, selected, today }: CalendarView): void {
  const cell = (column: number, y: number): Canvas =>
    panel.part({ x: column * CELL_WIDTH, y, width: CELL_WIDTH, height: 2 });
  putCentered(panel, 0, formatDate(selected.date, 'month'), HEADING);
  sampleWeek().forEach((date, column) => putCentered(cell(column, 2), 0, formatDate(date, 'shortWeekday'), FAINT));
  for (const [row, week] of weeks.entries()) {
    for (const [column, day] of week.entries()) {
      if (!day) continue;
      const box = cell(column, 4 + 2 * row);
      const number = String(Number(day.date.slice(8))).padStart(2);
      const style = day.date === today.date ? HEADING : day.status === 'to-come' ? FAINT : STRONG;
      if (day.date === selected.date) box.put(1, 0, `[${number} ]`, LIT);
      else box.put(2, 0, number, style);
      box.put(3 - Math.floor(signOf(day).length / 2), 1, signOf(day), INKS[day.status]);
    }
  }
}

function drawKey(panel: Canvas, { streak, minutesToNext, tally }: CalendarView): void {
  panel.put(1, 0, describeStreak(streak), HEADING);
  panel.put(1, 1, describeWait(minutesToNext));
  panel.put(1, 2, days.tally(tally));
  const key = [
    ['won', false, days.keyWon()],
    ['lost', false, days.keyLost()],
    ['under-way', false, days.keyUnderWay()],
    ['unplayed', false, days.keyUnplayed()],
    ['won', true, days.keyLate()],
  ] as const;
  let y = 4;
  for (const [status, isLate, meaning] of key) {
    panel.put(1, y, signOf({ status, isLate, guesses: 4 }), INKS[status]);
    y += putWrapped(panel.part({ x: 5, y, width: panel.width - 5, height: 2 }), 0, meaning);
  }
  putWrapped(panel, y + 1, days.archiveRule(), FAINT);
}

export function calendarScene(stage: Stage, calendar: CalendarController, onChoose: (date: string) => void): Scene {
  return {
    controller: calendar,
    page() {
      const view = calendar.view();
      return {
        title: messages.calendarTitle(),
        messages: [say(tellDay(view.selected))],
        legend: calendarLegend(view),
        drawBody(canvas) {
          const { width, height } = canvas;
          drawMonth(drawPanel(canvas, { x: 0, y: 0, width: MONTH_WIDTH, height }, PLASTIC), view);
          drawKey(drawPanel(canvas, { x: MONTH_WIDTH, y: 0, width: width - MONTH_WIDTH, height }, PLASTIC), view);
        },
      };
    },
    onKey({ name }) {
      const { selected, today } = calendar.view();
      const move = name === 't' ? ({ type: 'select', date: today.date } as const) : moveForKey(name);
      if (move) calendar.send(move);
      if (name === 'q') stage.quit();
      if (name === 'escape' || name === 'enter') stage.close();
      if (name === 'enter') onChoose(selected.date);
    },
  };
}
