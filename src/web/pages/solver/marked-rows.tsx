import type { VNode } from 'preact';
import type { Clue } from '../../../rules/clue.ts';
import * as messages from '../../../text/messages/crack-page.ts';
import { Icon } from '../../ui/icon.tsx';
import '../../ui/many-pegs.css';
import { Marks, Pegs } from '../../ui/peg.tsx';

interface Props {
  clues: readonly Clue[];
  /** The rows, from 1, that cannot all be right. */
  conflict: readonly number[] | null;
  onEdit: (row: number) => void;
}

export function MarkedRows({ clues, conflict, onEdit }: Props): VNode {
  return (
    <ol class="marked-rows" style={{ '--pegs': clues[0]?.guess.length }}>
      {clues.map((clue, index) => (
        <li key={index} class={conflict?.includes(index + 1) ? 'conflicting' : ''}>
          <b>{conflict?.includes(index + 1) ? `${index + 1}?` : index + 1}</b>
          <span class="tray">
            <Marks {...clue} />
            <Pegs code={clue.guess} marks={clue.marks} />
          </span>
          <button
            class="button icon"
            title={messages.edit()}
            aria-label={messages.editRow({ row: index + 1 })}
            onClick={() => onEdit(index + 1)}
          >
            <Icon name="edit" />
          </button>
        </li>
      ))}
    </ol>
  );
}
