import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { openDaily, type DailyView } from '../../../play/daily.ts';
import { isUnderWay } from '../../../play/saves/classic-session.ts';
import { dailySaveName } from '../../../play/saves/daily-results.ts';
import { describeWait } from '../../../text/days.ts';
import * as messages from '../../../text/messages/daily-page.ts';
import { calendar } from '../../../text/messages/days.ts';
import { noteOnDay, titleDaily, whichDay } from '../../../text/page/daily.ts';
import { rewriteAddress, type PageProps, type Visit } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { Icon } from '../../ui/icon.tsx';
import { ClassicGame } from '../classic/classic-game.tsx';
import './daily.css';
import { WithDate } from './date-option.tsx';

const calendarHref = ({ date, isToday }: DailyView): string => (isToday ? '#/calendar' : `#/calendar?date=${date}`);

/** Another day whose time is running, or else the calendar. After a day played in time, Share is the main button. */
function WayOn({ view, openOtherDay }: { view: DailyView; openOtherDay: () => void }): VNode {
  const { otherDay, isLate, minutesToNext } = view;
  // Beside the way to today's code, a countdown would seem to be for that one.
  const wait = (otherDay !== 'today' || isLate) && <small>{describeWait(minutesToNext)}</small>;
  return otherDay && !isLate ? (
    <button class="button way-on" onClick={openOtherDay}>
      {messages.otherDay({ day: otherDay })} {wait}
    </button>
  ) : (
    <a class={isLate ? 'button primary way-on' : 'button way-on'} href={calendarHref(view)}>
      {calendar()} {wait}
    </a>
  );
}

function Day({ askedDate }: { askedDate?: string }): VNode {
  // There is no state if the address has just changed again.
  const controller = useController(() => openDaily(platform, askedDate ?? (history.state as Visit | null)?.day));
  const view = controller.view();
  const { date, isToday, otherDay } = view;
  const saveName = dailySaveName(date);
  // A reload after midnight must bring back the day that was on screen.
  const href = isToday ? '#/daily' : `#/${saveName}`;
  const day = isUnderWay(view.screen) ? date : undefined;
  useLayoutEffect(() => rewriteAddress(href, { day }), [href, day]);
  useWayBack(saveName, { finished: () => controller.view().finished, href });

  const openOtherDay = (): void => void controller.send({ type: 'open-other-day' });
  const controls = (
    <>
      {otherDay && (view.isLate || !view.finished) && (
        <button class="button other-day" aria-label={messages.otherDay({ day: otherDay })} onClick={openOtherDay}>
          {messages.otherDayBriefly({ day: otherDay })}
        </button>
      )}
      <a class="button quiet icon calendar-link" href={calendarHref(view)} aria-label={calendar()} title={calendar()}>
        <Icon name="calendar" />
      </a>
    </>
  );
  const words = { title: titleDaily(view), subtitle: whichDay(view), note: noteOnDay(view) };
  const after = <WayOn view={view} openOtherDay={openOtherDay} />;
  return <ClassicGame key={date} {...words} {...{ controller, view, controls, after }} />;
}

export function DailyPage({ address }: PageProps): VNode {
  return <WithDate address={address}>{(date) => <Day askedDate={date} />}</WithDate>;
}
