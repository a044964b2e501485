import type { LoggedGame } from '../../records/log.ts';
import type { SharedGame } from '../../records/share-code.ts';

/** The screens that one view may open over itself. Views lead to one another in circles, so they meet here. */
export interface Places {
  review(game: SharedGame | LoggedGame): void;
  /** From this row, counted from 1. */
  replay(game: SharedGame, row: number): void;
  share(game: SharedGame): void;
  statistics(): void;
}
