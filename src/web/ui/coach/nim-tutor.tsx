import type { VNode } from 'preact';
import { findNimMistake, tutorNim } from '../../../coach/nim-tutor.ts';
import type { NimAdvice } from '../../../coach/types.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { LoggedGame } from '../../../records/log.ts';
import type { NimMove } from '../../../rules/nim.ts';
import { describeNimAdvice, describeNimMistake } from '../../../text/coach-nim.ts';
import { capitalize } from '../../../text/format.ts';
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

/** For each human player, the move that threw the win away. */
export function NimReview({
  logged: { game = 0, nim },
  onClose,
}: {
  logged: LoggedGame;
  onClose: () => void;
}): VNode | null {
  const variant = variantOf(game);
  if (!nim || variant.kind !== 'nim') return null;
  const seats = variant.players === 1 ? (['left'] as const) : (['left', 'right'] as const);
  return (
    <Dialog title="How the game went" onClose={onClose}>
      {seats.map((seat) => {
        const mistake = findNimMistake(nim.stacks, nim.moves, variant.misere, seat);
        const advice = mistake && tutorNim(mistake.stacks, variant.misere);
        return (
          <>
            <p>{describeNimMistake(mistake, variant.players === 1 ? 'You' : `${capitalize(seat)} player`)}</p>
            {advice &&
              (advice.ending ? <p class="note">{describeNimAdvice(advice).at(-1)}</p> : <BinarySums {...advice} />)}
          </>
        );
      })}
    </Dialog>
  );
}
