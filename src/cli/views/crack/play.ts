import { openCrack } from '../../../play/crack-session.ts';
import { crackSaveName } from '../../../play/save-names.ts';
import { sameBoard, type Board } from '../../../rules/board.ts';
import { playWithSaves } from '../saved-play.ts';
import { crackView } from './view.ts';

/** Without a board, the one that the player last chose stands. */
export function playCrack(board?: Board): Promise<void> {
  return playWithSaves((stage, platform, places) => {
    const session = openCrack(platform, crackSaveName(board), board);
    const view = crackView(stage, session, places);
    stage.open(view);
    if (board && !sameBoard(board, session.current().board)) view.restart(board);
  });
}
