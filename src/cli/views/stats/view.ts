import { readLog } from '../../../play/game-log.ts';
import type { Platform } from '../../../play/platform.ts';
import { statisticsOf, type Statistics } from '../../../records/statistics.ts';
import * as text from '../../../text/terminal/statistics.ts';
import { backAndQuit } from '../../../text/terminal/frame.ts';
import { sentences } from '../../../text/format.ts';
import { describeMean } from '../../../text/statistics.ts';
import * as messages from '../../../text/messages/terminal-statistics.ts';
import { startJob, type Cancel } from '../coach/jobs.ts';
import { MESSAGE_WIDTH, type Page } from '../../terminal/page.ts';
import type { Places } from '../../terminal/places.ts';
import { stepThrough } from '../../terminal/scroll.ts';
import { putCentered } from '../../terminal/shapes.ts';
import { STRONG } from '../../terminal/style.ts';
import type { Stage } from '../../terminal/view.ts';
import { gamesToGrade, gradeOf, parOf } from './grades.ts';
import { drawSheet } from './sheet.ts';

const SECONDS_TO_GRADE = 0.1;

/** The figures show at once. Par and skill fill in as the coach grades the games, latest first. */
export function openStatistics(stage: Stage, places: Places, platform: Platform): void {
  let kinds: readonly Statistics[] | undefined;
  let [shown, selected] = [0, 0];
  let isInView = false;
  let cancel: Cancel | undefined;
  /** By kind of game, oldest first. */
  const grades = new Map<Statistics, text.Grade[]>();

  function gradeNext(): void {
    cancel?.();
    const kind = kinds?.[shown];
    if (!kind || !isInView) return;
    const done = grades.get(kind) ?? [];
    const game = gamesToGrade(kind)[done.length];
    if (!game?.round) return;
    cancel = startJob('review', { round: game.round, seconds: SECONDS_TO_GRADE }, (review) => {
      grades.set(kind, [gradeOf(game, review), ...done]);
      gradeNext();
    });
  }

  void readLog(platform).then((log) => {
    kinds = statisticsOf(log, platform.today());
    gradeNext();
  });

  function page(): Page {
    const kind = kinds?.[shown];
    if (!kinds || !kind) {
      const note = kinds ? messages.noGames() : '';
      const legend = backAndQuit(stage.canGoBack());
      return { title: messages.title(), messages: [], legend, drawBody: (canvas) => putCentered(canvas, 8, note) };
    }
    const graded = grades.get(kind) ?? [];
    const mean = describeMean(kind, parOf(graded), { isBrief: true });
    const skill = text.describeSkillBriefly(graded);
    // The two share a message line. If they are too long for it, skill takes a line from the sheet, under its chart.
    const fits = sentences(mean, skill).length <= MESSAGE_WIDTH;
    return {
      title: text.titleKind(kind, shown + 1, kinds.length),
      messages: [
        { text: sentences(mean, fits && skill), tone: 'news' },
        { text: text.describePastGame(kind.games.at(-1 - selected)!), tone: 'plain' },
      ],
      legend: text.statisticsLegend(kinds.length, stage.canGoBack()),
      drawBody(canvas) {
        const height = canvas.height - (fits ? 0 : 1);
        drawSheet(canvas.part({ x: 0, y: 0, width: canvas.width, height }), kind, graded, selected);
        if (!fits) canvas.put(1, height, skill, STRONG);
      },
    };
  }

  stage.open({
    page,
    onKey({ name }) {
      if (name === 'q') return stage.quit();
      if (name === 'escape' && stage.canGoBack()) return stage.close();
      const kind = kinds?.[shown];
      if (!kinds || !kind) return;
      selected = stepThrough(selected, name, kind.games.length);
      if (name === 'enter' || name === 'i') places.review(kind.games.at(-1 - selected)!);
      if (name !== 'arrowleft' && name !== 'arrowright') return;
      [shown, selected] = [(shown + (name === 'arrowleft' ? -1 : 1) + kinds.length) % kinds.length, 0];
      gradeNext();
    },
    setInView(next) {
      isInView = next;
      gradeNext();
    },
  });
}
