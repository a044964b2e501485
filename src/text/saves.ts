import { DEFAULT_GUESSES } from '../games/classic/game.ts';
import { copyNumberOf } from '../play/saves/save-names.ts';
import type { SaveSummary } from '../records/saves.ts';
import { describeGame } from './cartridge-games.ts';
import { nameBoard, nameRules } from './classic.ts';
import * as messages from './messages/saves.ts';

function describeGameOf(summary: SaveSummary, dated: boolean): string {
  switch (summary.kind) {
    case 'classic': {
      const { origin, date, copiedDate, rules, moves } = summary;
      const place = { guess: Math.min(moves + 1, rules.limit), limit: rules.limit };
      if (copiedDate) return messages.dailyTry({ date: copiedDate, ...place });
      if (dated && date) return messages.datedDailySave({ date, ...place });
      // The limit is said once, after the guess.
      return messages.classicSave({ origin, rules: nameRules({ ...rules, limit: DEFAULT_GUESSES }), ...place });
    }
    case 'cartridge':
      if (summary.isReplay) return messages.cartridgeReplay({ game: summary.game, guess: summary.moves + 1 });
      return messages.cartridgeSave({ game: summary.game, name: describeGame(summary.game).name });
    case 'crack':
      return messages.crackSave({ board: nameBoard(summary.board), rows: summary.moves });
    case 'puzzle':
      if (summary.day) return messages.dailyPuzzleSave({ date: summary.day });
      return messages.puzzleSave({ grade: summary.grade ?? 0 });
  }
}

/** `Beginner, guess 3 of 10`, `Game 7, Solo (copy 1)`. With `dated`, a daily code says which day's it is. */
export function describeSave(name: string, summary: SaveSummary, { dated = false } = {}): string {
  const [game, copy] = [describeGameOf(summary, dated), copyNumberOf(name)];
  return copy === null ? game : messages.copy({ game, copy });
}
