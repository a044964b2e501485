import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../rules/board.ts';
import type { Code } from '../../../rules/code.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';

export function TellSecret({ board, onTell }: { board: Board; onTell: (secret: Code) => void }): VNode {
  const [text, setText] = useState('');

  function submit(): string | null {
    const secret = parseCode(text, board);
    if (!secret.ok) return explainInput(secret.error);
    onTell(secret.value);
    return null;
  }

  return (
    <Form action="Correct the marks" onSubmit={submit}>
      <p>Edit a row, or tell me your code and I will correct the marks.</p>
      <CodeField label="Your code" board={board} text={text} onChange={setText} />
    </Form>
  );
}
