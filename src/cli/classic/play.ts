import { screen } from '../../games/classic/screen.ts';
import type { ClassicOptions } from '../../games/classic/types.ts';
import { isUnderWay, openClassic } from '../../play/classic-session.ts';
import type { Platform, Store } from '../../play/platform.ts';
import { saveName } from '../../play/save-names.ts';
import { openSlot } from '../../play/slot.ts';
import { readClassicSave, type ClassicGame } from '../../records/classic-save.ts';
import { formatBoard, sameBoard } from '../../rules/board.ts';
import { GIVE_UP_OTHER_GAME } from '../../text/terminal-classic.ts';
import { ask } from '../terminal/question.ts';
import { playWithSaves } from '../terminal/saved-play.ts';
import type { View } from '../terminal/view.ts';
import { classicView } from './view.ts';

function nameSave({ board, guesses, seed, secret }: ClassicOptions): string {
  const repeats = board?.repeats === false ? 'no' : undefined;
  return saveName('classic', { board: board && formatBoard(board), repeats, guesses, seed, secret });
}

/** False once the player has moved on, by Skill Level or New Game, from what the command line names. */
function isAskedFor({ state, setup }: ClassicGame, { board, guesses, secret }: ClassicOptions): boolean {
  const { round } = state;
  return (
    (!board || sameBoard(round.board, board)) && (guesses ?? round.limit) === round.limit && setup.secret === secret
  );
}

/** A platform on which the save reads as absent until it is written over, so that a session starts afresh. */
function withoutSave(platform: Platform): Platform {
  let isWritten = false;
  const store: Store = {
    read: (name) => (isWritten ? platform.store.read(name) : null),
    write(name, text) {
      platform.store.write(name, text);
      isWritten = true;
    },
  };
  return { ...platform, store };
}

/** `options` holds only what the command line gave. */
export function playClassic(options: ClassicOptions): Promise<void> {
  return playWithSaves((stage, platform) => {
    const name = nameSave(options);
    const saved = openSlot(platform, name, readClassicSave).load();
    const open = (on: Platform): View => classicView(stage, openClassic(on, name, options));
    if (!saved) return stage.open(open(platform));

    const shown = screen(saved.state);
    const isPlayedOut = shown.status !== 'playing' && (options.seed ?? options.secret) !== undefined;
    if (isAskedFor(saved, options) && !isPlayedOut) return stage.open(open(platform));
    if (!isUnderWay(shown)) return stage.open(open(withoutSave(platform)));

    const resumed = open(platform);
    stage.open(resumed);
    ask(stage, resumed, GIVE_UP_OTHER_GAME, () => {
      stage.close();
      stage.open(open(withoutSave(platform)));
    });
  });
}
