// Adds its ending to any game's scene: a line of figures, and the keys that share it.
import type { Controller, VisibilityAction } from '../../../play/controller.ts';
import { followEnding, type EndingView } from '../../../play/ending.ts';
import type { Platform } from '../../../play/platform.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { writeShareCode } from '../../../records/share-code.ts';
import { challengeTitle } from '../../../text/messages/terminal-ending.ts';
import { shareTitle } from '../../../text/messages/terminal-sharing.ts';
import { NARROW_MARKS, resultMessage } from '../../../text/shared-messages.ts';
import { endingLegend, messageToFriend, summarizeEnding } from '../../../text/terminal/ending.ts';
import { describeSharing } from '../../../text/terminal/review.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { fill } from '../../terminal/shapes.ts';
import type { Scene, Stage } from '../../terminal/stage.ts';
import { HEADING, PLASTIC, STRONG } from '../../terminal/style.ts';
import type { Navigation } from '../game-view.ts';
import { offerToCopy, showToCopy } from './copy.ts';

const GAP = 2;
/** Help and Quit stay last in the legend. */
const LAST_KEYS = 2;

/** On the body's last line, where no game has a row. */
function drawFigures(canvas: Canvas, ending: EndingView): void {
  const { figures, remark } = summarizeEnding(ending);
  const text = figures.join(' '.repeat(GAP));
  const shown = text.length + GAP + remark.length <= canvas.width - 2 ? remark : '';
  const line = canvas.part({ x: 0, y: canvas.height - 1, width: canvas.width, height: 1 });
  fill(line, PLASTIC);
  line.put(1, 0, text, STRONG);
  line.put(line.width - 1 - shown.length, 0, shown, HEADING);
}

type Game = Controller<{ readonly finished: LoggedGame | null }, VisibilityAction, unknown, unknown>;

export interface EndingSetting {
  readonly stage: Stage;
  readonly navigation: Navigation;
  readonly platform: Platform;
}

export function withEnding(
  { stage, navigation, platform }: EndingSetting,
  scene: Scene,
  game: Game,
  saveName?: string,
): Scene {
  const controller = followEnding(platform, game, saveName);
  /** The game whose result is printed at the end. A daily code's is printed unasked. */
  let sharedId: string | undefined;

  function sharing(ending: EndingView, marks?: typeof NARROW_MARKS): string[] {
    const result = resultMessage(ending, 'terminal', platform.today(), marks);
    // The daily code's secret is everyone's, so its short code is kept for the review.
    return ending.logged.date
      ? result
      : [...result, '', ...describeSharing(writeShareCode(ending.game!), ending.game!)];
  }

  function keepResult(): void {
    const ending = controller.view();
    if (ending && (ending.logged.date || ending.logged.id === sharedId))
      stage.printLater(sharing(ending).join('\n'), ending.logged.id);
  }
  controller.subscribe(keepResult);
  keepResult();

  /** False for a key that is the game's. */
  function press(name: string, ending: EndingView): boolean {
    const toFriend = name === 'f' ? messageToFriend(ending) : [];
    if (toFriend.length > 0) offerToCopy(stage, challengeTitle({ isReply: ending.reply !== null }), toFriend);
    else if (name === 'v' && ending.duel) navigation.open(ending.duel);
    else if (name === 's' && ending.game) {
      sharedId = ending.logged.id;
      keepResult();
      showToCopy(stage, shareTitle(), sharing(ending, NARROW_MARKS));
    } else return false;
    return true;
  }

  return {
    ...scene,
    controller,
    page() {
      const [page, ending] = [scene.page(), controller.view()];
      if (!ending) return page;
      const { bodyHeight } = page;
      return {
        ...page,
        legend: page.legend.toSpliced(-LAST_KEYS, 0, ...endingLegend(ending)),
        bodyHeight: bodyHeight && ((offered) => Math.min(offered, bodyHeight(offered) + 1)),
        drawBody(canvas, isFlashOn) {
          page.drawBody(canvas, isFlashOn);
          drawFigures(canvas, ending);
        },
      };
    },
    onKey(key) {
      const ending = controller.view();
      if (!ending || !press(key.name, ending)) scene.onKey(key);
    },
  };
}
