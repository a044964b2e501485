import { openClassic } from '../../play/classic-session.ts';
import type { Platform } from '../../play/platform.ts';
import { sharedOpening, toShared } from '../../play/shared-games.ts';
import { writeShareCode } from '../../records/share-code.ts';
import { describeSharing, titleReplay } from '../../text/terminal/sharing.ts';
import * as messages from '../../text/messages/terminal-sharing.ts';
import { classicView } from './classic/view.ts';
import { openNimReview } from './review/nim-view.ts';
import { openReview } from './review/view.ts';
import { openStatistics } from './stats/view.ts';
import type { Places } from '../terminal/places.ts';
import { openReader, READER_WIDTH } from '../terminal/reader.ts';
import { wrap } from '../terminal/shapes.ts';
import type { Stage } from '../terminal/view.ts';

export function createPlaces(stage: Stage, platform: Platform): Places {
  const places: Places = {
    review(game) {
      if (!('id' in game)) return openReview(stage, places, game);
      const shared = toShared(game);
      if (shared) openReview(stage, places, shared);
      else openNimReview(stage, game);
    },

    replay(game, row) {
      const { saveName, opening } = sharedOpening(game, row);
      const session = openClassic(platform, saveName, opening);
      if (session.screen().status !== 'playing') session.restart();
      stage.open(classicView(stage, session, places, { title: titleReplay(row), occasion: 'replay' }));
    },

    share(game) {
      const paragraphs = describeSharing(writeShareCode(game), game);
      stage.printLater(paragraphs.join('\n'));
      const lines = paragraphs.flatMap((paragraph) => [...wrap(paragraph, READER_WIDTH), '']);
      openReader(stage, messages.shareTitle(), () => ({ lines, note: messages.howToCopy() }));
    },

    statistics: () => openStatistics(stage, places, platform),
  };
  return places;
}
