import type { NimMove } from '../rules/nim.ts';

export function describeNimPosition(moves: readonly NimMove[], isOver: boolean, misere: boolean): string[] {
  if (isOver) return [`No objects are left, so the player to move has already ${misere ? 'won' : 'lost'}.`];
  if (moves.length === 0) return ['The player to move loses against perfect play.'];
  return ['The player to move wins:', ...moves.map(({ stack, take }) => `  take ${take} from stack ${stack}`)];
}
