import type { Hint } from '../../../coach/types.ts';
import { MAX_CRACK_ROWS } from '../../../records/crack-save.ts';
import type { Board } from '../../../rules/board.ts';
import { parseAnswer, parseClue, type Clue, type ClueRefusal } from '../../../rules/clue.ts';
import type { Code } from '../../../rules/code.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { ok, type Result } from '../../../rules/result.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as text from '../../../text/terminal/crack.ts';
import { describeCorrections, introduceCrack } from '../../../text/crack.ts';
import { sentences } from '../../../text/format.ts';
import { crackWords, fixWords } from '../../../text/terminal/lines.ts';
import * as messages from '../../../text/messages/terminal-crack.ts';
import { TASKS } from '../coach/tasks.ts';
import { readRow, readWord, refuseWord, type Spoken } from '../coach/words.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { correctedBy, standingOf } from './standing.ts';

const WORDS = ['edit', 'remove', 'undo', 'secret', 'new'] as const;

const refuse = (refusal: ClueRefusal): Reply => ({ text: explainInput(refusal), refused: refusal.code });

export function crackLines(board: Board): LineGame {
  let clues: readonly Clue[] = [];
  let standing = standingOf({ board, clues });
  let offer: Hint | null = null;

  async function change(next: readonly Clue[], news = ''): Promise<Reply> {
    clues = next;
    standing = standingOf({ board, clues });
    offer = standing.status === 'playing' ? await TASKS.nextGuess({ board, clues }) : null;
    const now = offer ? text.describeOffer(offer, clues.length + 1) : standing.verdict;
    return { text: sentences(news, now, standing.conflict && fixWords()) };
  }

  /** A whole clue, or the marks alone for this guess. */
  function readClue(line: string, guess: Code): Result<Clue, ClueRefusal> {
    if (line.normalize('NFKC').includes(':')) return parseClue(line, board);
    const answer = parseAnswer(line, board.pegs);
    return answer.ok ? ok({ guess, ...answer.value }) : answer;
  }

  function addRow(line: string): Reply | Promise<Reply> {
    if (standing.conflict) return { text: sentences(standing.verdict, fixWords()), refused: 'conflict' };
    if (!offer) return { text: messages.refuseSolved(), refused: 'game-over' };
    if (clues.length >= MAX_CRACK_ROWS) return { text: text.explainTooManyRows(), refused: 'too-many-rows' };
    const clue = readClue(line, offer.guess);
    return clue.ok ? change([...clues, clue.value]) : refuse(clue.error);
  }

  async function tellSecret(line: string): Promise<Reply> {
    const secret = parseCode(line, board);
    if (!secret.ok) return refuse(secret.error);
    const { corrections, ...corrected } = correctedBy(secret.value, clues);
    return { ...(await change(corrected.clues, describeCorrections(corrections))), fields: { corrections } };
  }

  function obey({ word, rest }: Spoken<(typeof WORDS)[number]>): Reply | Promise<Reply> {
    if (word === 'new') return change([], introduceCrack(board));
    if (word === 'secret') return tellSecret(rest);
    if (word === 'undo' && clues.length === 0) return refuseWord('nothing-to-undo');
    if (word === 'undo') return change(clues.slice(0, -1), text.describeRemoved(clues.length));
    const [, number = '', marks = ''] = /^(\d+)[\s:]*(.*)$/s.exec(rest) ?? [];
    const row = readRow({ word, rest: word === 'edit' ? number : rest }, clues.length);
    if (typeof row !== 'number') return row;
    if (word === 'remove') return change(clues.toSpliced(row - 1, 1), text.describeRemoved(row));
    const clue = readClue(marks, clues[row - 1]!.guess);
    return clue.ok ? change(clues.with(row - 1, clue.value), text.describeChanged(row)) : refuse(clue.error);
  }

  return {
    opening: async () => ({ text: [introduceCrack(board), crackWords(), (await change([])).text].join('\n') }),
    play(line) {
      const spoken = readWord(line, WORDS);
      return spoken ? obey(spoken) : addRow(line);
    },
    screen: () => ({
      status: standing.status,
      rows: clues,
      guess: offer?.guess ?? null,
      remaining: offer?.remaining ?? Number(standing.status === 'solved'),
      exact: offer?.exact ?? null,
      conflict: standing.conflict,
    }),
  };
}
