import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_SECONDS, MIN_SECONDS, TWO_PLAYER_GAMES } from '../../games/match/choices.ts';
import type { MatchOptions } from '../../games/match/types.ts';
import { parseBoard } from '../../rules/board.ts';
import { MAX_GUESSES } from '../../rules/round.ts';
import { parseWholeNumber, toHalfWidth } from '../../rules/typed-text.ts';
import { list, quote } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-live.ts';
import { accepted, CommandError } from '../errors.ts';
import { DEFAULT_PORT, examples, wholeNumber } from '../options.ts';
import type { ModeOptions } from '../terminal/line-mode.ts';

interface LiveOptions extends ModeOptions {
  game?: MatchOptions['game'];
  guesses?: number;
  board?: string;
  seconds?: number;
  name?: string;
  server?: string;
  watch?: boolean;
}

const DEFAULT_SERVER = `http://127.0.0.1:${DEFAULT_PORT}/`;

function parseGame(text: string): MatchOptions['game'] {
  if (toHalfWidth(text).toLowerCase() === 'party') return 'party';
  if (TWO_PLAYER_GAMES.includes(parseWholeNumber(text))) return parseWholeNumber(text);
  throw new InvalidArgumentError(messages.badGame({ games: list(TWO_PLAYER_GAMES, 'or') }));
}

/** Takes `host:port` too. The routes lie under the address, so it ends in a slash. */
function parseServer(text: string): string {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : null;
  if (!url) throw new CommandError(messages.badServer({ text: quote(text), example: DEFAULT_SERVER }));
  return url.origin + url.pathname.replace(/\/?(index\.html)?$/, '/');
}

async function optionsFrom({ game, guesses, board, seconds, watch }: LiveOptions): Promise<MatchOptions> {
  const [{ is }, { CreateBody }] = await Promise.all([import('valibot'), import('../../games/match/schemas.ts')]);
  if (game !== 'party' && (board ?? seconds ?? watch) !== undefined) throw new CommandError(messages.partyOnly());
  const options = {
    game: game!,
    guesses,
    seconds,
    hostPlays: !watch,
    board: board === undefined ? board : accepted(parseBoard(board), '--board'),
  };
  if (!is(CreateBody, options)) throw new CommandError(messages.badGuesses());
  return options;
}

async function runLive(match: string | undefined, options: LiveOptions): Promise<void> {
  const { game, guesses, board, seconds, name, watch } = options;
  const isMaking = (game ?? guesses ?? board ?? seconds) !== undefined;
  if (isMaking && (match !== undefined || game === undefined)) throw new CommandError(messages.makeOrJoin());
  const named = options.server ? parseServer(options.server) : undefined;
  const wanted = isMaking ? await optionsFrom(options) : match;
  const { listSeats, enterMatch, playMatch } = await import('../live-match.ts');
  if (wanted === undefined) return listSeats(options);
  await playMatch(await enterMatch(wanted, { name, watch, named, fallback: DEFAULT_SERVER }), options);
}

export function declareCommand(command: Command): void {
  command
    .description(messages.usage())
    .argument('[match]', messages.usageMatch())
    .option('--game <number|party>', messages.usageGame(), parseGame)
    .option('--guesses <number>', messages.usageGuesses(), wholeNumber(1, MAX_GUESSES))
    .option('--board <PEGSxCOLORS>', messages.usageBoard())
    .option('--seconds <number>', messages.usageSeconds(), wholeNumber(MIN_SECONDS, MAX_SECONDS))
    .option('--name <text>', messages.usageName())
    .addOption(
      new Option('--server <address>', messages.usageServer({ address: DEFAULT_SERVER })).env('CODEBREAKER_SERVER'),
    )
    .option('--watch', messages.usageWatch())
    .option('--json', messages.usageJson())
    .option('--plain', messages.usagePlain())
    .addHelpText(
      'after',
      examples(
        ['live --game 9 --name Ann', messages.exampleCreate()],
        ["live 'http://192.168.1.20:4629/#/live?match=K7MP2X'", messages.exampleJoin()],
        ['live --game party --seconds 120', messages.exampleParty()],
      ),
    )
    .action(runLive);
}
