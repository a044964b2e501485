import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Answer } from '../../rules/score.ts';
import { capitalize } from '../../text/format.ts';

export const NO_MARKS: Answer = { black: 0, white: 0 };

interface Props {
  pegs: number;
  /** Null until one of the two is chosen. */
  marks: Answer | null;
  onChange: (marks: Answer) => void;
}

export function MarksField({ pegs, marks, onChange }: Props): VNode {
  const id = useId();
  return (
    <div class="stack-of-fields">
      {(['black', 'white'] as const).map((kind) => (
        <fieldset key={kind} class="segments">
          <legend>
            {capitalize(kind)} marks <small>right color, {kind === 'black' ? 'right' : 'wrong'} place</small>
          </legend>
          {Array.from({ length: pegs + 1 }, (_, count) => (
            <label key={count}>
              <input
                type="radio"
                name={id + kind}
                checked={marks?.[kind] === count}
                onChange={() => onChange({ ...(marks ?? NO_MARKS), [kind]: count })}
              />
              {count}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
