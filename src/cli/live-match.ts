// Gets `codebreaker live` into its match before the screen is taken, so that any refusal is one line.
import type { MatchOptions } from '../games/match/types.ts';
import { isMatchView } from '../games/match/view-schema.ts';
import { request, type MatchServer } from '../play/live/client.ts';
import { invitationTo } from '../play/live/invitation.ts';
import { openLive, type LiveSetup } from '../play/live/live.ts';
import { renameSeat, takeSeat } from '../play/live/lobby.ts';
import { readMatchCode } from '../play/live/match-code.ts';
import { loadSeat, seatsHeld, unansweredJoin } from '../play/live/seats.ts';
import { canJoin, countPlayers } from '../play/live/standing.ts';
import type { LiveController } from '../play/live/types.ts';
import type { Result } from '../rules/result.ts';
import { printable } from '../text/format.ts';
import { explainLive, type Explainable } from '../text/live-news.ts';
import { describeSeat } from '../text/live-seats.ts';
import * as messages from '../text/messages/terminal-live.ts';
import { commandFor } from '../text/terminal/live.ts';
import { CommandError, warn } from './errors.ts';
import { playerNotation } from './notation-options.ts';
import { platformForCommand } from './stored.ts';
import { isLineMode, type ModeOptions } from './terminal/line-mode.ts';

interface Entering {
  readonly name?: string;
  readonly watch?: boolean;
  /** The server that the player named, and the one to try if nothing names any. */
  readonly named?: string;
  readonly fallback: string;
}

const serverAt = (address: string): MatchServer => ({ address, fetch });

/** By the address that this terminal uses, under which its seat is kept. */
const linkTo = (id: string, address: string): string => invitationTo(id, serverAt(address), null).link;

function granted<T>(result: Result<T, Explainable>, address: string): T {
  if (result.ok) return result.value;
  const isSilent = result.error.code === 'no-connection' || result.error.code === 'no-server';
  throw new CommandError(isSilent ? messages.noServer({ address }) : explainLive(result.error));
}

export function listSeats({ json }: ModeOptions): void {
  const seats = seatsHeld(platformForCommand()).map((seat) => ({ ...seat, link: linkTo(seat.match, seat.server) }));
  const matches = seats.map(({ match, game, link, savedAt }) => ({ id: match, game, link, savedAt }));
  const lines = seats.map((seat) =>
    messages.continueMatch({ seat: describeSeat(seat), command: commandFor(seat.link) }),
  );
  console.log(json ? JSON.stringify({ matches }) : lines.map(printable).join('\n') || messages.noMatches());
}

/** Makes a match; or with its code or link comes back to it, joins it, or failing those watches it. */
export async function enterMatch(wanted: MatchOptions | string, entering: Entering): Promise<LiveSetup> {
  const { name, watch: watches, named, fallback } = entering;
  const platform = platformForCommand();
  if (typeof wanted !== 'string') {
    const server = serverAt(named ?? fallback);
    const seat = granted(await takeSeat(platform, server, { ...wanted, name }), server.address);
    return { server, id: seat.match, seat };
  }

  const { id, server: linked } = granted(readMatchCode(wanted), fallback);
  const held = seatsHeld(platform).find(({ match }) => match === id);
  // One server has several addresses, and a seat is kept under the one that took it.
  const server = serverAt(held?.server ?? linked ?? named ?? fallback);
  const match = granted(await request(server, `matches/${id}`, isMatchView), server.address);
  const where = { server: server.address, match: id };
  const own = loadSeat(platform, where);
  if (own && name !== undefined) granted(await renameSeat(platform, server, own, name), server.address);
  if (watches || own) return { server, id, watches };
  if (!canJoin(match, unansweredJoin(platform, where) !== undefined)) {
    warn(explainLive({ code: 'match-full', seats: countPlayers(match) }));
    return { server, id };
  }
  const seat = granted(await takeSeat(platform, server, { game: match.game, match: id, name }), server.address);
  return { server, id, seat };
}

export async function playMatch(setup: LiveSetup, options: ModeOptions): Promise<void> {
  let live: LiveController | undefined;
  try {
    if (isLineMode(options)) {
      const [{ runLiveLines }, notation] = await Promise.all([
        import('./views/live/lines.ts'),
        playerNotation(options),
      ]);
      await runLiveLines((live = openLive(platformForCommand(), setup)), notation, options);
    } else {
      const [{ playWithSaves }, { liveScene }] = await Promise.all([
        import('./play-with-saves.ts'),
        import('./views/live/view.ts'),
      ]);
      await playWithSaves((navigation, stage, platform) => {
        stage.printLater(printable(messages.comeBack({ command: commandFor(linkTo(setup.id, setup.server.address)) })));
        stage.open(liveScene(stage, navigation, (live = openLive(platform, setup))));
      });
    }
    if (live?.view().sending !== 'no') warn(messages.notSent());
  } finally {
    live?.send({ type: 'close' });
  }
}
