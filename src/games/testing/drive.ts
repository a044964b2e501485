import { start } from '../cartridge/console.ts';
import { playLine } from '../cartridge/line-input.ts';
import { apply } from '../classic/game.ts';
import { screen } from '../classic/screen.ts';
import { inputForKey } from '../classic/shortcuts.ts';

/** The Cartridge after a line of words, all of which must be accepted. */
export function after(state, line) {
  const played = playLine(state, line);
  if (played.refusal) throw new Error(`"${line}" was refused: ${played.refusal.code}`);
  return played.state;
}

export const cartridge = (game, line = '') => after(start({ seed: 'abc', game }), line);

const KEY_NAMES = {
  '#': 'Enter',
  '<': 'ArrowLeft',
  '>': 'ArrowRight',
  '^': 'ArrowUp',
  v: 'ArrowDown',
  '-': 'Backspace',
  '!': 'Delete',
};

/** Classic after one key for each character, all of which must be accepted. */
export function typed(state, keys) {
  for (const key of keys) {
    const outcome = apply(state, inputForKey(KEY_NAMES[key] ?? key, screen(state)));
    if (!outcome.ok) throw new Error(`"${key}" was refused: ${outcome.error.code}`);
    state = outcome.value.state;
  }
  return state;
}
