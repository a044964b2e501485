import type { VNode } from 'preact';
import { readPuzzleAddress } from '../../../play/puzzles/address.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { PuzzleMenu } from './menu.tsx';
import { NotAPuzzle, readingOf } from './not-a-puzzle.tsx';
import { PuzzleGame } from './puzzle-game.tsx';

export function PuzzlesPage({ address }: PageProps): VNode {
  if (String(address.options) === '') return <PuzzleMenu />;
  const source = readPuzzleAddress(platform, address, readingOf(address));
  return source.ok ? (
    <PuzzleGame source={source.value} chosen={address.notation ?? {}} />
  ) : (
    <NotAPuzzle refusal={source.error} />
  );
}
