import { button, guess, visit } from './support.ts';

const at = (address, act) => async (page) => {
  await visit(page, address);
  await act?.(page);
};
const typing = (text) => (page) => page.keyboard.type(text);
const clicking = (name) => (page) => button(page, name).click();

/** The states of the games, in which nothing may scroll. Each has an address, and so a save, of its own. */
export const GAME_STATES = {
  'Classic, new': at('classic'),
  'Classic, with notes and a refusal': at('classic?level=advanced&secret=1234', typing('1122\n3456\n78hx\n')),
  'Classic, won': at('classic?secret=1234', typing('1122\n1234\n')),
  'Classic, lost': at('classic?level=advanced&secret=5555', (page) => guess(page, ...Array(10).fill('1235'))),
  'Cartridge, select': at('cartridge'),
  'Cartridge, secret': at('cartridge?game=12', typing('12')),
  'Cartridge, race with a refusal': at('cartridge?game=11&seed=a', typing('1122\n3344\n55661')),
  'Cartridge, over in black and white': at('cartridge?game=9', typing('t1234\n1243\n1234\n')),
  'Nim, setup': at('cartridge?game=18', typing('*9**3*')),
  'Nim, a move chosen': at('cartridge?game=14', typing('*1\n**2')),
  'Nim, over': at('cartridge?game=16', typing('*3\n**4\n***5\n')),
};

export const OTHER_STATES = {
  home: at(''),
  'home, with a game under way': at('cartridge?game=2', async (page) => {
    await page.keyboard.type('1');
    await visit(page, '');
  }),
  help: at('help', clicking('Check')),
  settings: at('', clicking('Settings')),
  chooser: at('cartridge', clicking(/^Choose a game/)),
  'giving up': at('classic?secret=6666', typing('1122\nn')),
  'unknown address': at('nowhere'),
  'bad option': at('classic?level=expert'),
};
