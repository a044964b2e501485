// The games under way, each with the command that continues it.
import { gamesUnderWay, type GameUnderWay } from '../../play/saves/games-under-way.ts';
import { localDate } from '../../records/calendar.ts';
import { SENT_OPTIONS } from '../../records/invitation.ts';
import { commandOf } from '../../records/saves.ts';
import { printable } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-statistics.ts';
import { describeSave } from '../../text/saves.ts';
import { platformForCommand, storageError } from '../stored.ts';

/** A save is named by the page's address, whose parameters are the command's options. */
function argumentsFor(saveName: string): string[] {
  const [address, query] = saveName.split('?');
  const options = new URLSearchParams(query);
  if (address === 'daily' && options.get('date') === localDate(new Date())) return ['daily'];
  if (address === 'open') {
    // A challenge's save is named for all of it, so the code alone would open another game.
    const sent = SENT_OPTIONS.flatMap((name) => (options.has(name) ? `${name}=${options.get(name)}` : []));
    return ['open', options.get('code') ?? '', ...sent];
  }
  if (options.has('replay')) return ['open', options.get('replay')!];
  const clues = options.get('clues')?.split(' ') ?? [];
  options.delete('clues');
  const flags = [...options].flatMap(([name, value]) =>
    name !== 'seed' && value === 'true' ? [`--${name}`] : [`--${name}`, value],
  );
  return [commandOf(address!), ...flags, ...clues];
}

const quoteForShell = (word: string): string =>
  /^[\w.:,=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export function commandFor(saveName: string): string {
  return printable(['codebreaker', ...argumentsFor(saveName).map(quoteForShell)].join(' '));
}

/** A replay is reached through its game's review. */
function describe({ name, summary }: GameUnderWay): string {
  const facts = { game: describeSave(name, summary, { dated: true }), command: commandFor(name) };
  const row = /^(?:open|cartridge)\?.*&row=(\d+)$/.exec(name)?.[1];
  return row ? messages.continueReplay({ ...facts, row: Number(row) }) : messages.continueGame(facts);
}

export function runSaves({ json }: { json?: boolean }): void {
  const platform = platformForCommand();
  try {
    // A folder that cannot be listed must not pass for an empty one.
    platform.store.names();
  } catch (error) {
    throw storageError(error);
  }
  const games = gamesUnderWay(platform);
  const saves = games.map(({ name, kind, savedAt, summary }) => {
    return { name, kind, moves: summary.moves, savedAt, args: argumentsFor(name) };
  });
  console.log(json ? JSON.stringify({ saves }) : games.map(describe).join('\n') || messages.noGamesUnderWay());
}
