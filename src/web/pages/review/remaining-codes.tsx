import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CodeList, ReviewController } from '../../../play/review.ts';
import type { Code } from '../../../rules/code.ts';
import type { Marks } from '../../../rules/marks.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { explainFailure } from '../../../text/failures.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { Announced } from '../../ui/announced.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Pegs } from '../../ui/peg.tsx';

export const PAGE_SIZE = 60;

export function ShownCode({ code, digits, marks }: { code: Code; digits: boolean; marks?: Marks }): VNode {
  return digits ? <span class="spelled-code">{[...code].join(' ')}</span> : <Pegs code={code} marks={marks} />;
}

interface Props {
  list: CodeList;
  digits: boolean;
  send: ReviewController['send'];
}

/** A page at a time, since there may be thousands. */
export function RemainingCodes({ list: { row, survey, failure }, digits, send }: Props): VNode {
  const [first, setFirst] = useState(0);
  const hasPages = first > 0 || (survey?.remaining ?? 0) > PAGE_SIZE;
  const last = Math.min(first + PAGE_SIZE, survey?.remaining ?? Infinity);
  const counted =
    survey &&
    sentences(describeRemaining(survey.remaining), hasPages && messages.codesShown({ first: first + 1, last }));

  function turnTo(next: number): void {
    setFirst(next);
    send({ type: 'list-codes', row, limit: next + PAGE_SIZE });
  }

  return (
    <Dialog title={messages.codesLeftAfter({ row })} name="remaining" onClose={() => send({ type: 'close-list' })}>
      <p aria-live="polite">
        <Announced id={counted ?? (failure ? explainFailure(failure) : messages.counting())} />
      </p>
      {hasPages && (
        <p class="actions">
          <button class="button" disabled={first === 0} onClick={() => turnTo(first - PAGE_SIZE)}>
            {messages.previous()}
          </button>
          <button class="button" disabled={last === survey?.remaining} onClick={() => turnTo(last)}>
            {messages.next()}
          </button>
        </p>
      )}
      <ul class="code-list">
        {survey?.codes.slice(first).map((code) => (
          <li key={code}>
            <ShownCode code={code} digits={digits} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
