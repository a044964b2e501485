import type { VNode } from 'preact';
import type { CalendarView } from '../../../play/calendar.ts';
import type { TodaysPuzzle } from '../../../play/puzzles/progress.ts';
import { formatDate } from '../../../text/dates.ts';
import { describeDay, nameDay } from '../../../text/days.ts';
import * as days from '../../../text/messages/days.ts';
import * as messages from '../../../text/messages/home.ts';
import { Icon } from '../../ui/icon.tsx';
import { DaySign, labelDay, Standing } from '../daily/day-sign.tsx';
import './today.css';

export function Today({ view, puzzle }: { view: CalendarView; puzzle: TodaysPuzzle }): VNode {
  const { today, openYesterday, recent } = view;
  const status = today.status === 'under-way' ? 'underWay' : today.status;
  const isOver = status === 'won' || status === 'lost';
  return (
    <section class="today" aria-labelledby="today">
      <header>
        <h2 id="today">{messages.today()}</h2>
        <p>
          <b>{nameDay(today)}</b> <span>{formatDate(today.date, 'dayOfWeek')}</span>
        </p>
      </header>
      <p class="today-result">{status === 'unplayed' ? messages.todayPitch() : describeDay(today)}</p>
      <ol aria-label={messages.lastWeek()}>
        {recent.map((day) => (
          <li key={day.date}>
            <span aria-hidden="true">{formatDate(day.date, 'shortWeekday')}</span>
            <DaySign {...day} />
            <span class="visually-hidden">{labelDay(day)}</span>
          </li>
        ))}
      </ol>
      <Standing {...view} />
      <div class="today-actions">
        <a class={isOver ? 'button' : 'button primary'} href="#/daily">
          {messages.playToday({ status })}
        </a>
        <a class="button" href="#/calendar">
          <Icon name="calendar" /> {days.calendar()}
        </a>
        <a class="button yesterday" href="#/puzzles?daily">
          {messages.dailyPuzzle()} <small>{messages.dailyPuzzleState(puzzle)}</small>
        </a>
        {openYesterday && (
          <a class={`button yesterday ${isOver ? 'primary' : ''}`} href={`#/daily?date=${openYesterday.date}`}>
            {messages.finishYesterday()} <small>{messages.untilMidnight()}</small>
          </a>
        )}
      </div>
    </section>
  );
}
