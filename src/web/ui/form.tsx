import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import './forms.css';

interface Props {
  /** The label of the button that submits it. */
  action: string;
  /** Returns what is wrong, or null. */
  onSubmit: () => string | null;
  /** Once the main button is another, further down. */
  isDone?: boolean;
  /** Further buttons, beside that one. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

/** An iPhone would correct a code into a word. Given `autocorrect`, Preact sets a property for which "off" is true. */
const AS_TYPED = { autoCorrect: 'off' };

export function Form({ action, onSubmit, isDone, extra, children }: Props): VNode {
  // A new object, and so a new alert, even if the words are the same as the last time.
  const [complaint, setComplaint] = useState<{ text: string } | null>(null);
  // Once it has been accepted, the same form asks the next question, which a double tap must not answer.
  const [accepted, setAccepted] = useState(0);

  function submit(event: Event): void {
    event.preventDefault();
    const refusal = onSubmit();
    setComplaint(refusal ? { text: refusal } : null);
    if (refusal === null) setAccepted(accepted + 1);
  }

  const forgive = (): void => setComplaint(null);
  // A tap on a color changes the form without an input event.
  function forgiveAtButton({ target }: Event): void {
    if ((target as Element).closest('[type="button"]')) forgive();
  }

  return (
    <form
      {...AS_TYPED}
      class="stack-of-fields"
      data-meaning={accepted}
      onSubmit={submit}
      onInput={forgive}
      onClick={forgiveAtButton}
    >
      {children}
      {complaint && (
        <p key={complaint} class="complaint" role="alert">
          {complaint.text}
        </p>
      )}
      <p class="actions">
        <button class={isDone ? 'button' : 'button primary'}>{action}</button>
        {extra}
      </p>
    </form>
  );
}
