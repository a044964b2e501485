import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { unsavedPlatform } from '../../../node/platform.ts';
import { finishedScreen, openClassic, type ClassicPlayRefusal, type ClassicSetup } from '../../../play/classic.ts';
import { whenIdle } from '../../../play/controller.ts';
import { seenBy } from '../../../play/seen-by.ts';
import { sharedOpening, toShared } from '../../../play/shared-games.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { parseCode, readSymbols } from '../../../rules/parse-code.ts';
import { announceClassic, describeLastGuess, introduceClassic } from '../../../text/classic.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-lines.ts';
import { dailyResultLines } from '../../../text/shared-messages.ts';
import { explainClassicKey } from '../../../text/terminal/classic.ts';
import { classicWords, COACH_WORDS, listColorKeys, offerReview, reviewWords } from '../../../text/terminal/lines.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { codesReply, hintReply, reviewReply, shareReply, whyReply } from '../coach-lines.ts';
import { friendReply } from '../ending/lines.ts';
import { readRow, readWord, refuseFailed, refuseInput, refuseWord, type TypedWord } from '../typed-words.ts';

export interface LinesSetup extends ClassicSetup {
  /** Said before the rules. */
  readonly heading?: string;
  /** A finished game, whose review is the opening screen. */
  readonly reviewed?: SharedGame;
  /** The player's own pegs and marks. */
  readonly player?: Notation;
}

export function classicLines({ heading, reviewed, player = {}, ...setup }: LinesSetup): LineGame {
  let game = openClassic(unsavedPlatform(), setup);
  const shown = (): ClassicScreen => seenBy(reviewed ? finishedScreen(reviewed) : game.view().screen, player);

  function refuse(refusal: ClassicPlayRefusal): Reply {
    return { text: explainClassicKey(refusal, shown().notation), refused: refusal.code };
  }

  /** Adds the result for the friend who sent this code, or a challenge for another. */
  function withFriendReply(reply: Reply): Reply {
    const { finished } = game.view();
    if (!finished) return reply;
    const { text, fields } = friendReply(unsavedPlatform(), finished, setup.saveName);
    return { text: `${reply.text}\n${text}`.trim(), fields: { ...reply.fields, ...fields } };
  }

  async function guess(line: string): Promise<Reply> {
    const code = readSymbols(line, shown().board, shown().notation);
    if (!code.ok) return refuseInput(code.error, shown().notation);
    const rowsBefore = shown().rows.length;
    // If the adversary failed to answer the last guess, this asks it again.
    const outcome = game.send({ type: 'move', input: { type: 'guess', code: code.value } });
    const { screen, finished, failure, mode } = await whenIdle(game);
    if (failure) return refuseFailed(failure);
    if (!outcome.ok && screen.rows.length === rowsBefore) return refuse(outcome.error);
    const last = { row: screen.rows.length, digits: screen.rows.at(-1)!.guess };
    const said = messages.guessMade({ ...last, sentences: describeLastGuess(shown()) });
    if (finished && mode === 'friend') return withFriendReply({ text: sentences(said, offerReview()) });
    if (!finished || mode !== 'daily') return { text: sentences(said, finished && offerReview()) };
    const result = dailyResultLines(finished).join('\n');
    return { text: `${said}\n${result}`, fields: { result } };
  }

  /** `hint 1234` checks that code against the clues. */
  async function hint(rest: string): Promise<Reply> {
    const { isHelped } = game.view();
    const { board, notation } = shown();
    const code = rest ? parseCode(rest, board, notation) : null;
    if (code && !code.ok) return refuseInput(code.error, shown().notation);
    const outcome = game.send({ type: 'hint', code: code?.value });
    return outcome.ok ? hintReply((await whenIdle(game)).hint!, notation, isHelped) : refuse(outcome.error);
  }

  function undo(): Reply {
    const outcome = game.send({ type: 'move', input: { type: 'undo' } });
    if (!outcome.ok) return refuse(outcome.error);
    // Lines have no row being built, which is where an undo puts the guess.
    game.send({ type: 'move', input: { type: 'clear' } });
    return { text: announceClassic(outcome.value, shown()) };
  }

  async function review(finished: SharedGame): Promise<Reply> {
    const reply = await reviewReply(finished, player);
    return { ...reply, text: `${reply.text}\n${reviewWords()}` };
  }

  function replay(finished: SharedGame, typed: TypedWord): Reply {
    const row = readRow(typed, finished.guesses.length);
    if (typeof row !== 'number') return row;
    [game, reviewed] = [openClassic(unsavedPlatform(), sharedOpening(finished, row)), undefined];
    return { text: sentences(messages.replayBegins({ row }), classicWords()) };
  }

  function afterGame(finished: SharedGame, typed: TypedWord | null): Reply | Promise<Reply> {
    if (typed?.word === 'review') return review(finished);
    if (typed?.word === 'replay') return replay(finished, typed);
    if (typed?.word === 'codes') return codesReply(finished, typed);
    return typed?.word === 'share' ? withFriendReply(shareReply(finished)) : refuse({ code: 'game-over' });
  }

  return {
    opening() {
      if (reviewed) return review(reviewed);
      const lines = [
        heading,
        introduceClassic(shown()),
        listColorKeys(shown().board, shown().notation),
        classicWords(),
      ];
      return { text: lines.filter(Boolean).join('\n') };
    },
    play(line) {
      const typed = readWord(line, COACH_WORDS);
      const logged = game.view().finished;
      const finished = reviewed ?? (logged && toShared(logged));
      if (finished) return afterGame(finished, typed);
      if (!typed) return guess(line);
      if (typed.word === 'why') return whyReply(game, shown().notation);
      return typed.word === 'hint' ? hint(typed.rest) : typed.word === 'undo' ? undo() : refuseWord('not-over');
    },
    screen() {
      const { status, guessesLeft, rows, secret } = shown();
      return { status, guessesLeft, rows, secret, helped: game.view().isHelped || undefined };
    },
  };
}
