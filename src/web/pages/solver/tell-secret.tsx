import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../rules/board.ts';
import type { Code } from '../../../rules/code.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as messages from '../../../text/messages/crack-page.ts';
import { asTyped } from '../../../text/vocabulary.ts';
import { useNotation } from '../../platform/settings.ts';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';

export function TellSecret({ board, onTell }: { board: Board; onTell: (secret: Code) => string | null }): VNode {
  const notation = useNotation();
  const [text, setText] = useState('');

  function submit(): string | null {
    const secret = parseCode(text, board, asTyped(notation));
    return secret.ok ? onTell(secret.value) : explainInput(secret.error, notation);
  }

  return (
    <Form action={messages.correctMarks()} onSubmit={submit}>
      <p>{messages.tellSecret()}</p>
      <CodeField label={messages.yourCode()} board={board} text={text} onChange={setText} />
    </Form>
  );
}
