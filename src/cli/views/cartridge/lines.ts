import { reviewNim } from '../../../coach/nim-tutor.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { CartridgeOptions } from '../../../games/cartridge/types.ts';
import { unsavedPlatform } from '../../../node/platform.ts';
import { lineAction } from '../../../play/cartridge-line.ts';
import { openCartridge, type CartridgePlayRefusal } from '../../../play/cartridge.ts';
import { whenIdle } from '../../../play/controller.ts';
import { toShared } from '../../../play/shared-games.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { NUMBERS } from '../../../rules/notation.ts';
import { titleGame } from '../../../text/cartridge-games.ts';
import { announceCartridge, announceTurn, describeStacks, promptCartridge } from '../../../text/cartridge.ts';
import { describeNimAdvice } from '../../../text/coach-nim.ts';
import { sentences } from '../../../text/format.ts';
import { computerIsGentle, gameSelected, undone } from '../../../text/messages/cartridge.ts';
import { explainCartridgeKey } from '../../../text/terminal/cartridge.ts';
import { spellNimSums } from '../../../text/terminal/coach.ts';
import { cartridgeWords, COACH_WORDS, nowHelped } from '../../../text/terminal/lines.ts';
import { narrateNimReview } from '../../../text/terminal/review.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { codesReply, hintReply, reviewReply, shareReply, whyReply } from '../coach-lines.ts';
import { readWord, refuseWord, type TypedWord } from '../typed-words.ts';

function fieldsOf(shown: CartridgeScreen): object {
  const { game, tv, difficulty, phase, left, right, turn, cursor, winner } = shown;
  const shared = { game, tv, difficulty, phase, left, right, turn, cursor, winner };
  if (shown.kind === 'select') return shared;
  if (shown.kind === 'nim') return { ...shared, stacks: shown.stacks, lastMove: shown.lastMove };
  return { ...shared, entry: shown.entry, rows: shown.rows, secret: shown.secret, limit: shown.limit };
}

const stacksOf = (shown: CartridgeScreen): string => (shown.kind === 'nim' ? describeStacks(shown) : '');

function afterGame(finished: LoggedGame, typed: TypedWord): Reply | Promise<Reply> {
  const round = toShared(finished);
  if (round && typed.word === 'review') return reviewReply(round);
  // A replay would end the series, so that word too gives the code that opens the game elsewhere.
  if (round) return typed.word === 'codes' ? codesReply(round, typed) : shareReply(round);
  if (typed.word !== 'review') return refuseWord('not-for-nim');
  const review = reviewNim(finished);
  return { text: narrateNimReview(review), fields: { review: { mistakes: review.mistakes } } };
}

export function cartridgeLines(options: CartridgeOptions): LineGame {
  const cartridge = openCartridge(unsavedPlatform(), { saveName: 'cartridge', options });
  const shown = (): CartridgeScreen => cartridge.view().screen;

  const gentleNote = (): string => (cartridge.view().isComputerGentle ? computerIsGentle() : '');

  function refuse(refusal: CartridgePlayRefusal, ...before: string[]): Reply {
    return { text: sentences(...before, explainCartridgeKey(refusal, shown())), refused: refusal.code };
  }

  async function hint(): Promise<Reply> {
    const wasHelped = cartridge.view().isHelped;
    const outcome = cartridge.send({ type: 'hint' });
    if (!outcome.ok) return refuse(outcome.error);
    const { hint, tutor } = await whenIdle(cartridge);
    if (!tutor) return hintReply(hint!, NUMBERS, wasHelped);
    const { verdict, sum, ending } = describeNimAdvice(tutor);
    const said = [verdict, sum, sum && spellNimSums(tutor), ending];
    return { text: sentences(...said, !wasHelped && nowHelped()), fields: { hint: tutor } };
  }

  function undo(): Reply {
    // By lines the next word is a whole turn, so nothing of the old one may be left half made.
    const outcome = cartridge.send({ type: 'undo', erases: true });
    return outcome.ok
      ? { text: sentences(undone(), stacksOf(shown()), promptCartridge(shown())) }
      : refuse(outcome.error);
  }

  function press(line: string): Reply {
    const outcome = cartridge.send(lineAction(line));
    const { screen, news } = cartridge.view();
    if (outcome.ok) {
      const hasBegun = outcome.value.some(({ type }) => type === 'started');
      return {
        text: sentences(announceCartridge(outcome.value, screen), hasBegun && gentleNote(), promptCartridge(screen)),
      };
    }
    const events = news.kind === 'refused' ? news.previous : [];
    return refuse(outcome.error, announceCartridge(events, screen), announceTurn(events, screen));
  }

  return {
    opening() {
      const title = sentences(gameSelected({ title: titleGame(shown().game) }), stacksOf(shown()), gentleNote());
      return { text: [title, cartridgeWords(), promptCartridge(shown())].join('\n') };
    },
    play(line) {
      const typed = readWord(line, COACH_WORDS);
      if (!typed) return press(line);
      if (typed.word === 'hint') return hint();
      if (typed.word === 'why') return whyReply(cartridge, NUMBERS);
      if (typed.word === 'undo') return undo();
      const { finished } = cartridge.view();
      return finished ? afterGame(finished, typed) : refuseWord('not-over');
    },
    screen: () => ({ ...fieldsOf(shown()), helped: cartridge.view().isHelped || undefined }),
  };
}
