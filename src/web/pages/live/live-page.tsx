import type { VNode } from 'preact';
import * as v from 'valibot';
import { TWO_PLAYER_GAMES } from '../../../games/match/choices.ts';
import { CreateBody } from '../../../games/match/schemas.ts';
import { readMatchCode } from '../../../play/live/match-code.ts';
import { parseWholeNumber } from '../../../rules/typed-text.ts';
import { list, quote } from '../../../text/format.ts';
import { explainLive } from '../../../text/live-news.ts';
import * as messages from '../../../text/messages/live-page.ts';
import type { PageProps } from '../../platform/address.ts';
import { Lobby } from './lobby.tsx';
import { LiveProblem, MatchPage } from './match-page.tsx';
import './live.css';

/** `#/live`; `#/live?match=ID`, with `&watch` for a projector; and `#/live?game=9`, which makes a match at once. */
export function LivePage({ address: { options, isFreshVisit } }: PageProps): VNode {
  const code = options.get('match');
  const isParty = options.get('game')?.toLowerCase() === 'party';
  const known =
    code === null ? ['game', 'guesses', 'board', 'seconds', ...(isParty ? ['watch'] : [])] : ['match', 'watch'];
  const unknown = [...options.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) {
    return <LiveProblem message={messages.unknownOption({ option: quote(unknown), options: list(known) })} />;
  }
  if (code !== null) {
    const read = readMatchCode(code);
    if (!read.ok) return <LiveProblem message={explainLive(read.error)} />;
    return <MatchPage id={read.value.id} watches={options.has('watch')} />;
  }
  if (String(options) === '') return <Lobby />;

  const fields = [...options].map(([name, text]) => [name, parseWholeNumber(text) || text.toLowerCase()] as const);
  const wanted = v.safeParse(CreateBody, { ...Object.fromEntries(fields), hostPlays: !options.has('watch') });
  if (!wanted.success) return <LiveProblem message={messages.badAddress({ games: list(TWO_PLAYER_GAMES) })} />;
  return <Lobby wanted={isFreshVisit ? wanted.output : undefined} />;
}
