import type { ClassicSession } from '../../../play/classic-session.ts';
import type { Answer } from '../../../rules/score.ts';
import { startJob } from '../coach/jobs.ts';

/** Returns a function to call whenever a guess may be waiting for the adversary, which answers from the thread. */
export function createAdversary(session: ClassicSession, onAnswer: (answer: Answer) => void): () => void {
  let isBusy = false;
  return function cue() {
    const question = session.pendingGuess();
    if (!question || isBusy) return;
    isBusy = true;
    startJob('answer', question, (answer) => {
      isBusy = false;
      // Meanwhile another terminal may have answered, or the player may have begun another game.
      session.refresh();
      if (JSON.stringify(session.pendingGuess()) === JSON.stringify(question)) onAnswer(answer);
      else cue();
    });
  };
}
