import type { VNode } from 'preact';
import type { PartyPlayerView, PartyView } from '../../../games/match/types.ts';
import { describeAnswer, list } from '../../../text/format.ts';
import { describeStatus } from '../../../text/live.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { useNotation } from '../../platform/settings.ts';
import { PlayerName } from './parts.tsx';
import './rivals.css';

/** A tile of key pegs for each guess, blacks first. */
function Trail({ marks, pegs }: { marks: PartyPlayerView['marks']; pegs: number }): VNode {
  const notation = useNotation();
  const said = list(marks.map((answer) => describeAnswer(answer, notation)));
  return (
    <span class="trail" role="img" aria-label={messages.marksOf({ guesses: marks.length, marks: said })}>
      {marks.map(({ black, white }, row) => (
        <span key={row} style={{ '--across': Math.ceil(pegs / 2) }}>
          {Array.from({ length: pegs }, (_, n) => (
            <i key={n} class={n < black ? 'mark black' : n < black + white ? 'mark white' : 'mark none'} />
          ))}
        </span>
      ))}
    </span>
  );
}

interface Props {
  match: PartyView;
  players: readonly PartyPlayerView[];
  label: string;
}

/** How far each player has come, without their guesses. */
export function Rivals({ match, players, label }: Props): VNode {
  return (
    <ul class="rivals" aria-label={label} tabIndex={0}>
      {players.map((player) => (
        <li key={player.seat} data-status={player.status}>
          <PlayerName match={match} player={player} />
          <small class="progress">{describeStatus(player)}</small>
          <Trail marks={player.marks} pegs={match.board.pegs} />
        </li>
      ))}
    </ul>
  );
}
