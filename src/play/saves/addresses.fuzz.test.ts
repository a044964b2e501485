// The addresses of the later pages. Those of the two games are in web/platform, with the reading of the address bar.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { apply, start } from '../../games/match/match.ts';
import { CreateBody } from '../../games/match/schemas.ts';
import { isSaveName } from '../../records/saves.ts';
import { fail } from '../../rules/result.ts';
import { expectPrintable, fuzz, mutatedText } from '../../rules/testing/fuzz.ts';
import { explainAddress } from '../../text/address.ts';
import { explainClassicOptions } from '../../text/classic-options.ts';
import { describeDay, explainDay, nameDay } from '../../text/days.ts';
import { explainLive } from '../../text/live-news.ts';
import { describeBoard, describePosition, explainAnalysisAddress } from '../../text/page/analysis.ts';
import { explainLiveAddress } from '../../text/page/live.ts';
import { explainNotationAddress } from '../../text/page/notation-address.ts';
import { explainPuzzleOptions } from '../../text/puzzles.ts';
import { explanationLines } from '../../text/terminal/puzzles.ts';
import { openAnalysis } from '../analysis.ts';
import { openCalendar } from '../calendar.ts';
import { whenIdle } from '../controller.ts';
import { readLiveAddress } from '../live/address.ts';
import { formatMatchCode, matchAddress, readMatchCode } from '../live/match-code.ts';
import { explainAddressOf, readExplainAddress, readWorksheetAddress, worksheetAddress } from '../puzzles/address.ts';
import { openExplanation } from '../puzzles/explanation.ts';
import { OUT_OF_VIEW } from '../testing/controllers.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { expectSound, playClassic } from '../testing/play-on.ts';
import { analysisAddress, readAnalysisAddress } from './analysis-address.ts';
import { readClassicAddress } from './classic-address.ts';
import { readDay } from './daily-address.ts';
import { dailyOpening } from './daily-results.ts';
import { readNotationOptions } from './notation-address.ts';

const queryOf = (address) => address.split('?')[1] ?? '';

/** Reads a query as the app does: first its notation, and then the page's own options. A refusal is its sentence. */
const reading = (page, read, explain) => (query) => {
  const first = readNotationOptions({ page, options: new URLSearchParams(query) });
  if (!first.ok) return fail(explainNotationAddress(first.error));
  const own = read(first.value.options, first.value.notation);
  return own.ok ? own : fail(explain(own.error));
};

const fuzzQueries = (queries, read, use, runs = 300) =>
  fuzz(mutatedText(queries), { read, explain: String, use, runs });
const explainPuzzle = (refusal) => explainAddress(refusal, explainPuzzleOptions);

test('Classic with a preset, a notation or easy marks is refused, or opens a game that its own name opens again', () => {
  const read = reading('classic', readClassicAddress, (refusal) => explainAddress(refusal, explainClassicOptions));
  const queries = [
    'preset=bulls-and-cows&marks=ab&pegs=colors&secret=0123',
    'palette=pink,blank,navy&secret=pink+blank+blank+navy&easy',
    'preset=10x10&pegs=digits&secret=1111111213',
    'board=3x2&palette=lime+teal&adversary&easy&guesses=30',
  ];
  return fuzzQueries(queries, read, ({ saveName, opening }) => {
    expect(isSaveName(saveName)).toBe(true);
    expect(read(queryOf(saveName)).value.saveName).toBe(saveName);
    const platform = memoryPlatform();
    playClassic(platform, saveName, opening);
    return expectSound(platform);
  });
});

test('the analysis board refuses an address, or shows a position that its own address shows again', () => {
  const read = reading('solver', readAnalysisAddress, explainAnalysisAddress);
  // The coach has tests of its own, and would take all the time.
  const show = (setup) => openAnalysis({ ...memoryPlatform(), runTask: () => new Promise(() => {}) }, setup).view();
  const queries = [
    'board=4x6&clues=1122:0,0+3345:1A2B&weigh=3456&possible-only',
    'easy&clues=3111:WBW-+1234:B...',
    'preset=bulls-and-cows&crack&marks=plus-minus&clues=0123:%2B-',
    'palette=pink,blank,navy&clues=pink+pink+navy+blank:1B',
    'board=10x10&clues=1122334455:1,2+1122334455:2,1',
  ];
  return fuzzQueries(queries, read, (setup) => {
    const view = show(setup);
    expectPrintable(`${describeBoard(view)} ${describePosition(view).join(' ')}`);
    const again = show(read(queryOf(analysisAddress(view))).value);
    for (const field of ['board', 'clues', 'easy', 'possibleOnly', 'mode', 'own']) {
      expect(again[field], field).toEqual(view[field]);
    }
  });
});

test('an explanation refuses an address, or can be written out and linked to', () => {
  const read = reading('explain', readExplainAddress, explainPuzzle);
  const queries = ['board=2x3&clues=11:0,0+23:0,2', 'board=3x4&no-repeats&marks=ab&clues=123:1B+214:1A1B'];
  return fuzzQueries(queries, read, async (position) => {
    expect(read(queryOf(explainAddressOf(position))).value).toEqual(position);
    const { explanation } = await whenIdle(openExplanation(memoryPlatform(), position));
    expectPrintable(explanationLines(explanation, {}).at(-1));
  });
});

test('a worksheet refuses an address, or has one that orders the same sheet', () => {
  const read = (query) => readWorksheetAddress(new URLSearchParams(query));
  return fuzz(mutatedText(['grade=2&count=6&seed=a', 'board=3x6&no-repeats&grade=1', 'level=advanced&count=60']), {
    read,
    explain: explainPuzzle,
    use: (order) => expect(read(queryOf(worksheetAddress(order))).value).toEqual(order),
  });
});

test('a date is refused, or is a day that the calendar shows and that can be played', () =>
  fuzz(mutatedText(['2027-01-31', '2024/2/29', '00010101', '１９６９．１２．３１', 'Yesterday']), {
    read: (text) => readDay(text, memoryPlatform().today()),
    explain: explainDay,
    async use(date) {
      const platform = memoryPlatform();
      const calendar = openCalendar(platform, { date });
      const { selected, weeks } = await whenIdle(calendar);
      calendar.send(OUT_OF_VIEW);
      expect([selected.date, weeks.flat().filter((day) => day?.date === date).length]).toEqual([date, 1]);
      expectPrintable(`${nameDay(selected)}: ${describeDay(selected)}`);
      const { saveName, opening } = dailyOpening(date, platform.today());
      playClassic(platform, saveName, opening);
      await expectSound(platform);
    },
    runs: 400,
  }));

test('live play refuses an address, or names a match, or orders one that the server will make', () =>
  fuzz(mutatedText(['match=K7M-P2X&watch', 'game=9&guesses=8', 'game=party&board=10x10&seconds=60&guesses=30&watch']), {
    read: (query) => readLiveAddress(new URLSearchParams(query)),
    explain: explainLiveAddress,
    use({ id, wanted }) {
      if (id) expect(readLiveAddress(new URLSearchParams(queryOf(matchAddress(id)))).value.id).toBe(id);
      if (!wanted) return;
      expect(v.parse(CreateBody, JSON.parse(JSON.stringify(wanted)))).toEqual(wanted);
      expect(apply(start({ ...wanted, seed: 'abc' }), { type: 'join', at: 0, name: '' }).ok).toBe(true);
    },
  }));

test("a match's code or link is refused, or is read back from the link that it makes", () =>
  fuzz(mutatedText(['k7m-p2x', 'Join me: https://games.example:4629/play/index.html#/live?watch&match=K7MP2X!']), {
    read: readMatchCode,
    explain: explainLive,
    use({ id, server }) {
      expect(readMatchCode(formatMatchCode(id)).value.id).toBe(id);
      expect(readMatchCode(`${server ?? ''}#/${matchAddress(id)}`).value).toEqual({ id, server });
    },
  }));
