import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveForKey, openCalendar, type CalendarController, type Day } from '../../../play/calendar.ts';
import { firstWeekday, formatDate, sampleWeek } from '../../../text/dates.ts';
import * as messages from '../../../text/messages/calendar-page.ts';
import * as days from '../../../text/messages/days.ts';
import { rewriteAddress, type PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { mirroredKey } from '../../platform/use-game-keys.ts';
import { Frame } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import './calendar.css';
import { WithDate } from './date-option.tsx';
import { DaySign, labelDay, Standing } from './day-sign.tsx';

const KEY = [
  ['won', false, days.keyWon],
  ['won', true, days.keyLate],
  ['lost', false, days.keyLost],
  ['under-way', false, days.keyUnderWay],
  ['unplayed', false, days.keyUnplayed],
] as const;

function Cell({ day, today, selected }: { day: Day | null; today: string; selected: string }): VNode {
  if (!day) return <td />;
  const { date } = day;
  const number = Number(date.slice(8));
  if (day.status === 'to-come') return <td class="to-come">{number}</td>;
  return (
    <td>
      <a
        href={date === today ? '#/daily' : `#/daily?date=${date}`}
        tabIndex={date === selected ? 0 : -1}
        aria-label={labelDay(day)}
        aria-current={date === today ? 'date' : undefined}
        // So that Back returns to this month.
        onClick={() => rewriteAddress(`#/calendar?date=${date}`)}
      >
        {number}
        <DaySign {...day} />
      </a>
    </td>
  );
}

/** One stop for Tab, within which the arrows move, as in any date picker. */
function Month({ calendar }: { calendar: CalendarController }): VNode {
  const { weeks, today, selected } = calendar.view();
  const table = useRef<HTMLTableElement>(null);
  const takesFocus = useRef(false);

  useLayoutEffect(() => {
    if (takesFocus.current) table.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
    takesFocus.current = false;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const move = moveForKey(mirroredKey(event.key));
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    takesFocus.current = true;
    calendar.send(move);
  }

  return (
    <table ref={table} role="grid" aria-labelledby="month" aria-describedby="calendar-keys" onKeyDown={onKeyDown}>
      <thead>
        <tr>
          {sampleWeek().map((date) => (
            <th key={date} scope="col" abbr={formatDate(date, 'weekday')}>
              {formatDate(date, 'shortWeekday')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week, row) => (
          <tr key={row}>
            {week.map((day, column) => (
              <Cell key={day?.date ?? column} day={day} today={today.date} selected={selected.date} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Calendar({ date }: { date?: string }): VNode {
  const calendar = useController(() => openCalendar(platform, { date, firstWeekday: firstWeekday() }));
  const view = calendar.view();
  const turn = (count: number, label: string, isPossible: boolean): VNode => (
    <button
      class={`button icon ${count > 0 ? 'later' : ''}`}
      aria-label={label}
      title={label}
      aria-disabled={!isPossible}
      onClick={() => isPossible && calendar.send({ type: 'step', unit: 'month', count })}
    >
      <Icon name="back" />
    </button>
  );
  return (
    <Frame title={days.calendar()} kind="sheet" name="calendar">
      <section class="card month">
        <div class="month-head">
          {turn(-1, messages.earlierMonth(), view.hasEarlierMonth)}
          <div aria-live="polite" aria-atomic="true">
            <h2 id="month">{formatDate(view.selected.date, 'month')}</h2>
            <p class="note">{days.tally(view.tally)}</p>
          </div>
          {turn(1, messages.laterMonth(), view.hasLaterMonth)}
        </div>
        <Month calendar={calendar} />
      </section>
      <div class="calendar-notes">
        <Standing {...view} />
        <ul aria-label={messages.key()}>
          {KEY.map(([status, isLate, meaning]) => (
            <li key={meaning}>
              <DaySign status={status} isLate={isLate} guesses={4} /> {meaning()}
            </li>
          ))}
        </ul>
        <p class="note">{days.archiveRule()}</p>
        <p class="note" id="calendar-keys">
          {messages.keys()}
        </p>
        <button
          class="button"
          aria-disabled={!view.hasLaterMonth}
          onClick={() => calendar.send({ type: 'select', date: view.today.date })}
        >
          {messages.thisMonth()}
        </button>
      </div>
    </Frame>
  );
}

export function CalendarPage({ address }: PageProps): VNode {
  return <WithDate address={address}>{(date) => <Calendar date={date} />}</WithDate>;
}
