import { DEFAULT_GUESSES } from '../games/classic/game.ts';
import type { SaveSummary } from '../records/saves.ts';
import { describeGame } from './cartridge-games.ts';
import { nameBoard, nameRules } from './classic.ts';
import * as messages from './messages/saves.ts';

/** `Beginner, guess 3 of 10`, `Game 7, Solo`. With `dated`, a daily puzzle says which day's it is. */
export function describeSave(summary: SaveSummary, { dated = false } = {}): string {
  switch (summary.kind) {
    case 'classic': {
      const { origin, date, rules, moves } = summary;
      const place = { guess: Math.min(moves + 1, rules.limit), limit: rules.limit };
      if (dated && date) return messages.datedDailySave({ date, ...place });
      // The limit is said once, after the guess.
      return messages.classicSave({ origin, rules: nameRules({ ...rules, limit: DEFAULT_GUESSES }), ...place });
    }
    case 'cartridge':
      return messages.cartridgeSave({ game: summary.game, name: describeGame(summary.game).name });
    case 'crack':
      return messages.crackSave({ board: nameBoard(summary.board), rows: summary.moves });
  }
}
