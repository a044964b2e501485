// Every scene that a command or another scene can open, each with its controller.
import { openCalendar } from '../../play/calendar.ts';
import { cartridgeReplay } from '../../play/cartridge-replay.ts';
import { openCartridge } from '../../play/cartridge.ts';
import { acceptAsDaily, invitedOpening } from '../../play/challenge.ts';
import { openClassic } from '../../play/classic.ts';
import { openCrack } from '../../play/crack.ts';
import { openDaily } from '../../play/daily.ts';
import { openDuel } from '../../play/duel.ts';
import type { Platform } from '../../play/platform.ts';
import { openReview } from '../../play/review.ts';
import { openSettings } from '../../play/settings.ts';
import { sharedOpening, toShared } from '../../play/shared-games.ts';
import { openStatistics } from '../../play/statistics.ts';
import { writeShareCode } from '../../records/share-code.ts';
import { combineNotations, type Notation } from '../../rules/notation.ts';
import { firstWeekday } from '../../text/dates.ts';
import { titleInvitation } from '../../text/ending.ts';
import * as messages from '../../text/messages/terminal-sharing.ts';
import { describeSharing } from '../../text/terminal/review.ts';
import type { Stage } from '../terminal/stage.ts';
import { cartridgeScene } from './cartridge/view.ts';
import { classicScene, dailyScene } from './classic/view.ts';
import { crackScene } from './crack/view.ts';
import { calendarScene } from './daily/calendar.ts';
import { offerToCopy } from './ending/copy.ts';
import { duelScene } from './ending/duel.ts';
import { withEnding } from './ending/scene.ts';
import type { Navigation } from './game-view.ts';
import { nimReviewScene } from './review/nim-view.ts';
import { reviewScene } from './review/view.ts';
import { statisticsScene } from './stats/view.ts';

const SECONDS_TO_GRADE = 0.1;

export function createNavigation(stage: Stage, platform: Platform, chosen: Notation = {}): Navigation {
  const navigation: Navigation = {
    notation: combineNotations(openSettings(platform).view().notation, chosen),

    classic(setup, title) {
      const game = openClassic(platform, { ...setup, isFreshVisit: true });
      stage.open(withEnding(setting, classicScene(stage, navigation, game, title), game, setup.saveName));
    },

    daily(date) {
      const game = openDaily(platform, date);
      stage.open(withEnding(setting, dailyScene(stage, navigation, game), game));
    },

    calendar: (date, onChoose) =>
      stage.open(calendarScene(stage, openCalendar(platform, { date, firstWeekday: firstWeekday() }), onChoose)),

    cartridge(setup) {
      const settings = openSettings(platform);
      const masksSecret = (): boolean => settings.view().maskSecret;
      const game = openCartridge(platform, { ...setup, isFreshVisit: true, masksSecret });
      stage.open(withEnding(setting, cartridgeScene(stage, navigation, game, settings), game));
    },

    crack: (setup) => stage.open(crackScene(stage, navigation, openCrack(platform, { ...setup, isFreshVisit: true }))),

    review(game) {
      const shared = 'id' in game ? toShared(game) : game;
      if (shared) stage.open(reviewScene(stage, navigation, openReview(platform, shared)));
      else if ('id' in game) stage.open(nimReviewScene(stage, game));
    },

    replay(game, row) {
      const onTelevision = cartridgeReplay(platform.store, game, row);
      if (onTelevision) navigation.cartridge(onTelevision);
      else navigation.classic(sharedOpening(game, row), messages.replayTitle({ row }));
    },

    share: (game) => offerToCopy(stage, messages.shareTitle(), describeSharing(writeShareCode(game), game)),

    open(item) {
      if (item.kind === 'finished') return navigation.review(item.game);
      if (item.kind === 'duel') return stage.open(duelScene(stage, navigation, openDuel(platform, item)));
      const day = acceptAsDaily(platform, item);
      if (day) navigation.daily(day);
      else navigation.classic(invitedOpening(item), titleInvitation(item));
    },

    statistics: () =>
      stage.open(statisticsScene(stage, navigation, openStatistics(platform, { secondsPerGame: SECONDS_TO_GRADE }))),
  };
  const setting = { stage, navigation, platform };
  return navigation;
}
