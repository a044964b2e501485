import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../rules/board.ts';
import type { Clue } from '../../../rules/clue.ts';
import { paletteOf, symbolOf, type Code } from '../../../rules/code.ts';
import { answerOf } from '../../../rules/marks.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import type { Answer } from '../../../rules/score.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as messages from '../../../text/messages/crack-page.ts';
import { asTyped } from '../../../text/vocabulary.ts';
import { useNotation } from '../../platform/settings.ts';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';
import { MarksField } from '../../ui/marks-field.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { EasyMarksField } from './easy-marks-field.tsx';

interface Props {
  board: Board;
  easy: boolean;
  /** The computer's guess, once it has one. */
  suggestion?: Code;
  /** Lists the board's colors over the computer's guess. The field for a guess of one's own has them anyway. */
  showsColors?: boolean;
  /** A row that is being changed. */
  editing?: Clue;
  extra?: ComponentChildren;
  /** Returns what is wrong, or null. Without a guess, the marks are for the computer's. */
  onSubmit: (marks: Answer, guess?: Code) => string | null;
}

/** Marks for the computer's guess, for a guess of the player's own, or for an earlier row. */
export function ClueForm({ board, easy, suggestion, showsColors, editing, extra, onSubmit }: Props): VNode {
  const notation = useNotation();
  const [own, setOwn] = useState(editing?.guess ?? null);
  const [chosen, setMarks] = useState<Answer | null>(editing ?? null);
  // Easy marks show a miss in every hole until they are changed, so that is what they give.
  const marks = chosen ?? (easy ? answerOf('-'.repeat(board.pegs)) : null);

  function submit(): string | null {
    const guess = own === null ? null : parseCode(own, board, asTyped(notation));
    if (guess?.ok === false) return explainInput(guess.error, notation);
    // None are chosen at first, or a double press would give the next guess no marks.
    if (!marks) return messages.chooseMarks();
    const complaint = onSubmit(marks, guess?.value);
    if (complaint) return complaint;
    setOwn(null);
    setMarks(null);
    return null;
  }

  const switchGuess = !editing && (
    <button type="button" class="button" onClick={() => setOwn(own === null ? '' : null)}>
      {own === null ? messages.ownGuess() : messages.computersGuess()}
    </button>
  );

  return (
    <Form action={editing ? messages.save() : messages.giveMarks()} onSubmit={submit} extra={extra ?? switchGuess}>
      {own === null && showsColors && (
        <p class="palette-key">
          {messages.colors()} <Pegs code={paletteOf(board).map(symbolOf).join('')} />
        </p>
      )}
      {own === null ? (
        <p class="tray suggestion">
          <Pegs code={suggestion ?? '_'.repeat(board.pegs)} />
        </p>
      ) : (
        <CodeField label={messages.guess()} board={board} text={own} onChange={setOwn} />
      )}
      {marks?.marks ? (
        <EasyMarksField marks={marks.marks} onChange={setMarks} />
      ) : (
        <MarksField pegs={board.pegs} marks={marks} onChange={setMarks} />
      )}
    </Form>
  );
}
