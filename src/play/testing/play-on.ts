import assert from 'node:assert/strict';
import { expect } from 'vitest';
import { variantOf } from '../../games/cartridge/matrix.ts';
import { inputsForKey, numberStack, stacksAtTurn, typeCode } from '../../games/cartridge/shortcuts.ts';
import { readShareCode, writeShareCode } from '../../records/share-code.ts';
import { statisticsOf } from '../../records/statistics.ts';
import { adversaryAnswer } from '../../rules/adversary.ts';
import { lowestPossible } from '../../rules/possible.ts';
import { expectPrintable } from '../../rules/testing/fuzz.ts';
import { promptCartridge } from '../../text/cartridge.ts';
import { describeLastGuess, introduceClassic } from '../../text/classic.ts';
import { describeLogged, listFigures, nameKind } from '../../text/statistics.ts';
import { openCrack } from '../crack.ts';
import { openCartridgeSession } from '../saves/cartridge-session.ts';
import { openClassicSession } from '../saves/classic-session.ts';
import { readLog } from '../saves/game-log.ts';
import { toShared } from '../shared-games.ts';
import { exportAll, importAll } from '../saves/transfer.ts';
import { memoryPlatform } from './memory-platform.ts';

/** Plays to the end of the game, and on into the next. */
export function playClassic(platform, name, opening) {
  const session = openClassicSession(platform, name, opening);
  expectPrintable(introduceClassic(session.screen()));
  while (session.screen().status === 'playing') {
    const { board, rows } = session.screen();
    const question = session.pendingGuess();
    const answer = question && { type: 'answer', ...adversaryAnswer(question) };
    platform.time += 1000;
    assert.ok(session.send(answer ?? { type: 'guess', code: lowestPossible(board, rows) }).ok);
  }
  expectPrintable(describeLastGuess(session.screen()));
  // A forged replay against the adversary can be over as it opens, and then there is no move to save.
  const unsaved = platform.texts.has(name) ? undefined : opening;
  expect(openClassicSession(platform, name, unsaved).screen()).toEqual(session.screen());
  session.newGame();
  expect(openClassicSession(platform, name).screen()).toEqual(session.screen());
}

function nextTurn(shown) {
  if (shown.kind === 'select') return [{ type: 'reset' }];
  const enter = inputsForKey('Enter', shown);
  if (shown.kind === 'nim') {
    const stacks = shown.phase === 'setup' ? [1] : stacksAtTurn(shown);
    const index = stacks.findIndex(Boolean);
    return [...numberStack(index + 1, stacks[index], shown), ...enter];
  }
  return [...typeCode(lowestPossible(variantOf(shown.game).board, shown.rows), shown), ...enter];
}

/** Plays to the end of the game, and on into the next. */
export function playCartridge(platform, name, options) {
  const session = openCartridgeSession(platform, name, options);
  while (session.screen().phase !== 'over') {
    const reply = session.computerInput();
    platform.time += 1000;
    assert.ok(session.send(reply ? [reply] : nextTurn(session.screen())).ok);
    expectPrintable(promptCartridge(session.screen()) || 'Nothing to say.');
  }
  assert.ok(session.send(inputsForKey('1', session.screen())).ok);
  expect(openCartridgeSession(platform, name).screen()).toEqual(session.screen());
}

export function playSave(platform, name) {
  if (name.startsWith('cartridge')) return playCartridge(platform, name);
  if (!name.startsWith('solver')) return playClassic(platform, name);
  const open = () => openCrack({ ...platform, runTask: () => new Promise(() => {}) }, { saveName: name });
  const crack = open();
  crack.send({ type: 'add', guess: lowestPossible(crack.view().board, []), marks: { black: 0, white: 0 } });
  expect(open().view().clues).toEqual(crack.view().clues);
}

/** All that is stored can be read, summed up, shared and moved to another device, with no complaint. */
export async function expectSound(platform) {
  const log = await readLog(platform);
  for (const game of log) {
    expectPrintable(`${nameKind(game)}: ${describeLogged(game)}`);
    const shared = toShared(game);
    if (shared)
      expect(readShareCode(writeShareCode(shared)).value).toEqual({ ...shared, easy: shared.easy || undefined });
  }
  for (const figures of statisticsOf(log, platform.today())) expectPrintable(listFigures(figures).join(' '));
  const moved = await importAll(memoryPlatform(), (await exportAll(platform)).value.text);
  expect(moved.value).toMatchObject({ games: log.length });
  expect(platform.troubles).toEqual([]);
}
