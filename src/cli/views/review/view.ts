import type { ReviewController, ReviewView } from '../../../play/review.ts';
import { notationOfGame } from '../../../play/seen-by.ts';
import { describeReviewRow } from '../../../text/coach-review.ts';
import { explainFailure } from '../../../text/failures.ts';
import * as messages from '../../../text/messages/terminal-review.ts';
import * as text from '../../../text/terminal/review.ts';
import { stepThrough } from '../../terminal/keyboard.ts';
import { openReader, READER_WIDTH } from '../../terminal/reader.ts';
import { wrap } from '../../terminal/shapes.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';
import { thinkingBar, type Navigation } from '../game-view.ts';
import { drawReview } from './table.ts';

function describeRow({ review, counts, hasLuck }: ReviewView, index: number): string {
  const row = review?.rows[index];
  const said = row ? describeReviewRow(row, { hasLuck }) : text.describeRaceRow(counts, index);
  return said && messages.aboutGuess({ row: index + 1, sentences: said });
}

export function reviewScene(stage: Stage, navigation: Navigation, controller: ReviewController): Scene {
  const { game } = controller.view();
  let selected = 0;
  let showsFigures = false;

  function openCodesLeft(row: number): void {
    controller.send({ type: 'close-list' });
    controller.send({ type: 'list-codes', row });
    openReader(stage, messages.codesLeftTitle({ row }), () => {
      const { survey, failure } = controller.view().list!;
      if (!survey) return { lines: [], note: failure ? explainFailure(failure) : thinkingBar(0) };
      return { lines: wrap(survey.codes.join('  '), READER_WIDTH), note: text.describeCodesLeft(survey, row) };
    });
  }

  return {
    controller,
    page() {
      const shown = controller.view();
      return {
        title: text.titleReview(shown),
        messages: [{ text: describeRow(shown, selected), tone: 'plain' }],
        legend: text.reviewLegend(shown, showsFigures, stage.canGoBack()),
        drawBody: (canvas) =>
          drawReview(canvas, shown, {
            selected,
            showsFigures,
            notation: notationOfGame(shown.game, navigation.notation),
          }),
      };
    },
    onKey({ name }) {
      selected = stepThrough(selected, name, game.guesses.length);
      if (name === 'enter' && controller.view().failure) controller.send({ type: 'retry' });
      if (name === 'f') showsFigures = !showsFigures;
      if (name === 'c') openCodesLeft(selected + 1);
      if (name === 'r') navigation.replay(game, selected + 1);
      if (name === 's') navigation.share(game);
      if (name === 'escape' && stage.canGoBack()) stage.close();
      if (name === 'q') stage.quit();
    },
  };
}
