// Reads several clues from one text, as they are pasted from another app or a chat: with or without their colons.
import type { Board } from './board.ts';
import type { Clue, ClueRefusal } from './clue.ts';
import { notationOfClues, parseAnswer, parseClue, type Reading } from './parse-clue.ts';
import type { MarkStyle } from './notation.ts';
import { parseCode } from './parse-code.ts';
import { fail, ok, type Result } from './result.ts';
import { tidy } from './typed-text.ts';

export type ParseCluesRefusal =
  | ClueRefusal
  | { readonly code: 'ambiguous-clues'; readonly text: string }
  /** `line` counts those that are not blank, from 1. It is given where there are several. */
  | { readonly code: 'refused-line'; readonly line: number; readonly cause: ParseCluesRefusal };

export interface ReadClues {
  readonly clues: readonly Clue[];
  /** The style of marks that they show, if they show one. */
  readonly shown: MarkStyle | undefined;
}

/** Room for thirty rows of ten color names. */
const MAX_TEXT_LENGTH = 5000;
/** As in `1 bull and 2 cows`, or a word for each of ten marks. */
const MAX_ANSWER_WORDS = 10;

const COLON = /\s*(?::|[-=]?>|[=→⇒])\s*/gu;
const ROW_NUMBER = /^\d{1,2}(?:\.\s+(?!\d\.)|\)\s*)|^(?:guess|row|turn|clue)\s*\d{1,2}\s*[:.)]\s*/;
/** An empty row of a spreadsheet, or what a chat program draws around a table or a block of code. */
const FILLER = /^(?:[\s,;|]*|(?=.*---)[\s|:-]+|```\w*)$/;
const BRACKETS_AND_BARS = /[()[\]|]/g;

/** Without a colon after it, the last `1` of `red blue green 1 black` or of `682 1 0` is a count, and no peg. */
const endsInCount = (text: string): boolean => (/\d/.test(text) && /\p{L}/u.test(text)) || /\d\d[\s,;]+\d$/.test(text);

/** Two ways at most to cut a line into clues such as `1122:1,2`. A second is enough to show that it is ambiguous. */
function cutsOf(line: string, board: Board, reading: Reading): string[][] {
  const words = [...line.matchAll(/[^\s,;:]+/g)].map(({ 0: word, index }) => ({ index, end: index + word.length }));
  const slice = (from: number, to: number): string => line.slice(words[from]!.index, words[to - 1]!.end);
  const followsColon = (word: number): boolean => line.slice(words[word - 1]!.end, words[word]?.index).includes(':');
  const cutsFrom: string[][][] = [];
  cutsFrom[words.length] = [[]];

  function cut(start: number): string[][] {
    const cuts = new Map<string, string[]>();
    // A dash between a code and its marks is one word more.
    for (let middle = start + 1; middle <= start + board.pegs + 1 && middle < words.length; middle++) {
      const code = slice(start, middle);
      if (!parseCode(code, board, reading).ok || (endsInCount(code) && !followsColon(middle))) continue;
      for (let end = middle + 1; end <= Math.min(words.length, middle + MAX_ANSWER_WORDS); end++) {
        const text = `${code}:${slice(middle, end)}`;
        if (followsColon(end) || !parseClue(text, board, reading).ok) continue;
        for (const rest of (cutsFrom[end] ??= cut(end))) cuts.set([text, ...rest].join('\n'), [text, ...rest]);
      }
    }
    return [...cuts.values()].slice(0, 2);
  }
  return words.length > 0 ? cut(0) : [];
}

/** The line with a colon where its marks seem to begin: after a whole code, or else before a whole answer. */
function withColon(line: string, board: Board, reading: Reading): string {
  const words = line.split(/\s+/);
  const halves = words
    .slice(1, board.pegs + MAX_ANSWER_WORDS)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')] as const)
    .filter(([code]) => !endsInCount(code));
  const likeliest =
    halves.find(([code]) => parseCode(code, board, reading).ok) ??
    halves.find(([code, marks]) => /^\d{2,}$/.test(code) || parseAnswer(marks, Infinity).ok);
  return likeliest?.join(':') ?? line;
}

/** For a line that has no cut: what is wrong with the first of its clues that is wrong. */
function faultIn(line: string, board: Board, reading: Reading): ClueRefusal {
  const texts =
    line.split(':').length > 2
      ? line.split(/[\s;]+(?=\S+:)/)
      : [line.includes(':') ? line : withColon(line, board, reading)];
  const faults = texts.map((text) => (text.includes(':') ? parseClue : parseCode)(text, board, reading));
  return faults.find((fault) => !fault.ok)?.error ?? { code: 'bad-clue', text: line };
}

function cutLine(line: string, board: Board, reading: Reading): Result<string[], ParseCluesRefusal> {
  const [cut, other] = cutsOf(line, board, reading);
  if (other) return fail({ code: 'ambiguous-clues', text: line });
  return cut ? ok(cut) : fail(faultIn(line, board, reading));
}

/**
 * Reads `1122:1,0 3345:1B2W`, `1122 1A0B`, `2. red red blue blue -> +-` and the like, on one line or on many. A blank
 * text has no clues. `usual` is the style of marks for clues that show none, unless `reading` has one.
 */
export function parseClues(
  text: string,
  board: Board,
  reading: Reading = {},
  usual?: MarkStyle,
): Result<ReadClues, ParseCluesRefusal> {
  const tidied = tidy(text, MAX_TEXT_LENGTH);
  if (!tidied.ok) return tidied;
  const lines = tidied.value
    .split(/[\r\n]+/)
    .filter((line) => !FILLER.test(line.trim()))
    .map((line) => line.trim().replace(ROW_NUMBER, '').replace(BRACKETS_AND_BARS, ' ').replace(COLON, ':').trim())
    .filter(Boolean);
  const texts: string[] = [];
  for (const [index, line] of lines.entries()) {
    const cut = cutLine(line, board, reading);
    if (!cut.ok) return lines.length > 1 ? fail({ code: 'refused-line', line: index + 1, cause: cut.error }) : cut;
    texts.push(...cut.value);
  }
  const shown = reading.easy ? undefined : notationOfClues(texts, {}).marks;
  const clues: Clue[] = [];
  for (const each of texts) {
    const clue = parseClue(each, board, { ...reading, marks: reading.marks ?? shown ?? usual });
    if (!clue.ok) return clue;
    clues.push(clue.value);
  }
  return ok({ clues, shown });
}
