import type { VNode } from 'preact';
import { BOARD_OPTIONS, readBoardOptions } from '../classic/address.ts';
import { findStrayOption, type PageProps } from '../shell/address.ts';
import { Problem } from '../shell/problem.tsx';
import { Breaker } from './breaker.tsx';

export function SolverPage({ address: { options } }: PageProps): VNode {
  const board = readBoardOptions(options);
  const stray = findStrayOption(options, BOARD_OPTIONS);
  if (board.ok && !stray) return <Breaker firstBoard={board.value} />;
  return (
    <Problem title="That address is not a board" message={stray ?? (board.ok ? '' : board.error)}>
      <a class="button primary" href="#/solver">
        Use the usual board
      </a>
    </Problem>
  );
}
