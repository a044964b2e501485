import { describe, expect, it } from 'vitest';
import { review } from '../coach/review.ts';
import { withId, writeLoggedGame } from '../records/log.ts';
import { LEVELS } from '../rules/board.ts';
import { dealSecret } from '../rules/seed.ts';
import { remarkOnEnding } from '../text/ending.ts';
import { resultMessage } from '../text/shared-messages.ts';
import { openClassic } from './classic.ts';
import { whenIdle } from './controller.ts';
import { openDaily } from './daily.ts';
import { followEnding, openEnding } from './ending.ts';
import { publicAddress } from './public-address.ts';
import { act, breakTasks, guesses, IN_VIEW, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const ROUND = { board: LEVELS.beginner, limit: 10, strict: false, adversary: false, secret: '3456' };
const WIN = ['1122', '3345', '3456'];
const LOSS = Array(10).fill('1122');

/** Logs a game that ends after all before it. */
function finish(platform, played, { round = {}, ...facts } = {}) {
  const endedAt = 1000 * (platform.logged.size + 1);
  const game = { endedAt, elapsed: 60_000, origin: 'dealt', helped: false, ...facts };
  const logged = withId({ ...game, round: { ...ROUND, ...round, guesses: played } });
  platform.logged.set(logged.id, writeLoggedGame(logged));
  return logged;
}

const valuesOf = ({ figures }) => Object.fromEntries(figures.map(({ name, value }) => [name, value]));
const endingOf = (platform, logged) => whenIdle(openEnding(platform, logged));

function withoutCoach() {
  const platform = memoryPlatform();
  breakTasks(platform, 'no-webassembly');
  return platform;
}

describe('the figures', () => {
  it('of an earlier day have the streak as it stood then', async () => {
    const platform = withoutCoach();
    const days = ['20', '21', '22'].map((day) => finish(platform, WIN, { origin: 'daily', date: `2027-01-${day}` }));
    expect(valuesOf(await endingOf(platform, days[1])).streak).toBe(2);
  });

  it('have their places at once, and fill in with the published par and the accuracy of the review', async () => {
    const platform = memoryPlatform();
    const ending = openEnding(platform, finish(platform, WIN));
    expect(valuesOf(ending.view())).toEqual({ guesses: 3, time: 60_000, par: null, accuracy: null, streak: null });
    const { accuracy } = (await review({ board: ROUND.board, secret: '3456', guesses: WIN, limit: 10 })).value;
    expect(valuesOf(await whenIdle(ending))).toEqual({
      guesses: 3,
      time: 60_000,
      par: 5625 / 1296,
      accuracy,
      streak: 1,
    });
  });

  it('keep their places where neither the solver nor the log opens, and the game can still be shared', async () => {
    const platform = withoutCoach();
    platform.failing.log = true;
    const ending = await endingOf(platform, finish(platform, WIN));
    expect(ending.figures.map(({ status }) => status).join()).toBe('exact,exact,unavailable,unavailable,unavailable');
    expect(resultMessage(ending, { address: null }, '').slice(0, 2)).toEqual([
      'Code Breaker, Beginner: 3/10',
      '➖➖➖➖',
    ]);
  });

  it('leave out what a game does not have', () => {
    const platform = withoutCoach();
    const namesOf = (logged) => Object.keys(valuesOf(openEnding(platform, logged).view())).join();
    expect(namesOf(finish(platform, WIN, { origin: 'chosen' }))).toBe('guesses,time,par,accuracy');
    expect(namesOf(finish(platform, WIN, { round: { adversary: true } }))).toBe('guesses,time,accuracy,streak');
    expect(namesOf(finish(platform, WIN, { game: 8, winner: 'left' }))).toBe('guesses,time');
    const nim = { stacks: [1], moves: [{ by: 'left', stack: 1, take: 1 }] };
    expect(namesOf({ ...finish(platform, WIN), round: undefined, game: 13, nim })).toBe('moves,time,streak');
  });

  it('say after a loss how many codes were left', async () => {
    const platform = memoryPlatform();
    const ending = await endingOf(platform, finish(platform, LOSS));
    expect([ending.outcome, remarkOnEnding(ending)]).toEqual(['lost', '256 codes were still possible.']);
  });

  it('arrive after the ending has been out of view', async () => {
    const platform = withoutCoach();
    const ending = openEnding(platform, finish(platform, WIN));
    ending.send(OUT_OF_VIEW);
    ending.send(IN_VIEW);
    expect(valuesOf(await whenIdle(ending)).streak).toBe(1);
  });
});

describe('the streak and the records', () => {
  it('follow a history, and read the same when an old ending is opened again', async () => {
    const platform = withoutCoach();
    const history = [
      [finish(platform, LOSS), 0, []],
      [finish(platform, WIN), 1, ['first-win']],
      [finish(platform, WIN, { elapsed: 30_500 }), 2, ['best-time']],
      [finish(platform, ['3456'], { helped: true }), 2, []],
      [finish(platform, WIN, { round: { board: LEVELS.advanced } }), 1, ['first-win']],
      [finish(platform, WIN.slice(1), { elapsed: 30_100 }), 3, ['fewest-guesses', 'best-streak']],
      [finish(platform, LOSS), 0, []],
      [finish(platform, WIN), 1, []],
    ];
    for (const [logged, streak, records] of history)
      expect((await endingOf(platform, logged)).standing).toMatchObject({ streak, records });
  });

  it('of the daily code never read the log, and its message has the number and no code', async () => {
    const platform = memoryPlatform();
    let finished;
    for (const date of ['2027-01-30', '2027-01-31']) {
      Object.assign(platform, { date, time: platform.time + 1000 });
      const daily = openDaily(platform);
      ({ finished } = await act(daily, ...guesses(dealSecret(`daily-${date}`, LEVELS.beginner))));
      daily.send(OUT_OF_VIEW);
    }
    platform.log.readAll = () => expect.unreachable();
    const ending = await endingOf(platform, finished);
    expect(resultMessage(ending, { address: 'https://example.org/play/' }, platform.date)).toEqual([
      'Code Breaker #396: 1/10',
      expect.stringMatching(/^Accuracy \d+, 2 days in a row$/),
      '🟩🟩🟩🟩',
      '🟩 right place, 🟡 wrong place',
      'https://example.org/play/#/daily',
    ]);
  });
});

it('follows a game to its end, and on to the next', async () => {
  const platform = withoutCoach();
  const game = openClassic(platform, { saveName: 'classic', opening: { secret: '3456' } });
  const ending = followEnding(platform, game);
  expect(ending.view()).toBeNull();
  await act(game, ...guesses(...WIN));
  expect(ending.view().outcome).toBe('won');
  await act(game, 'new-game');
  expect(ending.view()).toBeNull();
});

it('gives a link only where a friend could open it', () => {
  const hosts = `localhost:8080 app.localhost 127.0.0.1 0x7f.1 0.0.0.0 10.1.2.3 172.16.0.1 172.31.9.9 192.168.1.5
    169.254.1.1 100.64.0.1 [::1] [fe80::1] [fd12::1] [::ffff:10.0.0.1] laptop laptop.local. nas.home.arpa box.lan`;
  for (const host of hosts.split(/\s+/)) expect(publicAddress(`http://${host}/#/daily`), host).toBeNull();
  expect(publicAddress('file:///home/ann/index.html')).toBeNull();
  for (const host of ['172.32.0.1', '[2001:db8::1]', 'local.example.org:8443'])
    expect(publicAddress(`https://ann:pw@${host}/play/?lang=de#/daily`)).toBe(`https://${host}/play/`);
});

it('shares easy marks hole by hole, and says that the game had them', async () => {
  const platform = withoutCoach();
  const ending = await endingOf(platform, finish(platform, ['1543', '3456'], { round: { easy: true } }));
  expect(resultMessage(ending, { address: null }, '').slice(0, 3)).toEqual([
    'Code Breaker, Beginner, easy marks: 2/10',
    '➖🟡🟡🟡',
    '🟩🟩🟩🟩',
  ]);
});
