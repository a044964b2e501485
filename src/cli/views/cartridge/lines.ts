import { variantOf } from '../../../games/cartridge/matrix.ts';
import { screen, type CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { CartridgeState } from '../../../games/cartridge/types.ts';
import { playLine } from '../../../games/cartridge/line-input.ts';
import { cartridgeHintRequest } from '../../../play/hint-request.ts';
import { titleGame } from '../../../text/cartridge-games.ts';
import {
  announceCartridge,
  announceTurn,
  describeStacks,
  explainCartridge,
  promptCartridge,
} from '../../../text/cartridge.ts';
import { describeNimAdvice } from '../../../text/coach-nim.ts';
import { spellNimSums } from '../../../text/terminal/coach.ts';
import { narrateNimReview } from '../../../text/terminal/review.ts';
import { gameSelected, undone } from '../../../text/messages/cartridge.ts';
import { sentences } from '../../../text/format.ts';
import { cartridgeWords, nowHelped } from '../../../text/terminal/lines.ts';
import { TASKS } from '../coach/tasks.ts';
import * as words from '../coach/words.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { countTurns, withoutLastTurn, type PastLine } from './line-history.ts';
import { nimQuestion } from './tutor.ts';

function fieldsOf(shown: CartridgeScreen): object {
  const { game, tv, difficulty, phase, left, right, turn, cursor, winner } = shown;
  const shared = { game, tv, difficulty, phase, left, right, turn, cursor, winner };
  if (shown.kind === 'select') return shared;
  if (shown.kind === 'nim') return { ...shared, stacks: shown.stacks, lastMove: shown.lastMove };
  return { ...shared, entry: shown.entry, rows: shown.rows, secret: shown.secret, limit: shown.limit };
}

const stacksOf = (shown: CartridgeScreen): string => (shown.kind === 'nim' ? describeStacks(shown) : '');

async function afterGame({ game, match, series }: CartridgeState, spoken: words.Spoken): Promise<Reply> {
  const variant = variantOf(game);
  if (match?.phase !== 'over' || !series) return words.refuseWord('not-over');
  if (match.kind === 'nim' || variant.kind === 'nim') {
    if (spoken.word !== 'review') return words.refuseWord('not-for-nim');
    const nim = { stacks: series.stacks ?? [], moves: match.kind === 'nim' ? match.moves : [] };
    const { mistakes } = await TASKS.reviewNim({ ...nim, misere: variant.kind === 'nim' && variant.misere });
    return { text: narrateNimReview(game, match.winner, mistakes), fields: { review: { mistakes } } };
  }
  const rules = { board: variant.board, limit: match.limit!, strict: false, adversary: false, digits: true };
  const round = {
    ...rules,
    race: variant.mode === 'race',
    secret: match.secret!,
    guesses: match.rows.map(({ guess }) => guess),
  };
  if (spoken.word === 'review') return words.reviewInWords(round);
  // A replay would end the series, so that word too gives the code that opens the game elsewhere.
  return spoken.word === 'codes' ? words.codesInWords(round, spoken) : words.shareInWords(round);
}

export function cartridgeLines(initial: CartridgeState): LineGame {
  let state = initial;
  let history: PastLine[] = [];
  let isHelped = false;
  let nextHint = words.createHintWords();

  async function advise(): Promise<Reply | null> {
    const [request, question] = [cartridgeHintRequest(screen(state)), nimQuestion(screen(state))];
    if (!question) return request && nextHint(request);
    const advice = await TASKS.tutorNim(question);
    const said = describeNimAdvice(advice).toSpliced(2, 0, ...(advice.ending ? [] : [spellNimSums(advice)]));
    return { text: sentences(...said), fields: { hint: advice } };
  }

  async function hint(): Promise<Reply> {
    const reply = await advise();
    if (!reply) return words.refuseWord('no-hint');
    const note = !isHelped && nowHelped();
    isHelped = true;
    return { ...reply, text: sentences(reply.text, note) };
  }

  function undo(): Reply {
    if (!isHelped) return words.refuseWord('not-helped');
    const earlier = state.match?.phase === 'play' && countTurns(state) > 0 && withoutLastTurn(history, state);
    if (!earlier) return words.refuseWord('nothing-to-undo');
    ({ state, history } = earlier);
    return { text: sentences(undone(), stacksOf(screen(state)), promptCartridge(screen(state))) };
  }

  function press(line: string): Reply {
    const { events, refusal, ...played } = playLine(state, line);
    if (events.some(({ type }) => type === 'started' || type === 'selected')) {
      [history, isHelped, nextHint] = [[], false, words.createHintWords()];
    }
    if (events.length > 0) history.push({ before: state, line });
    state = played.state;
    const shown = screen(state);
    const next = refusal ? [announceTurn(events, shown), explainCartridge(refusal, shown)] : [promptCartridge(shown)];
    return { text: sentences(announceCartridge(events, shown), ...next), refused: refusal?.code };
  }

  return {
    opening() {
      const shown = screen(state);
      return {
        text: [
          sentences(gameSelected({ title: titleGame(shown.game) }), stacksOf(shown)),
          cartridgeWords(),
          promptCartridge(shown),
        ].join('\n'),
      };
    },
    play(line) {
      const spoken = words.readCoachWord(line);
      if (!spoken) return press(line);
      return spoken.word === 'hint' ? hint() : spoken.word === 'undo' ? undo() : afterGame(state, spoken);
    },
    screen: () => ({ ...fieldsOf(screen(state)), helped: isHelped || undefined }),
  };
}
