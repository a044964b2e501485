// A device against a server in memory, which may be newer, broken, or another program.
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openScreen } from '../../cli/testing/screen.ts';
import { liveScene } from '../../cli/views/live/view.ts';
import { seatsOf } from '../../games/match/match.ts';
import { Move } from '../../games/match/schemas.ts';
import { isMatchView } from '../../games/match/view-schema.ts';
import { viewFor } from '../../games/match/view.ts';
import { PLAYER_NAME, readSeat, seatName, writeSeat } from '../../records/seat.ts';
import { fail, ok } from '../../rules/result.ts';
import { expectPrintable, fuzz, fuzzJson, mutatedJson, mutatedText } from '../../rules/testing/fuzz.ts';
import { replay } from '../../server/live/history.ts';
import { matches, time } from '../../server/testing/stored-matches.ts';
import { explainLive } from '../../text/live-news.ts';
import { describeSeat } from '../../text/live-seats.ts';
import { promptLive } from '../../text/live.ts';
import { tellLive, titleTab } from '../../text/page/live.ts';
import { explainRecord } from '../../text/records.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { expectSound } from '../testing/play-on.ts';
import { request } from './client.ts';
import { askReach, invitationTo } from './invitation.ts';
import { openLive } from './live.ts';
import { takeSeat } from './lobby.ts';
import { loadName, loadSeat, seatsHeld } from './seats.ts';
import { readTurn } from './typed-move.ts';

const address = 'http://localhost/';
const SEAT = { server: address, match: 'BBBBBB', token: 'abc', game: 'party', savedAt: memoryPlatform().time };
const never = () => new Promise(() => {});
const answering = (text, status = 200) => ({ address, fetch: async () => new Response(text, { status }) });

/** For each stored match, what its host was sent after each entry. */
const VIEWS = matches.map(({ entries }) =>
  entries.map((_, last) => {
    const { state } = replay(entries.slice(0, last + 1));
    return viewFor(state, seatsOf(state)[0], { now: time, isOnline: Boolean });
  }),
);
const [IN_A_DUEL, IN_NIM, IN_A_PARTY] = [VIEWS[0][3], VIEWS[1][3], VIEWS[2].at(-1)];

/** Follows a stream of these events in a terminal, and types a move. */
async function follow(events, { saved = { [seatName(SEAT)]: writeSeat(SEAT) } } = {}) {
  const platform = { ...memoryPlatform(saved), runTask: never };
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const stream = new Response(readable, { headers: { 'Content-Type': 'text/event-stream' } });
  const fetch = async (url) => (url.includes('/events') ? stream : never());
  const live = openLive(platform, { server: { address, fetch }, id: SEAT.match });
  const screen = openScreen((navigation, stage) => stage.open(liveScene(stage, navigation, live)), platform);

  function expectWords() {
    const view = live.view();
    expect(`${tellLive(view).text} ${titleTab(view)} ${promptLive(view)}`).not.toMatch(/undefined|NaN|\[object/);
  }

  try {
    for (const data of events) {
      void writer.write(`data: ${data}\n\n`).catch(() => {});
      await setImmediate();
      expectWords();
      for (const name of '*1') screen.stage.onKey({ name });
      expectWords();
    }
    for (const name of [...'1111', 'enter']) screen.stage.onKey({ name });
    expectWords();
    expect(screen.text()).not.toMatch(/undefined|NaN|\[object|[^\P{Cc}\n]|\p{Bidi_Control}/u);
    return { platform, view: live.view() };
  } finally {
    live.send({ type: 'close' });
  }
}

test.each(VIEWS.map((views) => [views[0].game, views]))(
  'a mangled view of game %s is refused, or is shown, played on and logged',
  (_, views) =>
    fuzz(fc.tuple(fc.constantFrom(...views), mutatedJson(views)), {
      async read([before, mangled]) {
        const { platform, view } = await follow([JSON.stringify(before), mangled]);
        expect(loadSeat(platform, SEAT)).toMatchObject({ token: SEAT.token });
        return view.trouble ? fail(view.trouble) : ok(platform);
      },
      explain: explainLive,
      use: expectSound,
      runs: 60,
    }),
);

test.each([IN_A_DUEL, IN_A_PARTY])(
  'a move in game $game that is refused for any reason gets a sentence',
  async (match) => {
    const { view } = await follow([JSON.stringify(match)]);
    const reasons = [
      { code: 'not-your-turn', turn: 'right' },
      { code: 'too-soon', seconds: 9 },
      { code: 'of-a-later-release' },
    ];
    const answers = fc.tuple(fc.constantFrom(400, 403, 409, 409), mutatedJson(reasons.map((refused) => ({ refused }))));
    return fc.assert(
      fc.asyncProperty(answers, async ([status, text]) => {
        const answer = await request(answering(text, status), 'moves', isMatchView);
        expect(explainLive(answer.error, view)).toMatch(/^\P{Cc}+\.$/u);
      }),
    );
  },
);

test('a mangled answer about the server is refused, or gives links that can be opened', () =>
  fuzzJson([{ ok: true, reach: { isLocalOnly: false, addresses: ['http://games.example:4629/'] } }], {
    read: (text) => askReach(answering(text)),
    explain: explainLive,
    use(reach) {
      const { link, otherLinks } = invitationTo(SEAT.match, { address }, reach);
      for (const each of [link, ...otherLinks]) expect(each).toMatch(/^https?:\S+#\/live\?match=BBBBBB$/);
    },
    runs: 100,
  }));

test.each([undefined, SEAT.match])('a mangled answer to taking a seat is refused, or the seat is kept (%#)', (match) =>
  fuzzJson([{ id: SEAT.match, token: SEAT.token, seat: 'left' }], {
    async read(text) {
      const platform = memoryPlatform();
      const taken = await takeSeat(platform, answering(text, 201), { game: 9, match });
      expect(seatsHeld(platform)).toEqual(taken.ok ? [taken.value] : []);
      return taken;
    },
    explain: explainLive,
    use: (seat) => expectPrintable(describeSeat(seat)),
    runs: 100,
  }),
);

test.each([IN_A_DUEL, IN_NIM, IN_A_PARTY])('a mangled seat in game $game is set aside, or is played from', (match) => {
  const turn = [match.round, match.phase, match.rows.length, match.stacks].join(' ');
  const draft = { turn, keys: ['*', '1'], entry: '12___', held: [1], crossed: [3] };
  const seat = { version: 2, ...SEAT, begun: { round: match.round, at: SEAT.savedAt }, draft };
  return fuzz(mutatedJson([seat, { ...seat, pending: { id: 'a', move: { type: 'guess', code: '1234' } } }]), {
    async read(text) {
      const { platform } = await follow([JSON.stringify(match)], { saved: { [seatName(SEAT)]: text } });
      if (!readSeat(text).ok) expect(platform.texts.get(`${seatName(SEAT)}.set-aside-1`)).toBe(text);
      return readSeat(text).ok ? ok(platform) : readSeat(text);
    },
    explain: (refusal) => explainRecord(refusal, { subject: 'save' }),
    use(platform) {
      expect(loadSeat(platform, SEAT)).not.toBeNull();
      for (const held of seatsHeld(platform)) expectPrintable(describeSeat(held));
    },
    runs: 40,
  });
});

test("a mangled record of the player's name never keeps them from a seat", () => {
  const player = { version: 2, name: 'Ann', joining: { server: address, match: SEAT.match, token: 'a'.repeat(32) } };
  return fc.assert(
    fc.asyncProperty(mutatedJson([player]), async (text) => {
      const platform = memoryPlatform({ [PLAYER_NAME]: text });
      const taken = await takeSeat(platform, answering('{"token":"abc"}', 201), { ...SEAT, name: 'Bo' });
      expect([taken.value, loadName(platform)]).toEqual([SEAT, 'Bo']);
    }),
  );
});

test('a typed move is refused, or is one that the server can read', () =>
  fuzz(fc.tuple(fc.constantFrom(...VIEWS.flat()), mutatedText(['1122', 'r r y y g', 'take 2 from 1', '7 0 9 4'])), {
    read: ([match, line]) => readTurn(line, match),
    explain: explainLive,
    use: (move) => expect(v.parse(Move, move)).toEqual(move),
  }));
