// Sends a move until the server answers. It keeps its id, so the server counts it once however often it arrives.
import type { MoveBody } from '../../games/match/schemas.ts';
import type { MatchView } from '../../games/match/types.ts';
import { isMatchView } from '../../games/match/view-schema.ts';
import type { SeatRecord } from '../../records/seat.ts';
import type { Result } from '../../rules/result.ts';
import { mayPass, request, type MatchServer, type ServerRefusal } from './client.ts';

const RETRY_MS = 2000;

export interface Outbox {
  readonly post: (seat: SeatRecord, body: MoveBody) => void;
  /** Ends the retries, and drops any answer that is on its way. */
  readonly stop: () => void;
  /** Whether a try has failed. */
  readonly isHeldUp: () => boolean;
}

export function createOutbox(
  server: MatchServer,
  onAnswer: (answer: Result<MatchView, ServerRefusal>) => void,
  onHeldUp: () => void,
): Outbox {
  let current: MoveBody | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isHeldUp = false;

  function stop(): void {
    clearTimeout(timer);
    [current, isHeldUp] = [null, false];
  }

  async function attempt(seat: SeatRecord, body: MoveBody): Promise<void> {
    const answer = await request(server, `matches/${seat.match}/moves`, isMatchView, { body, token: seat.token });
    if (current !== body) return;
    if (answer.ok || !mayPass(answer.error)) {
      stop();
      return onAnswer(answer);
    }
    isHeldUp = true;
    timer = setTimeout(() => void attempt(seat, body), server.retryMs ?? RETRY_MS);
    onHeldUp();
  }

  return {
    post(seat, body) {
      stop();
      void attempt(seat, (current = { ...body }));
    },
    stop,
    isHeldUp: () => isHeldUp,
  };
}
