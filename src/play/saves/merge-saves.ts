// How an import joins the saves of two devices, without discarding a move. docs/saves.md has the rules as a table.
import type { LoggedGame } from '../../records/log.ts';
import {
  asHelped,
  asUnranked,
  copyAddressOf,
  readSave,
  stateOf,
  summaryOf,
  transcriptOf,
  writeSave,
} from '../../records/saves.ts';
import type { KindName, SaveState, Save, SaveSummary, Transcript } from '../../records/saves.ts';
import { readableSaves } from './games-under-way.ts';
import type { Platform } from '../platform.ts';
import { copyNumberOf, copySaveName } from './save-names.ts';
import { makeRoom } from './slot.ts';

/**
 * The log holds no seeds, so it shows a save's game only by its secret and moves, and an old game can have both by
 * chance. One that ended more than this before the save was last played is taken to be such a game.
 */
const MAX_GAP_MS = 30 * 86_400_000;

/** A game that stays beside the one that holds its own name. */
export interface SaveCopy {
  /** Such as `classic?copy=1`. */
  readonly name: string;
  readonly summary: SaveSummary;
}

export interface MergeReport {
  /** Saves that were new here, or further on. */
  saves: number;
  readonly copies: SaveCopy[];
}

interface Placed extends SaveState {
  readonly name: string;
  readonly save: Save;
}

/** Where a finished game is logged. */
export type WhichLog = 'here' | 'file' | 'both';

const place = (name: string, save: Save): Placed => ({ name, save, ...stateOf(save) });
const isCopy = ({ name }: Placed): boolean => copyNumberOf(name) !== null;
const startsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => moves[index] === move);

/** Whether `later` is the same game as `earlier`, as far on or further. */
function continues(later: Placed, earlier: Placed): boolean {
  return (
    later.setup === earlier.setup &&
    (earlier.startKey === null || earlier.startKey === later.startKey) &&
    (later.endsEveryTry === true || startsWith(later.moves, earlier.moves)) &&
    // A try from the archive is not the one that was begun in time, even if both open alike.
    (earlier.moves.length === 0 || later.late === earlier.late) &&
    (later.isOver || !earlier.isOver)
  );
}

export interface SaveMerger {
  /** Call for each game of either log, before the rest. */
  noteLogged(game: LoggedGame, side: WhichLog): void;
  /** Whether a game that only the file has is the end of one that was helped here. */
  wasHelpedHere(game: LoggedGame): boolean;
  /**
   * A game that was finished on the other device must not be won again here for a record. Call this before the log is
   * written, since a second try at the import would no longer find those games new.
   */
  disqualifyFinishedElsewhere(): void;
  /** Throws if the store fails. `report` then holds what was done. */
  merge(report: MergeReport): void;
}

/** Throws if the store cannot be listed. */
export function createSaveMerger(platform: Platform, fileSaves: ReadonlyMap<string, Save>): SaveMerger {
  const readHere = (): Map<string, Placed> =>
    new Map([...readableSaves(platform.store)].map(([name, save]) => [name, place(name, save)]));
  // Play goes on while a long log is read and written, so each step that writes saves reads them again first.
  let here = readHere();
  const listed = new Set(platform.store.names());
  const arriving = [...fileSaves].map(([name, save]) => place(name, save));
  const helpedHere = [...here.values()].filter(({ isHelped, isOver }) => isHelped && !isOver);
  // Only logged games with the `startKey` of some save are kept, so a long history takes no room.
  const logged = new Map<string | null, (Transcript & { endedAt: number; side: WhichLog })[]>(
    [...here.values(), ...arriving].flatMap(({ startKey }) => (startKey === null ? [] : [[startKey, []]])),
  );

  /** The logged games that go on from this save. */
  const endsOf = (game: Placed): { endedAt: number; side: WhichLog }[] =>
    logged.get(game.startKey)?.filter(({ moves, endsEveryTry }) => endsEveryTry ?? startsWith(moves, game.moves)) ?? [];

  /** Whether a log holds this very game, played to its end. */
  function isLogged(game: Placed): boolean {
    if (game.isOver) return endsOf(game).some(({ endedAt }) => endedAt === game.endedAt);
    return (game.hasSecret || game.moves.length > 0) && endsOf(game).some(({ endedAt }) => endedAt > game.begunBy);
  }

  /** Whether the log of `side` holds this game finished, even by other moves after the same first guess. */
  function isFinishedOn(side: WhichLog, game: Placed): boolean {
    const hasBegun = game.moves.length > 0;
    if (game.isOver || game.date !== undefined || !(hasBegun || game.hasSecret)) return false;
    const since = game.begunBy - (hasBegun && game.hasSecret ? MAX_GAP_MS : 0);
    const shared = game.hasSecret ? { ...game, moves: game.moves.slice(0, 1) } : game;
    return endsOf(shared).some((end) => end.side === side && end.endedAt >= since);
  }

  /** Whether `later` is a later game of the same series, and nothing of `earlier`'s game is lost by going on there. */
  function followsInSeries(later: Placed, earlier: Placed): boolean {
    const [now, then] = [later.series, earlier.series];
    if (!now || !then || now.game !== then.game || now.finished <= then.finished) return false;
    if (now.scores.some((score, seat) => score < then.scores[seat]!)) return false;
    if (now.seed === then.seed) return earlier.startKey === null || endsOf(earlier).length > 0;
    // A series draws a new seed for each game unless its seed was chosen, so only the log can link its games.
    if (!isLogged(earlier)) return false;
    if (earlier.hasSecret && !earlier.isOver) return true;
    // Nim, or a game that was already over, proves less. It is enough only if that game has been here before.
    const hasBeenHere = endsOf(earlier).some(({ side, endedAt }) => side !== 'file' && endedAt >= earlier.begunBy);
    return (
      hasBeenHere &&
      here.get(later.name) === later &&
      later.save.game.savedAt > earlier.save.game.savedAt &&
      (earlier.isOver || isCopy(later))
    );
  }

  const goesOnFrom = (later: Placed, earlier: Placed): boolean =>
    continues(later, earlier) || followsInSeries(later, earlier);

  const isWorthKeeping = (game: Placed): boolean =>
    game.hasUnloggedData || (game.moves.length > 0 && !(game.isOver && isLogged(game)));

  /** The saves here that could be the same game: its namesake first, then those where either is a copy. */
  function relativesOf(game: Placed): Placed[] {
    const others = [...here.values()].filter(
      (other) => other.name !== game.name && other.save.kind === game.save.kind && (isCopy(other) || isCopy(game)),
    );
    const namesake = here.get(game.name);
    return namesake ? [namesake, ...others] : others;
  }

  function write(name: string, save: Save): void {
    platform.store.write(name, writeSave(save));
    here.set(name, place(name, save));
  }

  const isFree = (name: string): boolean => !here.has(name) && makeRoom(platform, name, (text) => readSave(name, text));

  /**
   * Carries over `other`'s helped and unranked flags. A finished game is never changed:
   * it is logged again whenever it is opened, and would get a second id.
   */
  function withFlagsOf(other: Placed, game: Placed): Save {
    if (game.isOver || game.setup !== other.setup) return game.save;
    const save = other.isHelped ? asHelped(game.save) : game.save;
    return other.isReplay ? asUnranked(save) : save;
  }

  function freeCopyName(kind: KindName): string {
    for (let copy = 1; ; copy++) {
      const name = copySaveName(copyAddressOf(kind), copy);
      // A store that refuses every read would seem to hold every name.
      if (isFree(name) || (!listed.has(name) && !here.has(name))) return name;
    }
  }

  function keepApart(game: Placed, report: MergeReport): void {
    const twins = relativesOf(game).filter(({ setup, hasSecret }) => hasSecret && setup === game.setup);
    // A hint about a secret helps every try at it.
    for (const twin of twins) if (game.isHelped && !twin.isOver) write(twin.name, asHelped(twin.save));
    const isDaily = game.date !== undefined;
    const save = isDaily || (twins.length > 0 && !game.isOver) ? asUnranked(game.save) : game.save;
    const name = freeCopyName(save.kind);
    write(name, save);
    report.copies.push({ name, summary: summaryOf(isDaily ? save : game.save) });
  }

  /** A day's code takes its own name if that is free, or if it is finished and the try that is there is not. */
  function takeDay(game: Placed, report: MergeReport): boolean {
    const local = here.get(game.name);
    if (!local) return (game.moves.length > 0 || game.isHelped) && isFree(game.name);
    if (!game.isOver || local.isOver) return false;
    const isHeld =
      continues(game, local) || relativesOf(local).some((other) => isCopy(other) && continues(other, local));
    if (!isHeld) keepApart(local, report);
    return true;
  }

  function mergeOne(game: Placed, report: MergeReport): void {
    const take = (name: string, save: Save): void => {
      write(name, save);
      report.saves++;
    };
    const local = here.get(game.name);
    if (game.date !== undefined && takeDay(game, report)) return take(game.name, game.save);
    if (game.date !== undefined && game.isOver && !isWorthKeeping(game)) return;

    const relatives = relativesOf(game);
    const holder = relatives.find((other) => goesOnFrom(other, game));
    if (holder) {
      if (holder.isOver || holder.setup !== game.setup) return;
      // With the same moves, the later save has the later notes, half-typed row and timer.
      const isLater = holder === local && continues(game, holder) && game.save.game.savedAt > holder.save.game.savedAt;
      if (isLater && isWorthKeeping(game)) take(holder.name, withFlagsOf(holder, game));
      else if (game.isHelped && !holder.isHelped) write(holder.name, asHelped(holder.save));
      return;
    }

    // A copy of a daily code counts for nothing, so it never takes the day.
    const earlier = relatives.find((other) => goesOnFrom(game, other) && (other.date ?? game.date) === game.date);
    if (earlier) return take(earlier.name, withFlagsOf(earlier, game));

    if (!isWorthKeeping(game)) {
      if (game.isOver && isFree(game.name)) take(game.name, game.save);
      return;
    }
    if (!game.isOver && !game.hasUnloggedData && isLogged(game)) return;

    const kept = isFinishedOn('here', game) ? place(game.name, asUnranked(game.save)) : game;
    const hasRoom = local ? local.date === undefined && !isWorthKeeping(local) : isFree(game.name);
    if (hasRoom) take(game.name, kept.save);
    else keepApart(kept, report);
  }

  function disqualifyFinishedElsewhere(): void {
    here = readHere();
    for (const game of [...here.values()]) if (isFinishedOn('file', game)) write(game.name, asUnranked(game.save));
  }

  return {
    noteLogged(game, side) {
      const transcript = transcriptOf(game);
      logged.get(transcript.startKey)?.push({ ...transcript, endedAt: game.endedAt, side });
    },

    wasHelpedHere(game) {
      const { startKey, moves } = transcriptOf(game);
      return helpedHere.some(
        (helped) =>
          helped.startKey === startKey &&
          // Without a secret, as in Nim, any number of games begin with the same moves.
          helped.hasSecret &&
          startsWith(moves, helped.moves) &&
          game.endedAt >= helped.begunBy,
      );
    },

    disqualifyFinishedElsewhere,

    merge(report) {
      here = readHere();
      // Games take their own names before copies are matched against them.
      for (const game of arriving.toSorted((a, b) => Number(isCopy(a)) - Number(isCopy(b)))) mergeOne(game, report);
    },
  };
}
