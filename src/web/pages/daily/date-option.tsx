import type { VNode } from 'preact';
import { findStrayOption } from '../../../play/saves/address-options.ts';
import { readDailyDate } from '../../../play/saves/daily-address.ts';
import { fail, ok } from '../../../rules/result.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainDay } from '../../../text/days.ts';
import * as addressMessages from '../../../text/messages/address.ts';
import * as days from '../../../text/messages/days.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { Problem } from '../../ui/problem.tsx';

/** Shows the page for the address's `date`, if it has one, or says what is wrong with it. */
export function WithDate({
  address: { options },
  children,
}: PageProps & { children: (date?: string) => VNode }): VNode {
  const [stray, typed] = [findStrayOption(options, ['date']), options.get('date')];
  const date = stray ? fail(stray) : typed === null ? ok(undefined) : readDailyDate(platform, typed);
  if (date.ok) return children(date.value);
  const title = date.error.code === 'day-to-come' ? days.notYet() : addressMessages.notAGameTitle();
  return (
    <Problem title={title} message={explainAddress(date.error, explainDay)}>
      <a class="button primary" href="#/daily">
        {days.goToToday()}
      </a>
      <a class="button" href="#/calendar">
        {days.calendar()}
      </a>
    </Problem>
  );
}
