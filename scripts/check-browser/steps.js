// The smoke test's steps, which are the same in every engine.
import { hint } from '../../dist/coach.js';

async function playClassic({ visit, press, type, sees, hears, reload, looksAt }) {
  await visit('#/classic?secret=1234', '.hole');
  await type('1123\n');
  await hears('1 black, 2 white. 9 guesses left.');
  await press('.swatch', '5');
  await type('f\n12');
  await sees('.row.entry', '12');
  await reload();
  await sees('.row', '5555');
  await sees('.row.entry', '12');

  // No stored strategy plays so badly, so the worker has to search, in WebAssembly.
  const { remaining, guess } = (await hint({ clues: ['1123:1,2', '5555:0,0'], guessesLeft: 8 })).value;
  await press('button', 'Hint');
  await sees('.hint-card', String(remaining));
  await type('iii');
  await sees('.hint-card', 'Best guess');
  await sees('.hint-card .pegs', guess);
  await looksAt('classic-hint');

  await type('34\n');
  await hears('You cracked it in 3 guesses!');
  await looksAt('classic-won');
  await press('a', 'Review');
  await sees('main', 'Exact figures');
  await sees('main', '4.34');
  await looksAt('review', { mayScroll: true });
}

async function playCartridge({ visit, press, type, hears, looksAt }) {
  await visit('#/cartridge?game=9', '.keypad');
  await type('1234\n1243');
  await press('.keypad.left .pad-key', '#');
  await hears('2 black, 2 white');
  await looksAt('codebreaker');
  await type('1234\n');
  await hears('cracked 1 2 3 4');

  await visit('#/cartridge?game=13', '.keypad');
  await type('b*3\n');
  await hears('The computer took 1 from stack 3.');
  await looksAt('nim');
}

async function solvePuzzle({ visit, press, type, sees, hears, looksAt }) {
  await visit('#/puzzles?board=3x10&clues=682:1,0+614:0,1+206:0,2+738:0,0+780:0,1', '.puzzle-board');
  await press('button', 'Hint');
  await sees('.clue-row.lit');
  await looksAt('puzzle');
  await type('042\n');
  await hears('Solved!');
}

export async function playAlone(player) {
  await playCartridge(player);
  await solvePuzzle(player);
  await playClassic(player);
  await player.visit('#/stats', 'main');
  await player.hasNoGameWaiting();
  await player.reload();
  await player.sees('.past-games', 'Won in 3 guesses, with hints');
}

export async function moveGames(from, to) {
  await from.visit('#/classic?secret=6543', '.hole');
  // A page that is left while it writes must not lock the next one out, or lose the game.
  await from.isLeftWriting(() => from.type('6543\n'));
  await from.visit('#/stats', '.past-games');
  await to.visit('#/stats', '.past-games');
  await to.upload(await from.download('button', 'Export'));
  await to.sees('.past-games', 'Won in 1 guess');
}

/** Each hears of the other's moves only through the event stream. */
export async function playLive(host, guest) {
  await host.visit('#/live?game=9', '.qr-code');
  await host.seesAllOf('.invitation textarea');
  await guest.visit(await host.valueOf('.invitation textarea'), '.seat-offer');
  await guest.press('.seat-offer input', '');
  await guest.type('Bo\n');
  await guest.hasTurn();
  await guest.type('3456\n');
  await host.hasTurn();
  await host.type('3465\n');
  await guest.hears('guessed 3 4 6 5: 2 black, 2 white.');
  await host.hears('2 black, 2 white.');
  await host.reload();
  await host.hasTurn();
  await host.type('3456\n');
  await guest.sees('.live-result', 'cracked it in 2 guesses!');
  await host.sees('.live-result', 'cracked it in 2 guesses!');
  await guest.looksAt('live');
  await host.looksAt('live');
}
