import type { VNode } from 'preact';
import { readNumberOption } from '../../../play/saves/address-options.ts';
import { sharedOpening } from '../../../play/shared-games.ts';
import { readShareCode } from '../../../records/share-code.ts';
import { isIntegerIn } from '../../../rules/typed-text.ts';
import * as messages from '../../../text/messages/friend.ts';
import { explainShare } from '../../../text/sharing.ts';
import { SavedClassicGame } from '../classic/classic-game.tsx';
import { ReviewPage } from '../review/review-page.tsx';
import type { PageProps } from '../../platform/address.ts';
import { Problem } from '../../ui/problem.tsx';

function BadLink({ message }: { message: string }): VNode {
  return (
    <Problem title={messages.badLinkTitle()} message={message}>
      <a class="button primary" href="#/friend">
        {messages.enterShortCode()}
      </a>
    </Problem>
  );
}

/** A friend's code, a finished game's review, or with `row` a replay. Options that a chat program adds are ignored. */
export function OpenPage({ address: { options, isFreshVisit, wayBack } }: PageProps): VNode {
  const shared = readShareCode(options.getAll('code').join('&code='));
  if (!shared.ok) return <BadLink message={explainShare(shared.error)} />;
  const game = shared.value;
  if (game.guesses.length === 0) return <SavedClassicGame title={messages.friendsCode()} {...sharedOpening(game)} />;

  const row = readNumberOption(options, 'row');
  if (row === undefined) return <ReviewPage game={game} wayBack={wayBack} />;
  if (!isIntegerIn(row, 1, game.guesses.length)) {
    return <BadLink message={messages.noSuchRow({ rows: game.guesses.length })} />;
  }
  return <SavedClassicGame title={messages.replay()} {...sharedOpening(game, row)} isFreshVisit={isFreshVisit} />;
}
