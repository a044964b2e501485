import type { Review, Survey } from '../../../coach/types.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { describeReviewRow } from '../../../text/coach-review.ts';
import { describeThinking } from '../../../text/terminal/coach.ts';
import * as text from '../../../text/terminal/review.ts';
import * as reviewMessages from '../../../text/messages/terminal-review.ts';
import { startJob, type Cancel } from '../coach/jobs.ts';
import type { Message } from '../../terminal/page.ts';
import type { Places } from '../../terminal/places.ts';
import { openReader, READER_WIDTH } from '../../terminal/reader.ts';
import { stepThrough } from '../../terminal/scroll.ts';
import { wrap } from '../../terminal/shapes.ts';
import type { Stage } from '../../terminal/view.ts';
import { drawReview } from './table.ts';

const countExact = (review: Review | null): number => review?.rows.filter(({ exact }) => exact).length ?? 0;

function openCodesLeft(stage: Stage, round: SharedGame, rows: number): void {
  let survey: Survey | undefined;
  startJob('codesLeft', { round, rows }, (found) => (survey = found));
  openReader(stage, reviewMessages.codesLeftTitle({ row: rows }), () => ({
    lines: wrap(survey?.codes.join('  ') ?? '', READER_WIDTH),
    note: survey ? text.describeCodesLeft(survey, rows) : describeThinking(0),
  }));
}

/** Estimates show first, and are refined in place for as long as the review is in view. */
export function openReview(stage: Stage, places: Places, game: SharedGame): void {
  let counts: readonly number[] | null = null;
  let review: Review | null = null;
  let isSettled = game.race;
  let cancel: Cancel | undefined;
  let selected = 0;

  startJob('countsLeft', game, (found) => (counts = found));

  function settle(last: Review): void {
    [review, isSettled] = [last, true];
  }

  /** A review that starts again must not take back what the earlier one proved. */
  function refine(next: Review): void {
    if (countExact(next) >= countExact(review)) review = next;
  }

  function messages(): Message[] {
    const row = review?.rows[selected];
    const said = row ? describeReviewRow(row, { hasLuck: !game.adversary }) : text.describeRaceRow(counts, selected);
    return [{ text: reviewMessages.aboutGuess({ row: selected + 1, sentences: said }), tone: 'plain' }];
  }

  stage.open({
    page: () => ({
      title: text.titleReview(game, !isSettled ? 'refining' : !review ? null : review.exact ? 'exact' : 'estimated'),
      messages: messages(),
      legend: text.reviewLegend(stage.canGoBack()),
      drawBody: (canvas) => drawReview(canvas, game, { counts, review }, selected),
    }),

    onKey({ name }) {
      selected = stepThrough(selected, name, game.guesses.length);
      if (name === 'c') openCodesLeft(stage, game, selected + 1);
      if (name === 'r') places.replay(game, selected + 1);
      if (name === 's') places.share(game);
      if (name === 'escape' && stage.canGoBack()) stage.close();
      if (name === 'q') stage.quit();
    },

    setInView(isInView) {
      cancel?.();
      if (isInView && !isSettled) cancel = startJob('review', { round: game }, settle, refine);
    },
  });
}
