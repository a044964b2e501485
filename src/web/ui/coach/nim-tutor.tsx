import type { VNode } from 'preact';
import { reviewNim } from '../../../coach/nim-tutor.ts';
import type { NimAdvice } from '../../../coach/types.ts';
import type { LoggedGame } from '../../../records/log.ts';
import type { NimMove } from '../../../rules/nim.ts';
import { describeNimAdvice, describeNimReview } from '../../../text/coach-nim.ts';
import { chooseFromStack } from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/nim.ts';
import { Dialog } from '../dialog.tsx';
import './nim-tutor.css';

function BinarySums({ stacks, columns, bits, sumBits }: NimAdvice): VNode {
  return (
    <table class="sums">
      <thead>
        <tr>
          <th scope="col">{messages.stackColumn()}</th>
          <th scope="col">{messages.holdsColumn()}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {messages.groups({ size: column })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {stacks.map((size, stack) => (
          <tr key={stack}>
            <th scope="row">{stack + 1}</th>
            <td>{size}</td>
            {bits[stack]?.map((bit, column) => (
              <td key={column} class={bit ? 'one' : 'zero'}>
                {bit}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {messages.unpairedRow()}
          </th>
          {sumBits.map((bit, column) => (
            <td key={column} class={bit ? 'odd' : 'zero'}>
              {bit}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

interface TutorProps {
  advice: NimAdvice;
  onChoose: (move: NimMove) => void;
  onClose: () => void;
}

export function NimTutor({ advice, onChoose, onClose }: TutorProps): VNode {
  const { verdict, sum, ending } = describeNimAdvice(advice);
  return (
    <Dialog title={messages.tutorTitle()} onClose={onClose}>
      <p>
        <b>{verdict}</b>
      </p>
      <BinarySums {...advice} />
      {sum && <p>{sum}</p>}
      {ending && <p>{ending}</p>}
      <p class="actions">
        {advice.moves.map((move) => (
          <button key={move.stack} class="button primary" onClick={() => onChoose(move)}>
            {chooseFromStack(move)}
          </button>
        ))}
      </p>
    </Dialog>
  );
}

/** Who won, and for each person the move that let a win go. */
export function NimReview({ logged, onClose }: { logged: LoggedGame; onClose: () => void }): VNode {
  const review = reviewNim(logged);
  return (
    <Dialog title={messages.reviewTitle()} onClose={onClose}>
      {describeNimReview(review).map(({ text, mistake }) => {
        const advice = mistake && review.positions[mistake.number - 1];
        return (
          <>
            <p>{text}</p>
            {advice &&
              (advice.ending ? <p class="note">{describeNimAdvice(advice).ending}</p> : <BinarySums {...advice} />)}
          </>
        );
      })}
    </Dialog>
  );
}
