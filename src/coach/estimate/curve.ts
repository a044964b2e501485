// The mean number of guesses that the coach needs, judged only by how many codes are left.
import { countCodes, formatBoard } from '../../rules/board.ts';
import type { Position } from '../types.ts';
import { CURVES } from './curves.ts';

export type Curve = (codes: number) => number;

export function curveName({ board, easy }: Pick<Position, 'board' | 'easy'>): string {
  return formatBoard(board) + (board.repeats ? '' : ' no-repeats') + (easy ? ' easy' : '');
}

/** It rises from 1 for a single code to par for all of them. A board whose codes are all played out has none. */
export function curveOf(position: Position): Curve {
  const [par, bend] = CURVES[curveName(position)]!;
  const whole = Math.log(countCodes(position.board));
  return (codes) => Math.max(2 - 1 / codes, 1 + (par - 1) * (Math.log(codes) / whole) ** bend);
}
