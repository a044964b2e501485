// Before a player is in a game: the invitation with those who have come, and the offer of a seat.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tidyName } from '../../../games/match/schemas.ts';
import type { PartyView } from '../../../games/match/types.ts';
import { matchAddress } from '../../../play/live/match-code.ts';
import { contestants, isWatching } from '../../../play/live/standing.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { explainLive } from '../../../text/live-news.ts';
import { nameAt, titleMatch } from '../../../text/live.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { Form } from '../../ui/form.tsx';
import { NameField } from './choices.tsx';
import { Invitation } from './invitation.tsx';
import { Commands, PlayerName, type ScreenProps } from './parts.tsx';

const watchAddress = (id: string): string => `#/${matchAddress(id)}&watch`;

export function ProjectorLink({ id }: { id: string }): VNode {
  return (
    <a class="button" href={watchAddress(id)} target="_blank">
      {messages.projector()}
    </a>
  );
}

function Guests({ match }: { match: PartyView }): VNode {
  return (
    <ul class="guests" aria-label={messages.players()}>
      {contestants(match).map((player) => (
        <li key={player.seat}>
          <PlayerName match={match} player={player} />
        </li>
      ))}
    </ul>
  );
}

export function SeatOffer({ match, view, live }: ScreenProps): VNode {
  const [name, setName] = useState(view.name);
  const host = match.players[match.game === 'party' ? match.host - 1 : 0]!;
  const watch = (
    <a class="button" href={watchAddress(view.id)}>
      {messages.watch()}
    </a>
  );
  function join(): null {
    live.send({ type: 'join', name });
    return null;
  }
  return (
    <section class="card stack-of-fields seat-offer">
      <header>
        <h2>{messages.invited({ name: nameAt(match, host.seat), isNamed: host.name !== '' })}</h2>
        <b>{titleMatch(match)}</b>
        <p>{match.game === 'party' ? messages.partyPitch() : describeGame(match.game).how}</p>
      </header>
      <Form action={messages.joinMatch()} onSubmit={join} extra={watch}>
        <NameField name={name} onChange={setName} />
      </Form>
    </section>
  );
}

/** Nothing for those who only watch. */
export function Rename({ match, live }: ScreenProps): VNode | null {
  const given = match.players.find(({ seat }) => seat === match.you)?.name;
  const [name, setName] = useState(given ?? '');
  const [isSent, setIsSent] = useState(false);
  const isGiven = tidyName(name) === given;
  // Only once the server has it.
  const isSaved = isSent && isGiven;
  function edit(text: string): void {
    setName(text);
    setIsSent(false);
  }
  function rename(): string | null {
    const sent = live.send({ type: 'rename', name });
    setIsSent(sent.ok);
    return sent.ok ? null : explainLive(sent.error);
  }
  return isWatching(match) ? null : (
    <div class="rename">
      <Form action={isSaved ? messages.saved() : messages.saveName()} onSubmit={rename} isDone={isGiven}>
        <NameField name={name} onChange={edit} />
      </Form>
      <p class="visually-hidden" aria-live="polite">
        {isSaved && messages.nameSaved()}
      </p>
    </div>
  );
}

export function WaitingRoom(props: ScreenProps): VNode {
  const { match, view } = props;
  const isParty = match.game === 'party';
  return (
    <div class="waiting-room">
      {isParty && (
        <section class="card stack-of-fields">
          <h2>{messages.playerCount({ players: contestants(match).length })}</h2>
          <Guests match={match} />
          <Rename {...props} />
          <p class="actions wide">
            <Commands {...props} among={['start']} />
          </p>
        </section>
      )}
      <section class="card stack-of-fields">
        <h2>{messages.inviteHeading({ isParty })}</h2>
        <Invitation invitation={view.invitation} />
        {isParty && match.you === match.host && !isWatching(match) && <ProjectorLink id={view.id} />}
        {!isParty && <Rename {...props} />}
      </section>
    </div>
  );
}
