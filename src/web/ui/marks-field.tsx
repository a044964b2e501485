import type { VNode } from 'preact';
import type { Answer } from '../../rules/score.ts';
import { markCaseOf, pegStyleOf } from '../../text/format.ts';
import * as messages from '../../text/messages/forms.ts';
import { useNotation } from '../platform/settings.ts';
import { Segments } from './choices.tsx';
import { RichText } from './rich-text.tsx';

export const NO_MARKS: Answer = { black: 0, white: 0 };

interface Props {
  pegs: number;
  /** Null until one of the two is chosen. */
  marks: Answer | null;
  onChange: (marks: Answer) => void;
}

export function MarksField({ pegs, marks, onChange }: Props): VNode {
  const notation = useNotation();
  const words = { style: pegStyleOf(notation), marks: markCaseOf(notation) };
  const counts = Array.from({ length: pegs + 1 }, (_, count) => count);
  return (
    <div class="stack-of-fields">
      {(['black', 'white'] as const).map((kind) => (
        <Segments
          key={kind}
          legend={<RichText text={kind === 'black' ? messages.blackMarks(words) : messages.whiteMarks(words)} />}
          values={counts}
          chosen={marks?.[kind]}
          nameOf={String}
          onChange={(count) => onChange({ ...(marks ?? NO_MARKS), [kind]: count })}
        />
      ))}
    </div>
  );
}
