import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Code } from '../../../rules/code.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import { exampleClue } from '../../../text/page/analysis.ts';
import { CodeField } from '../../ui/code-field.tsx';
import type { SolverProps } from './board-setup.tsx';

/** One field for clues, however many, and for a guess to weigh. It keeps the focus, so the next clue can follow. */
export function ClueEntry({ view, submit, onMark }: SolverProps & { onMark: (guess: Code) => void }): VNode {
  const { board, draft, own, news } = view;
  // It stands until the draft or the rows change.
  const [complaint, setComplaint] = useState<{ text: string | null; draft: string; news: object } | null>(null);
  const problem =
    !own && complaint?.draft === draft && (news === complaint.news || news.kind === 'refused') && complaint.text;

  function enter(event: Event): void {
    event.preventDefault();
    if (own) onMark(own);
    else setComplaint({ text: submit({ type: 'enter' }), draft, news });
  }

  function type(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const text = event.currentTarget.value;
    submit({ type: 'type', text });
    // Whole clues need no Enter after a paste. Anything else waits in the field with its reason, to be finished.
    if (event.inputType === 'insertFromPaste' && draft === '')
      setComplaint({ text: submit({ type: 'enter' }), draft: text, news });
  }

  return (
    <form class="clue-entry" onSubmit={enter}>
      <CodeField board={board} text={draft} onChange={(text) => submit({ type: 'type', text })}>
        <div class="typed-clues">
          <label class="field">
            {messages.field()}
            <textarea
              rows={draft.split('\n').length}
              autocomplete="off"
              autocapitalize="off"
              autoCorrect="off"
              spellcheck={false}
              enterkeyhint="enter"
              placeholder={exampleClue(view)}
              aria-invalid={Boolean(problem)}
              value={draft}
              onInput={type}
              onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && enter(event)}
            />
          </label>
          <button class="button primary">{messages.add()}</button>
          {problem && (
            <p key={complaint} class="complaint" role="alert">
              {problem}
            </p>
          )}
        </div>
      </CodeField>
    </form>
  );
}
