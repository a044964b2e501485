import { parseCode } from '../../rules/parse-code.ts';
import { score } from '../../rules/score.ts';
import { count, describeAnswer } from '../../text/format.ts';
import { accepted, CommandError } from '../errors.ts';

export interface ScoreOptions {
  json?: boolean;
}

export function runScore(secretText: string, guessText: string, { json }: ScoreOptions): void {
  const secret = accepted(parseCode(secretText), 'the secret');
  const guess = accepted(parseCode(guessText), 'the guess');
  if (secret.length !== guess.length) {
    throw new CommandError(
      `The secret has ${count(secret.length, 'peg')} and the guess has ${guess.length}. Give two codes of one length.`,
    );
  }
  const answer = score(secret, guess);
  console.log(json ? JSON.stringify(answer) : describeAnswer(answer));
}
