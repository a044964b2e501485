import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { LEVELS } from '../../rules/board.ts';
import { codeAt } from '../../rules/code.ts';
import { legalMoves } from '../../rules/nim.ts';
import { score } from '../../rules/score.ts';
import { dealSecret } from '../../rules/seed.ts';
import { variantOf } from '../cartridge/matrix.ts';
import { screen } from '../cartridge/screen.ts';
import { after, cartridge } from '../testing/drive.ts';
import { apply, deadlineOf, seatsOf, start } from './match.ts';
import { TWO_PLAYER_GAMES } from './choices.ts';
import { CreateBody } from './schemas.ts';
import { isMatchView } from './view-schema.ts';
import { viewFor } from './view.ts';

const guess = (code) => ({ type: 'guess', code });

/** A match with its players seated. `play` returns the code of a refusal, and otherwise nothing. */
function open(options, players = 2) {
  const match = {
    state: start({ seed: 'abc', ...options }),
    time: 0,
    enter(entry) {
      const next = apply(match.state, { at: match.time, ...entry });
      if (next.ok) match.state = next.value;
      // A player's device would refuse any other view.
      if (next.ok) expect(isMatchView(match.view(entry.seat))).toBe(true);
      return next.error?.code;
    },
    join: () => match.enter({ type: 'join', name: 'Ann' }),
    play: (seat, move, away) => match.enter({ type: 'move', seat, move: move.type ? move : { type: move }, away }),
    view: (viewer = 'spectator') => viewFor(match.state, viewer, { now: match.time, isOnline: () => true }),
    scores: () => match.view().players.map(({ score }) => score),
  };
  for (let n = 0; n < players; n++) match.join();
  return match;
}

/** A legal move, chosen by a number, with the keys that make it on the console. */
function someMove({ game, phase, stacks }, n) {
  const { kind, board } = variantOf(game);
  if (phase === 'over') return [{ type: 'next' }, '1'];
  if (kind === 'codebreaker') {
    const code = codeAt(board, n % 7);
    return [{ type: phase === 'setup' ? 'secret' : 'guess', code }, `${code}#`];
  }
  if (phase === 'setup') return [{ type: 'stacks', stacks: [n % 10, 0, 2, 1] }, `*${n % 10}***2****1#`];
  const move = legalMoves(stacks)[n % legalMoves(stacks).length];
  return [{ type: 'take', ...move }, `${'*'.repeat(move.stack)}${move.take}#`];
}

const choices = fc.array(fc.nat(500), { minLength: 20, maxLength: 60 });

describe('two players', () => {
  test.each(TWO_PLAYER_GAMES)('a series of game %i goes as it does on one console', (game) => {
    const playsAlike = fc.property(choices, fc.constantFrom(8, 12), (numbers, guesses) => {
      const match = open({ game, guesses });
      let console = cartridge(game, guesses === 8 ? 'a' : '');
      for (const n of numbers) {
        const seat = match.view().turn ?? (n % 2 ? 'left' : 'right');
        const [move, keys] = someMove(match.view(), n);
        expect(match.play(seat, move)).toBeUndefined();
        console = after(console, seat[0] + keys);
        const { phase, turn, winner, rows = [], secret = null, stacks = null } = screen(console);
        expect(match.view(seat)).toMatchObject({ phase, turn, winner, rows, secret, stacks });
        expect(match.scores()).toEqual([console.series.scores.left, console.series.scores.right]);
      }
    });
    fc.assert(playsAlike, { numRuns: 5 });
  });

  test('a match begins with its second player, and has no third', () => {
    const match = open({ game: 8 }, 1);
    expect(match.view('left')).toMatchObject({ phase: 'waiting', you: 'left', turn: null, revision: 1 });
    expect([match.play('left', guess('1111')), match.play('right', 'resign')]).toEqual([
      'too-few-players',
      'no-such-seat',
    ]);
    expect([match.join(), match.join()]).toEqual([undefined, 'match-full']);
    expect(match.view()).toMatchObject({ phase: 'play', you: null, turn: 'right', revision: 2 });
  });

  test.each([
    [8, 'left', guess('1111'), 'not-your-turn'],
    [8, 'right', guess('111'), 'wrong-length'],
    [8, 'right', guess('1117'), 'color-out-of-range'],
    [8, 'right', guess('11#1'), 'unknown-color'],
    [8, 'right', { type: 'secret', code: '1111' }, 'wrong-move'],
    [8, 'right', { ...guess('1111'), round: 2 }, 'other-round'],
    [8, 'left', 'next', 'game-not-over'],
    [8, 'left', 'rematch', 'game-not-over'],
    [9, 'right', guess('1111'), 'wrong-move'],
    [14, 'right', { type: 'take', stack: 4, take: 1 }, 'no-such-stack'],
    [14, 'right', { type: 'take', stack: 1, take: 11 }, 'too-many-objects'],
    [14, 'right', { type: 'take', stack: 1, take: -1 }, 'nothing-taken'],
    [18, 'left', { type: 'stacks', stacks: [10, 1, 1, 1] }, 'bad-stacks'],
    [18, 'left', { type: 'stacks', stacks: [0, 0, 0, 0] }, 'empty-setup'],
  ])('game %i refuses %s %j', (game, seat, move, code) => expect(open({ game }).play(seat, move)).toBe(code));

  test.each([
    [8, 'left', [0, 1]],
    [14, 'right', [1, 0]],
    [18, 'left', [0, 1]],
    // Guesses are the score here, and low is good.
    [9, 'left', [12, 0]],
    [9, 'right', [0, 0]],
  ])('in game %i, %s resigning makes it %j', (game, seat, scores) => {
    const match = open({ game });
    match.play(seat, 'resign');
    expect(match.scores()).toEqual(scores);
    expect(match.view()).toMatchObject({
      phase: 'over',
      forfeit: 'resigned',
      winner: seat === 'left' ? 'right' : 'left',
    });
    expect([match.play(seat, 'resign'), match.play(seat, 'next')]).toEqual(['game-over', undefined]);
  });

  test('the one who waits can time out a player who has been gone for two minutes', () => {
    const match = open({ game: 14 });
    match.time = 129_000;
    expect(match.play('right', 'time-out', { left: 0 })).toBe('not-waiting');
    expect(match.play('left', 'time-out', {})).toBe('nobody-away');
    expect(match.play('left', 'time-out', { right: 10_000 })).toBe('too-soon');
    expect(match.play('left', 'time-out', { right: 9000 })).toBeUndefined();
    expect(match.view()).toMatchObject({ winner: 'left', forfeit: 'timed-out' });
  });

  test('a rematch takes both players, wipes the scores and deals a new secret', () => {
    const match = open({ game: 8 });
    match.play('right', guess(dealSecret('abc', LEVELS.beginner)));
    for (const seat of ['left', 'left']) match.play(seat, 'rematch');
    expect([match.view().rematch, match.scores()]).toEqual(['left', [0, 1]]);
    match.play('right', 'rematch');
    expect([match.view().round, match.scores()]).toEqual([2, [0, 0]]);
    expect(match.view('left').last).toMatchObject({ round: 1, outcome: 'lost' });
    match.play('right', guess(dealSecret('abc', LEVELS.beginner, 2)));
    expect(match.view().winner).toBe('right');
  });

  test('the state does not grow with the series', () => {
    const match = open({ game: 14 });
    const sizeAfter = (moves) => {
      for (let n = 0; n < moves; n++) match.play(match.view().turn ?? 'left', someMove(match.view(), 0)[0]);
      return JSON.stringify(match.state).length;
    };
    const early = sizeAfter(2 * 13);
    expect(sizeAfter(200 * 13) - early).toBeLessThan(20);
  });
});

describe('a party', () => {
  const [first, second] = [1, 2].map((n) => dealSecret('abc', LEVELS.beginner, n));
  const wrong = guess(first === '1111' ? '2222' : '1111');
  const column = (match, name, viewer) => match.view(viewer).players.map((player) => player[name]);

  test('it seats 2 to 30, and only its host starts it', () => {
    const match = open({ game: 'party' }, 1);
    expect(match.play(1, 'start')).toBe('too-few-players');
    for (let n = 1; n < 30; n++) match.join();
    expect([match.join(), match.play(2, 'start'), match.play(2, wrong)]).toEqual([
      'match-full',
      'host-only',
      'not-started',
    ]);
    expect([match.play(1, 'start'), match.play(1, 'start')]).toEqual([undefined, 'game-not-over']);
  });

  test('a host who does not play is not among the 2 to 30, is never awaited, and sees what a spectator sees', () => {
    const match = open({ game: 'party', hostPlays: false });
    expect(match.play(1, 'start')).toBe('too-few-players');
    for (let n = 1; n < 30; n++) expect(match.join()).toBeUndefined();
    expect([match.join(), match.play(1, 'start'), match.play(1, wrong)]).toEqual([
      'match-full',
      undefined,
      'wrong-move',
    ]);
    match.play(31, guess(first));
    expect(match.view(1)).toEqual({ ...match.view(), you: 1 });
    for (let seat = 2; seat <= 30; seat++) match.play(seat, 'resign');
    expect(match.view(31)).toMatchObject({ phase: 'over', last: { rank: 1, players: 30 } });
    match.play(1, 'next');
    expect([match.scores().at(-1), ...column(match, 'status').slice(0, 2)]).toEqual([30, 'watching', 'playing']);
  });

  test('fewer guesses rank first, then less time, and the scores run on', () => {
    const match = open({ game: 'party', guesses: 2 }, 3);
    match.play(1, 'start');
    match.join();
    for (const [seat, move] of [
      [1, wrong],
      [3, wrong],
      [3, guess(first)],
      [1, guess(first)],
      [2, guess(first)],
      [4, wrong],
    ]) {
      match.time += 1000;
      match.play(seat, move);
    }
    expect([match.view().phase, match.play(1, wrong)]).toEqual(['play', 'game-over']);
    match.play(4, wrong);
    expect(match.view()).toMatchObject({ phase: 'over', winner: 2, secret: first });
    expect([column(match, 'rank'), match.scores()]).toEqual([
      [3, 1, 2, null],
      [2, 4, 3, 0],
    ]);
    match.play(1, 'next');
    match.play(4, guess(second));
    expect([match.play(4, 'end-round'), match.play(1, 'end-round')]).toEqual(['host-only', undefined]);
    expect(match.scores()).toEqual([2, 4, 3, 4]);
    match.play(1, 'rematch');
    expect(match.scores()).toEqual([0, 0, 0, 0]);
  });

  test('guesses show to a player who has finished, and to a spectator when the round is over', () => {
    const match = open({ game: 'party' });
    match.play(1, 'start');
    match.play(2, wrong);
    match.play(1, guess(first));
    expect(column(match, 'marks', 2)).toEqual([[{ black: 4, white: 0 }], [score(first, wrong.code)]]);
    for (const viewer of [2, 'spectator', 3]) expect(JSON.stringify(match.view(viewer))).not.toContain(first);
    expect(column(match, 'guesses', 1)).toEqual([[first], [wrong.code]]);
    match.play(2, 'resign');
    expect(column(match, 'guesses')).toEqual([[first], [wrong.code]]);
  });

  test('a time limit is a stored time', () => {
    const match = open({ game: 'party' });
    match.time = 5000;
    match.play(1, { type: 'start', seconds: 60 });
    match.time = 64_999;
    expect([deadlineOf(match.state), match.view().timeLeft, match.enter({ type: 'deadline' })]).toEqual([
      65_000,
      1,
      'wrong-move',
    ]);
    match.time = 65_000;
    expect([match.play(2, guess(first)), match.enter({ type: 'deadline' })]).toEqual(['time-is-up', undefined]);
    expect(column(match, 'status')).toEqual(['out-of-time', 'out-of-time']);
  });

  test('absent players are timed out, and an absent host is replaced', () => {
    const match = open({ game: 'party' });
    match.play(1, 'start');
    match.time = 120_000;
    expect(match.play(2, 'time-out', { 1: 0 })).toBe('not-waiting');
    match.play(2, guess(first));
    match.play(2, 'time-out', { 1: 0 });
    expect(column(match, 'status')).toEqual(['timed-out', 'solved']);
    match.play(2, 'time-out', { 1: 0 });
    expect([match.play(1, 'next'), match.play(2, 'next')]).toEqual(['host-only', undefined]);
  });
});

test('twin matches with different secrets send each viewer the same bytes until the marks differ', () => {
  const games = fc.constantFrom(2, 3, 5, 6, 8, 9, 11, 12, 'party');
  let compared = 0;
  const areTwins = fc.property(games, fc.nat(), fc.nat(), choices, (game, a, b, numbers) => {
    const { board = LEVELS.beginner, mode } = game === 'party' ? {} : variantOf(game);
    const secrets = [`a${a}`, `b${b}`].map((seed) => dealSecret(seed, board));
    const twins = [`a${a}`, `b${b}`].map((seed) => open({ game, seed }, game === 'party' ? 3 : 2));
    function compare() {
      for (const viewer of [...seatsOf(twins[0].state), 'spectator']) {
        expect(JSON.stringify(twins[0].view(viewer))).toBe(JSON.stringify(twins[1].view(viewer)));
      }
    }
    compare();
    if (game === 'party') twins.forEach((twin) => twin.play(1, 'start'));
    if (mode === 'duel') twins.forEach((twin, n) => twin.play('right', { type: 'secret', code: secrets[n] }));
    for (const n of numbers) {
      // The end of a game uncovers its secret.
      if (twins[0].view().phase === 'over') return;
      compare();
      compared++;
      const move = guess(codeAt(board, n % 40));
      const seat = twins[0].view().turn ?? (n % 3) + 1;
      expect(twins[0].play(seat, move)).toBe(twins[1].play(seat, move));
      if (String(Object.values(score(secrets[0], move.code))) !== String(Object.values(score(secrets[1], move.code))))
        return;
    }
  });
  fc.assert(areTwins, { numRuns: 300 });
  expect(compared).toBeGreaterThan(400);
});

test.each([
  [
    { game: 9, name: ' Ann\n\u001b[2J\u202eLee ' },
    { game: 9, name: 'Ann [2JLee' },
  ],
  [
    { game: 9, name: '🎲'.repeat(24) },
    { game: 9, name: '🎲'.repeat(24) },
  ],
  [
    { game: 'party', board: '5 X 8' },
    { game: 'party', name: '', board: { pegs: 5, colors: 8, repeats: true } },
  ],
  [{ game: 9, name: 'x'.repeat(25) }, null],
  [{ game: 7 }, null],
  [{ game: 9, guesses: 10 }, null],
  [{ game: 'party', board: '11x6' }, null],
])('%j asks for the match %j', (body, wanted) => {
  const parsed = v.safeParse(CreateBody, body);
  expect(parsed.success ? parsed.output : null).toEqual(wanted);
});
