import type { ComponentChildren, VNode } from 'preact';
import { matchAddress } from '../../play/live/match-code.ts';
import type { SeatRecord } from '../../records/seat.ts';
import { describeSeat } from '../../text/live-seats.ts';
import { continueMatch } from '../../text/messages/live-seats.ts';
import { Icon } from './icon.tsx';
import './seat-links.css';

interface Props {
  seats: readonly SeatRecord[];
  /** A further control for each. */
  beside?: (seat: SeatRecord) => ComponentChildren;
}

/** The way back to each live match in which this device has a seat. */
export function SeatLinks({ seats, beside }: Props): VNode | null {
  if (seats.length === 0) return null;
  return (
    <ul class="seat-links">
      {seats.map((seat) => (
        <li key={seat.match}>
          <a class="button" href={`#/${matchAddress(seat.match)}`}>
            <Icon name="friend" /> {continueMatch()} <small>{describeSeat(seat)}</small>
          </a>
          {beside?.(seat)}
        </li>
      ))}
    </ul>
  );
}
