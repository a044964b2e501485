import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Position } from '../../../coach/types.ts';
import type { Code } from '../../../rules/code.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { useTask, WORKER_FAILED } from '../../platform/use-task.ts';

const PAGE_SIZE = 60;

export function ShownCode({ code, digits }: { code: Code; digits: boolean }): VNode {
  return digits ? <span class="digits">{[...code].join(' ')}</span> : <Pegs code={code} />;
}

interface Props {
  position: Position;
  digits: boolean;
  onClose: () => void;
}

/** A page at a time, since there may be thousands. */
export function RemainingCodes({ position, digits, onClose }: Props): VNode {
  const [first, setFirst] = useState(0);
  const { value, hasFailed } = useTask('survey', [position, first + PAGE_SIZE]);
  const hasPages = first > 0 || (value?.remaining ?? 0) > PAGE_SIZE;
  const last = Math.min(first + PAGE_SIZE, value?.remaining ?? Infinity);
  return (
    <Dialog title={`Codes left after guess ${position.clues.length}`} name="remaining" onClose={onClose}>
      <p aria-live="polite">
        {value ? describeRemaining(value.remaining) : hasFailed ? WORKER_FAILED : 'Counting.'}
        {value && hasPages && ` These are ${first + 1} to ${last}.`}
      </p>
      {hasPages && (
        <p class="actions">
          <button class="button" disabled={first === 0} onClick={() => setFirst(first - PAGE_SIZE)}>
            Previous
          </button>
          <button class="button" disabled={last === value?.remaining} onClick={() => setFirst(last)}>
            Next
          </button>
        </p>
      )}
      <ul class="code-list">
        {value?.codes.slice(first).map((code) => (
          <li key={code}>
            <ShownCode code={code} digits={digits} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
