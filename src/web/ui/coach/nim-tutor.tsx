import type { VNode } from 'preact';
import { findNimMistake, tutorNim } from '../../../coach/nim-tutor.ts';
import type { NimAdvice, NimMistake } from '../../../coach/types.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { Seat } from '../../../games/cartridge/types.ts';
import type { LoggedGame } from '../../../records/log.ts';
import type { NimMove } from '../../../rules/nim.ts';
import { describeNimAdvice, describeNimReview } from '../../../text/coach-nim.ts';
import { Dialog } from '../dialog.tsx';
import './nim-tutor.css';

function BinarySums({ stacks, columns, bits, sumBits }: NimAdvice): VNode {
  return (
    <table class="sums">
      <thead>
        <tr>
          <th scope="col">Stack</th>
          <th scope="col">Holds</th>
          {columns.map((column) => (
            <th key={column} scope="col">{`${column}s`}</th>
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
            Unpaired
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
  stacks: readonly number[];
  misere: boolean;
  onChoose: (move: NimMove) => void;
  onClose: () => void;
}

export function NimTutor({ stacks, misere, onChoose, onClose }: TutorProps): VNode {
  const advice = tutorNim(stacks, misere);
  const [verdict, ...reasons] = describeNimAdvice(advice);
  return (
    <Dialog title="Nim tutor" onClose={onClose}>
      <p>
        <b>{verdict}</b>
      </p>
      <BinarySums {...advice} />
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      <p class="actions">
        {advice.moves.map((move) => (
          <button key={move.stack} class="button primary" onClick={() => onChoose(move)}>
            Choose {move.take} from stack {move.stack}
          </button>
        ))}
      </p>
    </Dialog>
  );
}

/** Who won, and for each person the move that let a win go. */
export function NimReview({
  logged: { game = 0, nim, winner },
  onClose,
}: {
  logged: LoggedGame;
  onClose: () => void;
}): VNode | null {
  const variant = variantOf(game);
  if (!nim || variant.kind !== 'nim') return null;
  const mistakeOf = (seat: Seat): NimMistake | null => findNimMistake(nim.stacks, nim.moves, variant.misere, seat);
  const remarks = describeNimReview(game, winner, { left: mistakeOf('left'), right: mistakeOf('right') });
  return (
    <Dialog title="How the game went" onClose={onClose}>
      {remarks.map(({ text, mistake }) => {
        const advice = mistake && tutorNim(mistake.stacks, variant.misere);
        return (
          <>
            <p>{text}</p>
            {advice &&
              (advice.ending ? <p class="note">{describeNimAdvice(advice).at(-1)}</p> : <BinarySums {...advice} />)}
          </>
        );
      })}
    </Dialog>
  );
}
