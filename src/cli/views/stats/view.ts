import type { StatisticsController } from '../../../play/statistics.ts';
import { describeAccuracyBriefly } from '../../../text/accuracy.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-statistics.ts';
import * as puzzleMessages from '../../../text/messages/puzzle-statistics.ts';
import { listPuzzleFigures } from '../../../text/puzzle-statistics.ts';
import { describeMean } from '../../../text/statistics.ts';
import { backAndQuit, type Legend } from '../../../text/terminal/frame.ts';
import * as text from '../../../text/terminal/statistics.ts';
import { stepThrough } from '../../terminal/keyboard.ts';
import { MESSAGE_WIDTH, type Page } from '../../terminal/page.ts';
import { openReader } from '../../terminal/reader.ts';
import { putCentered, wrap } from '../../terminal/shapes.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';
import { STRONG } from '../../terminal/style.ts';
import type { Navigation } from '../game-view.ts';
import { drawSheet } from './sheet.ts';

export function statisticsScene(stage: Stage, navigation: Navigation, controller: StatisticsController): Scene {
  /** Counts back from the latest game. */
  let selected = 0;

  function page(): Page {
    const { status, kinds, shown, grades, meanAccuracy, par, failure, puzzles } = controller.view();
    const puzzleLegend: Legend = puzzles.length > 0 ? [['P', puzzleMessages.legend()]] : [];
    if (!shown) {
      const note = { reading: '', ready: messages.noGames(), unavailable: messages.unreadable() }[status];
      const legend = [...puzzleLegend, ...backAndQuit(stage.canGoBack())];
      return { title: messages.title(), messages: [], legend, drawBody: (canvas) => putCentered(canvas, 8, note) };
    }
    const mean = describeMean(shown, par, { isBrief: true });
    const skill = describeAccuracyBriefly(meanAccuracy);
    // The two share a message line. What is too long for it takes lines from the foot of the sheet.
    const fits = sentences(mean, skill).length <= MESSAGE_WIDTH;
    const foot = wrap(sentences(!fits && skill, failure && text.explainUngraded(failure)), MESSAGE_WIDTH);
    return {
      title: text.titleKind(shown, kinds.indexOf(shown) + 1, kinds.length),
      messages: [
        { text: sentences(mean, fits && skill), tone: 'news' },
        { text: text.describePastGame(shown.games.at(-1 - selected)!), tone: 'plain' },
      ],
      legend: [...puzzleLegend, ...text.statisticsLegend(kinds.length, stage.canGoBack())],
      drawBody(canvas) {
        const height = canvas.height - foot.length;
        drawSheet(canvas.part({ x: 0, y: 0, width: canvas.width, height }), shown, grades, selected);
        foot.forEach((line, n) => canvas.put(1, height + n, line, STRONG));
      },
    };
  }

  return {
    controller,
    page,
    onKey({ name }) {
      if (name === 'q') return stage.quit();
      if (name === 'escape' && stage.canGoBack()) return stage.close();
      const { kinds, shown, puzzles } = controller.view();
      const lines = listPuzzleFigures(puzzles);
      if (name === 'p' && puzzles.length > 0) return openReader(stage, messages.title(), () => ({ lines, note: '' }));
      if (!shown) return;
      selected = stepThrough(selected, name, shown.games.length);
      if (name === 'enter' || name === 'i') navigation.review(shown.games.at(-1 - selected)!);
      if (name !== 'arrowleft' && name !== 'arrowright') return;
      const { key } = kinds.at((kinds.indexOf(shown) + (name === 'arrowleft' ? -1 : 1)) % kinds.length)!;
      selected = 0;
      controller.send({ type: 'show', key });
    },
  };
}
