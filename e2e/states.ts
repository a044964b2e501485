import { LEVELS } from '../src/rules/board.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { LIVE_GAME_STATES, LIVE_OTHER_STATES } from './live-states.ts';
import { button, chooseWay, go, guess, levelButton, repeatGuess, setDate, visit, words } from './support.ts';

const CHALLENGE = '1QCQ-Y4PW-8XZN&sent=ed8e&time=83&beat=13RY-FRRP-7KE8-S5CD-N4YH';
const DUEL = '1JVF-KWCM-9XAQ-W9SR-B0GF-D1&time=120-83&vs=1QQE-8V0P-A0NK-56V1-EV40';

const at = (address, act) => async (page) => {
  await visit(page, address);
  await act?.(page);
};
const typing = (text) => (page) => page.keyboard.type(text);
/** Asks for a hint this many times, and waits for its words. */
const hinted = (keys, times) => async (page) => {
  await page.keyboard.type(keys + 'i'.repeat(times));
  await button(page, 'Close the hint').waitFor();
};
const reviewing =
  (keys, ...names) =>
  async (page) => {
    await page.keyboard.type(keys);
    await page.getByRole('link', { name: words('Review') }).click();
    await page.getByText(words('Exact figures')).waitFor();
    for (const name of names) await button(page, name).click();
  };
const ranked = (verdict) => (page) => page.getByText(words(verdict)).waitFor();
const clicking = (name) => (page) => button(page, name).click();

const LOCK = 'board=3x10&clues=682:1,0+614:0,1+206:0,2+738:0,0+780:0,1';

/** Leaves a day won, one lost from the archive, and a yesterday to finish. */
async function playThreeDays(page) {
  for (const [today, date, keys] of [
    ['2027-03-02', '2027-03-02', `${dealSecret('daily-2027-03-02', LEVELS.beginner)}\n`],
    ['2027-03-03', '2027-03-01', `1111\n${'c\n'.repeat(9)}`],
    ['2027-03-03', '2027-03-03', '1111\n'],
  ]) {
    await setDate(page, `${today}T12:00`);
    await go(page, `daily?date=${date}`);
    await page.keyboard.type(keys);
  }
  await setDate(page, '2027-03-04T12:00');
}

/** The states of the games, in which nothing may scroll. Each has an address, and so a save, of its own. */
export const GAME_STATES = {
  ...LIVE_GAME_STATES,
  'Classic, new': at('classic', async (page) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.locator('.guide summary').click();
    await page.locator('.guide kbd').first().waitFor();
  }),
  'Classic, with notes and a refusal': at('classic?level=advanced&secret=1234', typing('1122\n3456\n78hx\n')),
  'Classic, with every twist': at('classic?board=4x10&no-repeats&strict&adversary'),
  'Classic, with a broken clue': at('classic?strict&secret=3456', typing('1233\n4435\n1456\n')),
  'Classic, with easy marks': at('classic?easy&secret=1123', typing('3111\n')),
  'Classic, in digits': at('classic?preset=bulls-and-cows&secret=0123', typing('0132\n')),
  'Classic, won': at('classic?secret=1234', typing('1122\n1234\n')),
  'Classic, lost': at('classic?level=advanced&secret=5555', (page) => repeatGuess(page, '1235', 10)),
  'Classic, with the best guess': at('classic?level=advanced&secret=7781', hinted('1122\n3456\n', 3)),
  'Classic, with what is certain': at('classic?level=advanced&secret=2143', hinted('1122\n3456\n1356\n', 2)),
  'Classic, asked why': at('classic?secret=4456', async (page) => {
    await hinted('1122\n1343\n3355\n', 2)(page);
    await button(page, 'Why?').click();
    await page.locator('.clue-row.lit').first().waitFor();
  }),
  'Classic, with a long hint': at(
    'classic?board=6x10&guesses=20&secret=123450',
    hinted('112233\n778899\n666666\n214365\n', 2),
  ),
  'a day from the archive': at('daily?date=2026-09-28'),
  'the daily code, over': at('daily', (page) => repeatGuess(page, '1111', 10)),
  'a challenge, answered': at(`open?code=${CHALLENGE}`, async (page) => {
    await guess(page, '1122', '3456');
    await button(page, 'Send result').waitFor();
  }),
  'Cartridge, with a hint': at('cartridge?game=10&seed=a', hinted('1122\n3456\n', 3)),
  'Nim, helped': at('cartridge?game=14&seed=a', async (page) => {
    await page.keyboard.type('*1\ni');
    await button(page, 'Close').click();
  }),
  'Cartridge, select': at('cartridge'),
  'Cartridge, secret': at('cartridge?game=12', typing('12')),
  'Cartridge, race with a refusal': at('cartridge?game=11&seed=a', typing('1122\n3344\n55661')),
  'Cartridge, over in black and white': at('cartridge?game=9', typing('t1234\n1243\n1234\n')),
  'Cartridge, lost': at('cartridge?game=7&seed=a', async (page) => {
    await page.keyboard.type('1122\n'.repeat(12));
    await button(page, 'Share').waitFor();
  }),
  'Cartridge, replay': at('open?code=144Q-FA0V-D4RA-N56Z9&row=3', (page) => page.locator('.picture').waitFor()),
  'Nim, gentle': at('cartridge?game=17', typing('*9**5\n')),
  'Nim, setup': at('cartridge?game=18', typing('*9**3*')),
  'Nim, a move chosen': at('cartridge?game=14', typing('*1\n**2')),
  'Nim, over': at('cartridge?game=16', typing('*3\n**4\n***5\n')),
};

export const OTHER_STATES = {
  ...LIVE_OTHER_STATES,
  home: at(''),
  'home, with a game under way': at('cartridge?game=2', async (page) => {
    await page.keyboard.type('1');
    await go(page, '');
  }),
  'home, on a third day': async (page) => {
    await playThreeDays(page);
    await visit(page, '');
  },
  calendar: async (page) => {
    await playThreeDays(page);
    await visit(page, 'calendar');
  },
  'a day still to come': at('daily?date=2999-01-01'),
  help: at('help', clicking('Check')),
  settings: at('', async (page) => {
    await button(page, 'Settings').click();
    await page.getByRole('dialog').waitFor();
  }),
  'pegs and marks': at('classic?seed=pegs', async (page) => {
    await button(page, 'Settings').click();
    await button(page, /^Pegs and marks/).press('Enter');
    await button(page, 'Navy').waitFor();
  }),
  'ten pegs in own colors': at(
    'classic?preset=10x10&palette=pink,brown,blank,lime,teal,navy,red,white,black,gray&secret=1234567890',
    typing('1234567809\n'),
  ),
  chooser: at('cartridge', clicking(/^Choose a game/)),
  'more tools': at('classic?seed=tools', async (page) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await button(page, 'More tools').click();
  }),
  'giving up': at('classic?secret=6666', typing('1122\nn')),
  'custom game': at('classic?seed=custom', async (page) => {
    await chooseWay(page, 'Custom');
    await button(page, 'Start this game').waitFor();
  }),
  'ways to play': at('classic?seed=ways', async (page) => {
    await levelButton(page).click();
    await page.getByRole('dialog').waitFor();
  }),
  review: at('classic?secret=2345', reviewing('1111\n2356\n2345\n')),
  'review of a loss, with its figures': at('classic?secret=2344&guesses=3', async (page) => {
    await reviewing('1122\n1122\n5566\n', 'Guess 3: Wasted')(page);
    await page.getByText(words('Exact figures')).click();
  }),
  'codes left': at('classic?secret=2346', reviewing('1111\n2346\n', 'Guess 1: Mistake', 'Codes left after guess 1')),
  sharing: at('classic?secret=2341', reviewing('2341\n', 'Share this game')),
  'Nim tutor': at('cartridge?game=15', typing('i')),
  'Nim review': at('cartridge?game=16&seed=a', typing('*3\n**4\n***5\ni')),
  'solver, with a guess weighed': at('solver?clues=1122:0,0+3345:1,2&weigh=3456', ranked('Proven')),
  'solver, on a huge board': at('solver?board=10x10&clues=1122334455:1,2', ranked('Not proven')),
  'solver, marking an easy row': at('solver?easy&clues=3111:WBW-', clicking('Other marks')),
  'solver, with wrong clues and the board': at('solver?clues=1111:0,0+1122:3,0', async (page) => {
    await page.getByRole('textbox').pressSequentially('12\n');
    await button(page, /^Change the board/).click();
  }),
  'crack my code': at('solver?crack&board=6x10', async (page) => {
    await page.locator('.palette-key').waitFor();
    await button(page, 'Enter my own guess').click();
    await page.locator('.palette-key').waitFor({ state: 'detached' });
  }),
  'crack my code, new': at('solver?crack&level=advanced', (page) => page.getByText(words('I guess')).waitFor()),
  'crack my code, a wide row': at('solver?crack&board=6x9', async (page) => {
    await page.getByText(words('I guess')).waitFor();
    await page.getByRole('radio').last().check();
    await button(page, 'Give these marks').click();
  }),
  'a result to copy': at('classic?secret=4456', async (page) => {
    await guess(page, '1123', '4456');
    await button(page, 'Share').click();
  }),
  'crack my code, in conflict': at('solver?crack', async (page) => {
    for (let row = 0; row < 2; row++) {
      await page.getByText(words('I guess')).waitFor();
      await page.locator('form').getByRole('radio').first().check();
      await button(page, 'Give these marks').click();
    }
    await button(page, 'Correct the marks').click();
  }),
  'puzzle menu': at('puzzles', (page) => page.getByText(words('A puzzle from elsewhere')).click()),
  'puzzle, with a step': at('puzzles?grade=3&seed=a', async (page) => {
    await button(page, 'Hint').waitFor();
    await page.keyboard.type('i');
    await page.locator('.clue-row.lit').first().waitFor();
    await page.keyboard.type('ii');
  }),
  'puzzle, in ten digits': at(`puzzles?${LOCK}`, (page) => button(page, 'Hint').waitFor()),
  'puzzle, solved': at(`puzzles?${LOCK}`, async (page) => {
    await button(page, 'Hint').waitFor();
    await page.keyboard.type('042\n');
  }),
  'puzzle lesson': at('puzzles?lesson=1', (page) => button(page, 'Use it').waitFor()),
  'puzzle with several answers': at('puzzles?clues=1122:1,0', (page) => page.getByText(words('codes fit')).waitFor()),
  'puzzle explained': at(`explain?${LOCK}`, clicking('Next')),
  'puzzle worksheet': at('worksheet?grade=1&count=2&seed=a', (page) => page.locator('.printed-puzzles').waitFor()),
  friend: at('friend', (page) => page.getByLabel(words('Your secret code')).pressSequentially('1234\n')),
  'two games, covered': at(`open?code=${DUEL}`, (page) => button(page, 'Show both games').waitFor()),
  'two games, side by side': at(`open?code=${DUEL}`, clicking('Show both games')),
  'statistics, empty': at('stats'),
  statistics: at('classic?secret=3333', async (page) => {
    await guess(page, '3333');
    await page.goto('./#/stats');
    await page.getByText(words('Past games')).waitFor();
  }),
  'bad link': at('open?code=1ABC'),
  'unknown address': at('nowhere'),
  'bad option': at('classic?level=expert'),
};
