import type { VNode } from 'preact';
import { KeyTable } from './key-table.tsx';

const KEYS = [
  ['1–9 0', 'Put that color in the next hole'],
  ['Enter', 'Guess'],
  ['Backspace', 'Take a peg out'],
  ['Delete', 'Empty the row'],
  ['← →', 'Move between the holes'],
  ['↑ ↓ Space', 'Select a color, and put it in'],
  ['C', 'Copy the last row; press again for the one before'],
  ['F', 'Fill the empty holes with the selected color'],
  ['H', 'Hold the peg for the next row'],
  ['X', 'Cross the selected color out'],
  ['I U', 'Hint, undo'],
  ['N', 'New game'],
] as const;

export function ClassicHelp(): VNode {
  return (
    <section class="card prose">
      <h2>Classic</h2>
      <p>
        You have ten guesses to find four hidden colors. Beginner uses six colors, Intermediate seven and Advanced
        eight. Every peg shows its number too, so you never have to tell colors apart.
      </p>
      <ol>
        <li>Pick a color in the Colors panel.</li>
        <li>Tap the holes of the lit row that should have it. Tap again with another color to change your mind.</li>
        <li>When the row is full, press Guess. Its marks appear at the left, under the black key and the white key.</li>
      </ol>
      <h3>Quicker ways</h3>
      <ul>
        <li>
          <b>Drag</b> a color into a hole, between holes, or off the row.
        </li>
        <li>
          With <b>Quick Fill</b> on, each color that you tap goes into the next hole. Tap a peg to take it out.
        </li>
        <li>
          Tap an earlier row to <b>copy</b> it. <b>Fill</b> puts the selected color in every empty hole.
        </li>
        <li>
          <b>Hold</b> keeps the pegs that you tap for the next row. <b>Cross</b> marks colors that you have ruled out.
          With a mouse, a right click does either.
        </li>
      </ul>
      <KeyTable caption="Keys in Classic" rows={KEYS} />
    </section>
  );
}
