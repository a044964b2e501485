import type { VNode } from 'preact';
import type { Clue } from '../../rules/clue.ts';
import './clue-row.css';
import { Marks, Pegs } from './peg.tsx';

interface Props {
  /** Its number, from 1. */
  row: number;
  clue: Clue;
  /** For a clue that a message names. */
  isLit?: boolean;
  /** A class for the page's own layout. */
  name?: string;
  /** In place of the plain pegs. */
  children?: VNode | false;
}

/** An item for an `<ol>`: the row's number, its marks and its pegs, at the size of `--cell`. */
export function ClueRow({ row, clue, isLit, name = '', children }: Props): VNode {
  return (
    <li class={`clue-row ${name} ${isLit ? 'lit' : ''}`} data-row={row}>
      <Marks {...clue} />
      {children || <Pegs code={clue.guess} marks={clue.marks} />}
    </li>
  );
}
