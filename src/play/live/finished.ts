// A finished live game as the player's own log keeps it.
import { variantOf } from '../../games/cartridge/matrix.ts';
import { otherSeat, type Seat } from '../../games/cartridge/types.ts';
import type { FinishedGame, MatchView } from '../../games/match/types.ts';
import { gameIdOf, type LoggedGame } from '../../records/log.ts';
import { checkLoggedGame } from '../../records/read-log.ts';
import type { SeatRecord } from '../../records/seat.ts';

function playOf(view: MatchView, last: FinishedGame): Pick<LoggedGame, 'round' | 'nim'> {
  const variant = view.game === 'party' ? view : variantOf(view.game);
  if (!('board' in variant)) return { nim: { stacks: last.stacks ?? [], moves: last.moves } };
  const rules = { board: variant.board, limit: view.guesses!, strict: false, adversary: false };
  return { round: { ...rules, secret: last.secret ?? '', guesses: last.rows.map(({ guess }) => guess) } };
}

/**
 * Null if the view has none, or it was given up before its first guess or move. The id follows from the seat and the
 * round, so the game is logged once however often it is seen.
 */
export function finishedGame(view: MatchView, { token, begun }: SeatRecord, now: number): LoggedGame | null {
  const { last, game, you } = view;
  if (!last) return null;
  const { outcome, rank, players, round, starter } = last;
  const variant = game === 'party' ? null : variantOf(game);
  const isSetter = variant?.kind === 'codebreaker' && variant.mode === 'duel' && starter !== you;
  const winner = outcome === 'won' ? (you as Seat) : otherSeat(you as Seat);
  const checked = checkLoggedGame({
    id: gameIdOf(`${round}\n${token}`),
    endedAt: now,
    elapsed: begun?.round === round ? Math.max(0, now - begun.at) : 0,
    origin: 'dealt',
    helped: false,
    ...(game !== 'party' && { game, ...(outcome !== 'drawn' && { winner }) }),
    ...playOf(view, last),
    live: { outcome, players, ...(rank !== null && { rank }), ...(isSetter && { isSetter }) },
  });
  return checked.ok ? checked.value : null;
}
