import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openDaily, type DailyView } from '../../../play/daily.ts';
import { isUnderWay } from '../../../play/saves/classic-session.ts';
import { dailySaveName } from '../../../play/saves/daily-results.ts';
import * as messages from '../../../text/messages/daily-page.ts';
import { calendar } from '../../../text/messages/days.ts';
import { noteOnDay, titleDaily, whichDay } from '../../../text/page/daily.ts';
import { dailyResultLines } from '../../../text/sharing.ts';
import type { PageProps, Visit } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Copyable } from '../../ui/share.tsx';
import { ClassicGame } from '../classic/classic-game.tsx';
import './daily.css';
import { WithDate } from './date-option.tsx';

const calendarHref = ({ date, isToday }: DailyView): string => (isToday ? '#/calendar' : `#/calendar?date=${date}`);

function DailyResult({ view: { finished, streak } }: { view: DailyView }): VNode {
  const [isSharing, setIsSharing] = useState(false);
  return (
    <>
      <p>{streak === null ? messages.streakUnknown() : messages.streak({ days: streak })}</p>
      <button class="button" onClick={() => setIsSharing(true)}>
        {messages.share()}
      </button>
      {isSharing && finished && (
        <Dialog title={messages.shareTitle()} onClose={() => setIsSharing(false)}>
          <Copyable kind="result" text={dailyResultLines(finished, streak ?? 0).join('\n')} />
          <p class="note">{messages.shareNote()}</p>
        </Dialog>
      )}
    </>
  );
}

function Day({ askedDate }: { askedDate?: string }): VNode {
  const controller = useController(() => openDaily(platform, askedDate ?? (history.state as Visit).day));
  const view = controller.view();
  const { date, isToday, otherDay } = view;
  const saveName = dailySaveName(date);
  // A reload after midnight must bring back the day that was on screen.
  const href = isToday ? '#/daily' : `#/${saveName}`;
  const day = isUnderWay(view.screen) ? date : undefined;
  useLayoutEffect(() => history.replaceState({ ...history.state, day }, '', href), [href, day]);
  useWayBack(saveName, () => controller.view().finished, href);

  const openOtherDay = (): unknown => controller.send({ type: 'open-other-day' });
  const controls = (
    <>
      {otherDay && (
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
  const after = <DailyResult view={view} />;
  return <ClassicGame key={date} {...words} {...{ controller, view, controls, after }} />;
}

export function DailyPage({ address }: PageProps): VNode {
  return <WithDate address={address}>{(date) => <Day askedDate={date} />}</WithDate>;
}
