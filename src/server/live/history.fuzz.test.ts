import { expect, test } from 'vitest';
import { apply, deadlineOf, seatsOf } from '../../games/match/match.ts';
import { isMatchView } from '../../games/match/view-schema.ts';
import { viewFor } from '../../games/match/view.ts';
import { fail, ok } from '../../rules/result.ts';
import { fuzzJson } from '../../rules/testing/fuzz.ts';
import { explainLive } from '../../text/live-news.ts';
import { matches, time } from '../testing/stored-matches.ts';
import { replay } from './history.ts';

function read(text) {
  // Damage that takes no notice of the list leaves one entry.
  let entries = [text];
  try {
    entries = JSON.parse(text).map((entry) => JSON.stringify(entry));
  } catch {
    // It stays whole.
  }
  try {
    return ok(replay(entries));
  } catch ({ refusal }) {
    return fail(refusal);
  }
}

function expectViews(state) {
  for (const viewer of [...seatsOf(state), 'spectator']) {
    const sent = JSON.stringify(viewFor(state, viewer, { now: time, isOnline: () => true }));
    expect(isMatchView(JSON.parse(sent)), sent).toBe(true);
  }
}

test.each(matches)('a mangled stored match is refused, or gives sound views and goes on (%#)', ({ entries }) =>
  fuzzJson([entries.map((text) => JSON.parse(text))], {
    read,
    explain: explainLive,
    use(history) {
      if (!history) return;
      let { state } = history;
      expect([history.lastAt, deadlineOf(state) ?? 0].every(Number.isFinite)).toBe(true);
      expectViews(state);
      for (const type of ['resign', 'end-round', 'next']) {
        state = apply(state, { type: 'move', at: time, seat: seatsOf(state)[0], move: { type } }).value ?? state;
        expectViews(state);
      }
    },
    runs: 200,
  }),
);
