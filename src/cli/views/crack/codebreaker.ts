import type { Hint } from '../../../coach/types.ts';
import type { CrackSession } from '../../../play/crack-session.ts';
import { startJob, type Cancel } from '../coach/jobs.ts';
import { standingOf, type Standing } from './standing.ts';

export interface Thought extends Standing {
  /** The computer's next guess, once it has one. */
  offer?: Hint;
  progress: number;
}

/** Returns a function that gives the computer's thought on the rows as they are. It starts anew when they change. */
export function createCodebreaker(session: CrackSession, onChange: () => void): () => Thought {
  let last: { key: string; thought: Thought; cancel?: Cancel } | undefined;
  return () => {
    const { board, clues } = session.current();
    const key = JSON.stringify([board, clues]);
    if (last?.key === key) return last.thought;
    last?.cancel?.();
    const thought: Thought = { ...standingOf({ board, clues }), progress: 0 };
    last = { key, thought };
    if (thought.status === 'playing') {
      const onProgress = (share: number): void => void (thought.progress = share);
      last.cancel = startJob('nextGuess', { board, clues }, (hint) => (thought.offer = hint), onProgress);
    }
    onChange();
    return thought;
  };
}
