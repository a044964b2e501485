import type { VNode } from 'preact';
import { answerOf, listMarks, type Mark, type Marks } from '../../../rules/marks.ts';
import type { Answer } from '../../../rules/score.ts';
import { nameMark } from '../../../text/format.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import { MarkSign } from '../../ui/peg.tsx';
import { RichText } from '../../ui/rich-text.tsx';

const NEXT: Record<Mark, Mark> = { '-': 'W', W: 'B', B: '-' };

/** A button for each hole, which steps through its three marks. */
export function EasyMarksField({ marks, onChange }: { marks: Marks; onChange: (answer: Answer) => void }): VNode {
  const holes = listMarks(marks);
  return (
    <fieldset class="segments hole-marks">
      <legend>
        <RichText text={messages.holeMarks()} />
      </legend>
      {holes.map((mark, place) => (
        <button
          key={place}
          type="button"
          class="button"
          // With a changing `aria-label`, the second of two quick taps would be taken for a slip.
          title={messages.holeMark({ hole: place + 1, mark: nameMark(mark) })}
          onClick={() => onChange(answerOf(holes.with(place, NEXT[mark]).join('')))}
        >
          <MarkSign mark={mark} />
        </button>
      ))}
    </fieldset>
  );
}
