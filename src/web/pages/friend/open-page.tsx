import type { VNode } from 'preact';
import { sharedOpening } from '../../../play/shared-games.ts';
import { readShareCode } from '../../../records/share-code.ts';
import { isIntegerIn } from '../../../rules/typed-text.ts';
import { explainShare } from '../../../text/sharing.ts';
import { ClassicGame } from '../classic/classic-game.tsx';
import { ReviewPage } from '../review/review-page.tsx';
import type { PageProps } from '../../platform/address.ts';
import { Problem } from '../../ui/problem.tsx';

function BadLink({ message }: { message: string }): VNode {
  return (
    <Problem title="That link does not open" message={message}>
      <a class="button primary" href="#/friend">
        Enter a short code
      </a>
    </Problem>
  );
}

/** A friend's code, a finished game's review, or with `row` a replay. Options that a chat program adds are ignored. */
export function OpenPage({ address: { options, isFreshVisit } }: PageProps): VNode {
  const shared = readShareCode(options.get('code') ?? '');
  if (!shared.ok) return <BadLink message={explainShare(shared.error)} />;
  const game = shared.value;
  if (game.guesses.length === 0) return <ClassicGame title="A friend's code" {...sharedOpening(game)} />;
  if (!options.has('row')) return <ReviewPage game={game} />;

  const row = Number(options.get('row'));
  if (!isIntegerIn(row, 1, game.guesses.length)) {
    return <BadLink message={`That game can be replayed from rows 1 to ${game.guesses.length}.`} />;
  }
  return <ClassicGame title="Replay" {...sharedOpening(game, row)} isFreshVisit={isFreshVisit} />;
}
