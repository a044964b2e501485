// A two-player game: the players, the television, and the player's own keypad.
import type { VNode } from 'preact';
import { otherSeat } from '../../../games/cartridge/types.ts';
import type { PairView } from '../../../games/match/types.ts';
import { keysOf } from '../../../play/live/keypad.ts';
import { sentences } from '../../../text/format.ts';
import { describeScores, explainEnding, headline, nameAt } from '../../../text/live.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { settings } from '../../platform/settings.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { Keypad, Television } from '../cartridge/cartridge-page.tsx';
import { inputsForEvent, type Send } from '../cartridge/keyboard.ts';
import { Commands, PlayerName, ReviewButton, type ScreenProps } from './parts.tsx';
import './pair-game.css';

function Seats({ match }: { match: PairView }): VNode {
  return (
    <ul class="seats" aria-label={messages.players()}>
      {match.players.map((player) => (
        <li key={player.seat} class={match.turn === player.seat ? 'awaited' : ''}>
          <PlayerName match={match} player={player} />
          <b aria-hidden="true">{player.score}</b>
          <span class="visually-hidden">{messages.score(player)}</span>
          {match.turn === player.seat && <span class="visually-hidden">{messages.toMove()}</span>}
        </li>
      ))}
    </ul>
  );
}

function bannerOf(match: PairView): string {
  const { turn, you } = match;
  if (turn === null) return headline(match);
  const name = nameAt(match, turn === you ? otherSeat(turn) : turn);
  return turn === you ? messages.setSecret({ name }) : messages.settingSecret({ name });
}

function Result(props: ScreenProps<PairView>): VNode {
  const { match, view } = props;
  return (
    <section class="live-result" data-won={match.last?.outcome === 'won'} aria-labelledby="live-result">
      <h2 id="live-result" data-result>
        {headline(match)}
      </h2>
      <p>{sentences(explainEnding(match), describeScores(match))}</p>
      <p class="actions wide">
        <Commands {...props} among={['next', 'rematch']} />
        {view.finished && <ReviewButton logged={view.finished} />}
      </p>
    </section>
  );
}

export function PairGame(props: ScreenProps<PairView>): VNode {
  const { match, view, live } = props;
  const screen = view.television!;
  const send: Send = (inputs) => void live.send({ type: 'press', keys: keysOf(inputs) });

  useGameKeys((event) => {
    // After a game only a digit is the keypad's. Enter and Space are for the result's buttons.
    if (match.phase === 'over' && !/^\d$/.test(event.key)) return null;
    const inputs = inputsForEvent(event, live.view().television!, settings.value.stellaKeys) ?? [];
    return match.you && keysOf(inputs).length > 0 ? () => send(inputs) : null;
  }, match.phase === 'over');

  return (
    <>
      <div class="live-set">
        <Seats match={match} />
        <Television screen={screen} send={send} notes={[]} banner={bannerOf(match)} />
      </div>
      {match.phase === 'over' ? (
        <Result {...props} />
      ) : (
        match.you && (
          <Keypad seat={match.you} screen={screen} send={send}>
            {null}
          </Keypad>
        )
      )}
    </>
  );
}
