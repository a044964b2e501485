import type { NodeSolveRefusal } from '../node/solve.ts';
import type { VerifyRefusal } from '../solver/verify.ts';
import * as messages from '../text/messages/terminal-solver.ts';
import { describeBoard } from '../text/solution.ts';
import { explainSolver } from '../text/solver-refusals.ts';
import { quote } from '../text/format.ts';
import { CommandError, describeFileProblem, EXIT_ANSWER_IS_NO, EXIT_BAD_INPUT } from './errors.ts';

type Refusal = NodeSolveRefusal | VerifyRefusal;

const ANSWER_IS_NO: readonly Refusal['code'][] = [
  'clues-conflict',
  'already-won',
  'impossible',
  'undecided',
  'secret-missed',
  'impossible-guess',
  'over-max-guesses',
  'other-first',
];

export function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'bad-threads':
      return messages.badThreads({ max: refusal.most });
    case 'bad-keys':
      return messages.badKeys({ max: refusal.most });
    case 'bad-memory':
      return messages.badMemory({ min: refusal.least, max: refusal.most });
    case 'checkpoint-needs-optimal':
      return messages.checkpointNeedsOptimal();
    case 'checkpoint-unusable':
      return messages.checkpointUnusable({ problem: describeFileProblem(refusal.reason) });
    case 'not-a-checkpoint':
      return messages.notACheckpoint();
    case 'checkpoint-damaged':
      return messages.checkpointDamaged();
    case 'checkpoint-version':
      return messages.checkpointVersion({ version: quote(refusal.version) });
    case 'checkpoint-board':
      return messages.checkpointBoard({
        board: quote(describeBoard(refusal.board, refusal.repeats, refusal.possibleOnly)),
      });
    case 'checkpoint-objective': {
      const { minimize, maxGuesses } = refusal.objective;
      const strategy = `--strategy ${minimize === 'worst' ? 'shortest' : 'optimal'}`;
      return messages.checkpointOptions({ options: maxGuesses ? `${strategy} --max-guesses ${maxGuesses}` : strategy });
    }
    case 'checkpoint-keys':
      return messages.checkpointOptions({ options: `--keys ${refusal.keys}` });
    default:
      return explainSolver(refusal);
  }
}

export function refusalError(refusal: Refusal): CommandError {
  return new CommandError(
    explainRefusal(refusal),
    ANSWER_IS_NO.includes(refusal.code) ? EXIT_ANSWER_IS_NO : EXIT_BAD_INPUT,
  );
}
