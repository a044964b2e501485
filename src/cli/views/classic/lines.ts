import { apply, computerInput, start } from '../../../games/classic/game.ts';
import { screen, type ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicInput, ClassicState } from '../../../games/classic/types.ts';
import { classicHintRequest } from '../../../play/hint-request.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { type Code } from '../../../rules/code.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { announceClassic, describeLastGuess, describeOpening, explainClassic } from '../../../text/classic.ts';
import { classicWords, listColorKeys, nowHelped, offerReview, reviewWords } from '../../../text/terminal/lines.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-lines.ts';
import * as words from '../coach/words.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { classicGame } from './game-record.ts';

export interface LineOccasion {
  /** Said before the rules. */
  readonly heading?: string;
  /** A finished game, whose review is the opening screen. */
  readonly reviewed?: SharedGame;
  /** What to say when the game ends, in place of the offer of a review. */
  readonly onEnd?: (game: SharedGame, isHelped: boolean) => Reply;
}

function refuse(refusal: Parameters<typeof explainClassic>[0]): Reply {
  return { text: explainClassic(refusal), refused: refusal.code };
}

/** The adversary answers at once. */
function applyWhole(state: ClassicState, input: ClassicInput): ReturnType<typeof apply> {
  const outcome = apply(state, input);
  const answer = outcome.ok && computerInput(outcome.value.state);
  return answer ? apply(outcome.value.state, answer) : outcome;
}

/** The game as it stood after so many of its guesses. */
export function stateAfter(
  { board, limit, strict, adversary, secret, guesses }: SharedGame,
  rows: number,
): ClassicState {
  const first = start({ board, guesses: limit, strict, adversary, secret: adversary ? undefined : secret });
  return guesses.slice(0, rows).reduce((state, code) => {
    const outcome = applyWhole(state, { type: 'guess', code });
    return outcome.ok ? outcome.value.state : state;
  }, first);
}

function finishedGame({ board, limit, strict, adversary, secret, rows }: ClassicScreen): SharedGame | null {
  const guesses = rows.map(({ guess }) => guess);
  return secret === null ? null : classicGame({ board, limit, strict, adversary, secret, guesses });
}

function introduce(shown: ClassicScreen): string {
  return [describeOpening(shown), listColorKeys(shown.board), classicWords()].join('\n');
}

export function classicLines(initial: ClassicState, occasion: LineOccasion = {}): LineGame {
  let { reviewed, onEnd } = occasion;
  let state = initial;
  let isHelped = false;
  const nextHint = words.createHintWords();

  function shown(): ClassicScreen {
    const live = screen(state);
    // A game that was given up is over, though rows are left.
    return reviewed && live.status === 'playing' ? { ...live, status: 'lost', secret: reviewed.secret } : live;
  }

  function guess(code: Code): Reply {
    const outcome = applyWhole(state, { type: 'guess', code });
    if (!outcome.ok) return refuse(outcome.error);
    state = outcome.value.state;
    const said = messages.guessMade({ row: shown().rows.length, digits: code, sentences: describeLastGuess(shown()) });
    const finished = finishedGame(shown());
    const ending = finished && (onEnd?.(finished, isHelped) ?? { text: offerReview() });
    return ending
      ? { ...ending, text: onEnd ? `${said}\n${ending.text}` : sentences(said, ending.text) }
      : { text: said };
  }

  /** `hint 1234` checks that code against the clues. */
  async function hint(rest: string): Promise<Reply> {
    const request = classicHintRequest(shown());
    if (!request) return refuse({ code: 'game-over' });
    const code = rest ? parseCode(rest, request.board) : null;
    if (code && !code.ok) return refuse(code.error);
    // Lines have no row being built, whatever an undo left in it.
    const asked = classicHintRequest({ ...shown(), entry: code?.value ?? '' })!;
    const reply = await nextHint(asked, code ? 'objection' : undefined);
    const note = !isHelped && nowHelped();
    isHelped = true;
    return { ...reply, text: sentences(reply.text, note) };
  }

  function undo(): Reply {
    if (shown().status !== 'playing') return refuse({ code: 'game-over' });
    if (!isHelped) return words.refuseWord('not-helped');
    const outcome = apply(state, { type: 'undo' });
    if (!outcome.ok) return refuse(outcome.error);
    state = outcome.value.state;
    return { text: announceClassic(outcome.value.events, shown()) };
  }

  async function review(game: SharedGame): Promise<Reply> {
    const reply = await words.reviewInWords(game);
    return { ...reply, text: `${reply.text}\n${reviewWords()}` };
  }

  function replay(game: SharedGame, spoken: words.Spoken): Reply {
    const row = words.readRow(spoken, game.guesses.length);
    if (typeof row !== 'number') return row;
    [state, reviewed, onEnd, isHelped] = [stateAfter(game, row - 1), undefined, undefined, false];
    return { text: sentences(messages.replayBegins({ row }), classicWords()) };
  }

  function obey(spoken: words.Spoken): Reply | Promise<Reply> {
    if (spoken.word === 'hint') return hint(spoken.rest);
    if (spoken.word === 'undo') return undo();
    const game = reviewed ?? finishedGame(shown());
    if (!game) return words.refuseWord('not-over');
    if (spoken.word === 'review') return review(game);
    if (spoken.word === 'replay') return replay(game, spoken);
    return spoken.word === 'codes' ? words.codesInWords(game, spoken) : words.shareInWords(game);
  }

  return {
    opening: () =>
      reviewed ? review(reviewed) : { text: [occasion.heading, introduce(shown())].filter(Boolean).join('\n') },
    play(line) {
      const spoken = words.readCoachWord(line);
      if (spoken) return obey(spoken);
      if (shown().status !== 'playing') return refuse({ code: 'game-over' });
      const code = parseCode(line);
      return code.ok ? guess(code.value) : refuse(code.error);
    },
    screen() {
      const { status, guessesLeft, rows, secret } = shown();
      return { status, guessesLeft, rows, secret, helped: isHelped || undefined };
    },
  };
}
