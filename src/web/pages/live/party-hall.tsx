// A party as a projector shows it, and as a player sees it once they have finished.
import type { VNode } from 'preact';
import type { PartyPlayerView, PartyView } from '../../../games/match/types.ts';
import { contestants, inRankOrder, isWatching } from '../../../play/live/standing.ts';
import { formatDuration } from '../../../text/format.ts';
import { describeAccuracy, describeStatus, explainEnding, headline } from '../../../text/live.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { ClueRow } from '../../ui/clue-row.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { Commands, Countdown, PlayerName, ReviewButton, type ScreenProps } from './parts.tsx';
import { Rivals } from './rivals.tsx';
import './party-hall.css';

function describeResult(player: PartyPlayerView): string {
  const { time, marks } = player;
  return time === null
    ? describeStatus(player)
    : messages.solvedAt({ guesses: marks.length, time: formatDuration(time) });
}

function Ranking({ match, view }: ScreenProps<PartyView>): VNode {
  return (
    <table class="card standings" aria-label={messages.ranking()}>
      <thead>
        <tr>
          <th scope="col">{messages.rankColumn()}</th>
          <th scope="col">{messages.playerColumn()}</th>
          <th scope="col">{messages.accuracyColumn()}</th>
          <th scope="col">{messages.scoreColumn()}</th>
        </tr>
      </thead>
      <tbody>
        {inRankOrder(match).map((player) => (
          <tr key={player.seat} class={player.seat === match.you ? 'own' : ''}>
            <td>
              <b class="place" data-rank={player.rank}>
                {player.rank ?? messages.noRank()}
              </b>
            </td>
            <th scope="row">
              <PlayerName match={match} player={player} />
              <small class="progress">{describeResult(player)}</small>
            </th>
            <td>{describeAccuracy(view.accuracies.get(player.seat))}</td>
            <td>
              <b>{player.score}</b> {player.points > 0 && <small>{messages.points(player)}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The viewer's own comes first. */
function Boards({ match }: { match: PartyView }): VNode {
  const players = inRankOrder(match)
    .filter(({ marks }) => marks.length > 0 || match.phase === 'play')
    .toSorted((a, b) => Number(b.seat === match.you) - Number(a.seat === match.you));
  return (
    <ul class="boards" aria-label={messages.everyonesGuesses()} style={{ '--pegs': match.board.pegs }}>
      {players.map((player) => (
        <li key={player.seat} data-status={player.status}>
          <PlayerName match={match} player={player} />
          <small class="progress">{describeStatus(player)}</small>
          <ol>
            {player.guesses?.map((guess, row) => (
              <ClueRow key={row} row={row + 1} clue={{ guess, ...player.marks[row]! }} />
            ))}
          </ol>
        </li>
      ))}
    </ul>
  );
}

export function PartyHall(props: ScreenProps<PartyView>): VNode {
  const { match, view, live } = props;
  const isOver = match.phase === 'over';
  const players = contestants(match);
  return (
    <div class={isOver ? 'hall over' : 'hall'} data-crowded={players.length > 12} data-few={players.length <= 6}>
      <section class="card hall-head">
        <h2>{isOver ? headline(match) : messages.roundOn(match)}</h2>
        {match.secret && (
          <p class="tray" role="group" aria-label={messages.secretWas()}>
            <Pegs code={match.secret} />
          </p>
        )}
        <Countdown live={live} />
        {explainEnding(match) && <p class="hall-note">{explainEnding(match)}</p>}
        {isWatching(match) && (
          <p class="hall-note">
            {messages.joinAt({ code: view.invitation.code, address: new URL('.', view.invitation.link).href })}
          </p>
        )}
        <p class="actions wide">
          <Commands {...props} among={['next', 'rematch', 'end-round']} />
          {view.finished && <ReviewButton logged={view.finished} />}
        </p>
      </section>
      {isOver && <Ranking {...props} />}
      {match.players[0]!.guesses ? (
        <Boards match={match} />
      ) : (
        <Rivals match={match} players={players} label={messages.players()} />
      )}
    </div>
  );
}
