import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../rules/board.ts';
import type { Clue } from '../../../rules/clue.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import type { Answer } from '../../../rules/score.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';
import { MarksField } from '../../ui/marks-field.tsx';
import { Pegs } from '../../ui/peg.tsx';

interface Props {
  board: Board;
  /** The computer's guess, or null while it thinks. */
  suggestion?: string | null;
  /** A row that is being changed. */
  editing?: Clue;
  extra?: ComponentChildren;
  onSubmit: (clue: Clue) => void;
}

/** Marks for the computer's guess, for a guess of the player's own, or for an earlier row. */
export function ClueForm({ board, suggestion, editing, extra, onSubmit }: Props): VNode {
  const [own, setOwn] = useState(editing?.guess ?? null);
  const [marks, setMarks] = useState<Answer | null>(editing ?? null);

  function submit(): string | null {
    const text = own ?? suggestion;
    if (text === null || text === undefined) return 'Wait for my guess, or enter one of your own.';
    const guess = parseCode(text, board);
    if (!guess.ok) return explainInput(guess.error);
    // None are chosen at first, or a double press would give the next guess no marks.
    if (!marks) return 'Choose the marks first. If there are none, choose 0.';
    const { black, white } = marks;
    if (black + white > board.pegs)
      return explainInput({ code: 'too-many-marks', marks: black + white, pegs: board.pegs });
    onSubmit({ guess: guess.value, black, white });
    setOwn(null);
    setMarks(null);
    return null;
  }

  const switchGuess = !editing && (
    <button type="button" class="button" onClick={() => setOwn(own === null ? '' : null)}>
      {own === null ? 'Enter my own guess' : "Use the computer's guess"}
    </button>
  );

  return (
    <Form action={editing ? 'Save' : 'Give these marks'} onSubmit={submit} extra={extra ?? switchGuess}>
      {own === null ? (
        <p class="tray suggestion">
          <Pegs code={suggestion ?? '_'.repeat(board.pegs)} />
        </p>
      ) : (
        <CodeField label="Guess" board={board} text={own} onChange={setOwn} />
      )}
      <MarksField pegs={board.pegs} marks={marks} onChange={setMarks} />
    </Form>
  );
}
