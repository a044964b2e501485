import type { CalendarView, Day } from '../../play/calendar.ts';
import type { DailyView } from '../../play/daily.ts';
import { formatDate } from '../dates.ts';
import { describeDay, nameDay } from '../days.ts';
import * as messages from '../messages/terminal-daily.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { backAndQuit, type Legend } from './frame.ts';

export function titleDay(view: DailyView): string {
  const day = view.isLate ? 'late' : view.isToday ? 'today' : 'earlier';
  return messages.title({ day, name: nameDay(view), date: view.date });
}

export function tellDay(day: Day): string {
  return messages.dayStatus({ name: nameDay(day), date: formatDate(day.date, 'full'), status: describeDay(day) });
}

export function calendarLegend({ selected: { status } }: CalendarView): Legend {
  return [
    [keys.arrows(), frame.legendMove()],
    [keys.pageUpAndDown(), messages.legendMonth()],
    ['T', messages.legendToday()],
    [keys.enter(), messages.legendOpen({ isOver: status === 'won' || status === 'lost' })],
    ...backAndQuit(true),
  ];
}
