import type { VNode } from 'preact';
import type { Answer } from '../../rules/score.ts';
import * as messages from '../../text/messages/forms.ts';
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
  const counts = Array.from({ length: pegs + 1 }, (_, count) => count);
  return (
    <div class="stack-of-fields">
      {(['black', 'white'] as const).map((kind) => (
        <Segments
          key={kind}
          legend={<RichText text={kind === 'black' ? messages.blackMarks() : messages.whiteMarks()} />}
          values={counts}
          chosen={marks?.[kind]}
          nameOf={String}
          onChange={(count) => onChange({ ...(marks ?? NO_MARKS), [kind]: count })}
        />
      ))}
    </div>
  );
}
