import { fail, ok, type Result } from '../../rules/result.ts';
import { tidy, type TooLong } from '../../rules/typed-text.ts';
import { computerInput } from './computer.ts';
import { apply } from './console.ts';
import type { CartridgeEvent, CartridgeInput, CartridgeRefusal, CartridgeState, Key } from './types.ts';

export type LineRefusal = CartridgeRefusal | TooLong | { readonly code: 'unknown-word'; readonly text: string };

export interface PlayedLine {
  readonly state: CartridgeState;
  /** Those that were accepted, with the computer's replies. */
  readonly inputs: readonly CartridgeInput[];
  readonly events: readonly CartridgeEvent[];
  readonly refusal: LineRefusal | null;
}

/** Room for a script that plays a series of a hundred games on one line. */
export const MAX_LINE_LENGTH = 10_000;

/** What a player types for the switches. It is the same in every language. */
export const SWITCH_WORDS = new Map<string, CartridgeInput>([
  ['select', { type: 'select' }],
  ['reset', { type: 'reset' }],
  ['a', { type: 'difficulty', side: 'right', position: 'a' }],
  ['b', { type: 'difficulty', side: 'right', position: 'b' }],
  ['left-a', { type: 'difficulty', side: 'left', position: 'a' }],
  ['left-b', { type: 'difficulty', side: 'left', position: 'b' }],
  ['color', { type: 'tv', tv: 'color' }],
  ['bw', { type: 'tv', tv: 'bw' }],
]);

function parseWord(word: string): CartridgeInput[] | null {
  const switchInput = SWITCH_WORDS.get(word);
  if (switchInput) return [switchInput];
  if (!/^[lr][\d*#<]+$/.test(word)) return null;
  const seat = word.startsWith('l') ? 'left' : 'right';
  return [...word.slice(1)].map((key) => ({ type: 'key', seat, key: key === '<' ? 'backspace' : (key as Key) }));
}

function playWord(before: PlayedLine, word: string): Result<PlayedLine, LineRefusal> {
  const pending = parseWord(word);
  if (!pending) return fail({ code: 'unknown-word', text: word });
  let { state, inputs, events } = before;
  for (let input = pending.shift(); input; input = computerInput(state) ?? pending.shift()) {
    const outcome = apply(state, input);
    if (!outcome.ok) return outcome;
    state = outcome.value.state;
    inputs = [...inputs, input];
    events = [...events, ...outcome.value.events];
    if (events.at(-1)?.type === 'started') break;
  }
  return ok({ state, inputs, events, refusal: null });
}

/** Plays a line such as `reset L123#`. Each word is all or nothing, and the computer replies at once. */
export function playLine(state: CartridgeState, line: string): PlayedLine {
  let played: PlayedLine = { state, inputs: [], events: [], refusal: null };
  const tidied = tidy(line, MAX_LINE_LENGTH);
  if (!tidied.ok) return { ...played, refusal: tidied.error };
  for (const word of tidied.value.split(/[\s,;]+/).filter(Boolean)) {
    const next = playWord(played, word);
    if (!next.ok) return { ...played, refusal: next.error };
    played = next.value;
  }
  return played;
}
