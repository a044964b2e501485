import { openBreak } from '../../play/break-session.ts';
import { breakSaveName } from '../../play/save-names.ts';
import { sameBoard, type Board } from '../../rules/board.ts';
import { playWithSaves } from '../terminal/saved-play.ts';
import { breakView } from './view.ts';

/** Without a board, the one that the player last chose stands. */
export function playBreak(board?: Board): Promise<void> {
  return playWithSaves((stage, platform, places) => {
    const session = openBreak(platform, breakSaveName(board), board);
    const view = breakView(stage, session, places);
    stage.open(view);
    if (board && !sameBoard(board, session.current().board)) view.restart(board);
  });
}
