import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { cartridgeReplay } from '../../../play/cartridge-replay.ts';
import { acceptAsDaily, invitedOpening } from '../../../play/challenge.ts';
import { readNumberOption } from '../../../play/saves/address-options.ts';
import { sharedAddress, sharedOpening } from '../../../play/shared-games.ts';
import { readSentOptions, type Invitation } from '../../../records/invitation.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { isIntegerIn } from '../../../rules/typed-text.ts';
import { titleInvitation } from '../../../text/ending.ts';
import * as messages from '../../../text/messages/friend.ts';
import { explainShare } from '../../../text/sharing.ts';
import { SavedClassicGame } from '../classic/classic-game.tsx';
import { ReviewPage } from '../review/review-page.tsx';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { Problem } from '../../ui/problem.tsx';
import { DuelPage } from './duel-page.tsx';
import { TelevisionReplay } from './television-replay.tsx';

function BadLink({ message }: { message: string }): VNode {
  return (
    <Problem title={messages.badLinkTitle()} message={message}>
      <a class="button primary" href="#/live">
        {messages.enterShortCode()}
      </a>
    </Problem>
  );
}

function InvitedGame({ invitation }: { invitation: Invitation }): VNode | null {
  const day = useMemo(() => acceptAsDaily(platform, invitation), []);
  useLayoutEffect(() => void (day && location.replace(`#/daily?date=${day}`)), []);
  return day ? null : <SavedClassicGame title={titleInvitation(invitation)} {...invitedOpening(invitation)} />;
}

function Replay({ game, row, isFreshVisit }: { game: SharedGame; row: number; isFreshVisit: boolean }): VNode {
  const setup = useMemo(() => cartridgeReplay(platform.store, game, row), []);
  if (setup) return <TelevisionReplay {...setup} isFreshVisit={isFreshVisit} review={`#/${sharedAddress(game)}`} />;
  return <SavedClassicGame title={messages.replay()} {...sharedOpening(game, row)} isFreshVisit={isFreshVisit} />;
}

/** A friend's code or challenge, two games side by side, a finished game's review, or with `row` a replay. */
export function OpenPage({ address: { options, isFreshVisit, wayBack } }: PageProps): VNode {
  const read = readSentOptions(options);
  if (!read.ok) return <BadLink message={explainShare(read.error)} />;
  if (read.value.kind === 'duel') return <DuelPage duel={read.value} />;
  if (read.value.kind === 'invitation') return <InvitedGame invitation={read.value} />;
  const { game } = read.value;

  const row = readNumberOption(options, 'row');
  if (row === undefined) return <ReviewPage game={game} wayBack={wayBack} />;
  if (!isIntegerIn(row, 1, game.guesses.length)) {
    return <BadLink message={messages.noSuchRow({ rows: game.guesses.length })} />;
  }
  return <Replay game={game} row={row} isFreshVisit={isFreshVisit} />;
}
