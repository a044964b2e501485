import type { MatchServer } from '../../../play/live/client.ts';
import type { SeatRecord } from '../../../records/seat.ts';

/** The routes lie beside the page, in whichever folder that is served from. */
export const server: MatchServer = {
  address: new URL('.', location.href).href,
  fetch: (url, init) => fetch(url, init),
};

/** Carries a new seat to the match's own address, even where storage is forbidden. */
export const newSeats = new Map<string, SeatRecord>();
