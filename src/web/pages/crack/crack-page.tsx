import type { VNode } from 'preact';
import { BOARD_OPTIONS, readBoardOptions } from '../classic/address.ts';
import { findStrayOption, type PageProps } from '../../platform/address.ts';
import { Problem } from '../../ui/problem.tsx';
import { Crack } from './crack.tsx';

export function CrackPage({ address: { options } }: PageProps): VNode {
  const board = readBoardOptions(options);
  const stray = findStrayOption(options, BOARD_OPTIONS);
  if (board.ok && !stray) return <Crack firstBoard={board.value} />;
  return (
    <Problem title="That address is not a board" message={stray ?? (board.ok ? '' : board.error)}>
      <a class="button primary" href="#/solver">
        Use the usual board
      </a>
    </Problem>
  );
}
