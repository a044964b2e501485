// What a player sends to a match. These check the shape alone: the rules judge a code or a move.
import * as v from 'valibot';
import { checkBoard, parseBoard } from '../../rules/board.ts';
import { MAX_GUESSES } from '../../rules/round.ts';
import { MAX_SECONDS, MIN_SECONDS, TWO_PLAYER_GAMES } from './choices.ts';

export const MAX_NAME_LENGTH = 24;
export const MAX_MOVE_ID_LENGTH = 100;

/** One line, without the characters that could steer a terminal or reverse the text around it. */
export function tidyName(text: string): string {
  return text
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/[\p{Bidi_Control}\p{Cs}\u200b]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

export const isNameTooLong = (name: string): boolean => [...name].length > MAX_NAME_LENGTH;

/** A player who gives none is shown by their seat. */
const Name = v.optional(
  v.pipe(
    v.string(),
    v.transform(tidyName),
    v.check((name) => !isNameTooLong(name), `A name has at most ${MAX_NAME_LENGTH} characters`),
  ),
  '',
);

const Whole = v.pipe(v.number(), v.safeInteger());
export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(Whole, v.minValue(least), v.maxValue(most));

/** A party's time limit for a round. Null is none. */
const Seconds = v.optional(v.nullable(between(MIN_SECONDS, MAX_SECONDS)));

/** `"4x6"`, or the board's fields. */
const BoardField = v.pipe(
  v.union([v.string(), v.object({ pegs: Whole, colors: Whole, repeats: v.optional(v.boolean(), true) })]),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const board = typeof value === 'string' ? parseBoard(value) : checkBoard(value);
    if (board.ok) return board.value;
    addIssue({ message: `Not a board: ${board.error.code}` });
    return NEVER;
  }),
);

/** The body that creates a match: the host's name, and the setup but for its seed. */
export const CreateBody = v.variant('game', [
  v.object({ game: v.picklist(TWO_PLAYER_GAMES), name: Name, guesses: v.optional(v.picklist([8, 12])) }),
  v.object({
    game: v.literal('party'),
    name: Name,
    board: v.optional(BoardField),
    guesses: v.optional(between(1, MAX_GUESSES)),
    seconds: Seconds,
    hostPlays: v.optional(v.boolean()),
  }),
]);
export type CreateBody = v.InferOutput<typeof CreateBody>;

export const JoinBody = v.object({ name: Name });

/** A move that names its round is refused in any other, so that one which was held up cannot land in the next game. */
const round = v.optional(Whole);

export const Move = v.variant('type', [
  v.object({ type: v.picklist(['secret', 'guess']), code: v.pipe(v.string(), v.maxLength(100)), round }),
  v.object({ type: v.literal('stacks'), stacks: v.pipe(v.array(Whole), v.maxLength(100)), round }),
  v.object({ type: v.literal('take'), stack: Whole, take: Whole, round }),
  v.object({ type: v.literal('rename'), name: Name, round }),
  v.object({ type: v.picklist(['start', 'next']), seconds: Seconds, round }),
  v.object({ type: v.picklist(['resign', 'time-out', 'rematch', 'end-round']), round }),
]);
export type Move = v.InferOutput<typeof Move>;

export const MoveBody = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_MOVE_ID_LENGTH)),
  move: Move,
});
export type MoveBody = v.InferOutput<typeof MoveBody>;
