import type { ClassicOptions } from '../../../games/classic/types.ts';
import { isUnderWay, openClassic } from '../../../play/classic-session.ts';
import { classicSaveName } from '../../../play/save-names.ts';
import { ask } from '../../terminal/question.ts';
import { playWithSaves } from '../saved-play.ts';
import { classicView } from './view.ts';
import * as messages from '../../../text/messages/terminal-classic.ts';

/** `options` holds only what the command line gave. */
export function playClassic(options: ClassicOptions): Promise<void> {
  return playWithSaves((stage, platform, places) => {
    const session = openClassic(platform, classicSaveName(options), options);
    const shown = session.screen();
    const isPlayedOut = shown.status !== 'playing' && (options.seed ?? options.secret) !== undefined;
    const isOtherGame = !session.isAsOpened() || isPlayedOut;
    if (isOtherGame && !isUnderWay(shown)) session.restart();

    const view = classicView(stage, session, places);
    stage.open(view);
    if (!isOtherGame || !isUnderWay(shown)) return;
    ask(stage, view, messages.askGiveUpOther(), () => {
      session.restart();
      stage.close();
      stage.open(classicView(stage, session, places));
    });
  });
}
