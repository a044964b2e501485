// What the three pages of puzzles share in reading their addresses.
import type { VNode } from 'preact';
import type { PuzzleAddressRefusal } from '../../../play/puzzles/address.ts';
import type { OptionsRefusal } from '../../../play/puzzles/options.ts';
import type { Notation } from '../../../rules/notation.ts';
import { explainAddress } from '../../../text/address.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { explainPuzzleOptions } from '../../../text/puzzles.ts';
import type { Address } from '../../platform/address.ts';
import { Problem } from '../../ui/problem.tsx';

/** A link's clues are read by its own options alone, so that it means the same to everyone. */
export const readingOf = ({ notation }: Address): Notation => notation ?? {};

export function NotAPuzzle({ refusal }: { refusal: PuzzleAddressRefusal }): VNode {
  return (
    <Problem title={messages.notAPuzzle()} message={explainAddress(refusal as OptionsRefusal, explainPuzzleOptions)}>
      <a class="button primary" href="#/puzzles">
        {messages.toPuzzles()}
      </a>
    </Problem>
  );
}
