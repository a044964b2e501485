import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  name?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. Escape, the close button and a click outside all ask to close it. */
export function Dialog({ title, name = '', onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // A reader starts at the title, not at the close button.
    if (!element.querySelector('[autofocus]')) element.querySelector('h2')?.focus();
    // Closing, unlike removing, gives the focus back.
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${name}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body">
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <button class="button quiet icon dialog-close" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
        {children}
      </div>
    </dialog>
  );
}

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
  readonly no?: string;
  readonly onYes: () => void;
}

export function Confirm({ question, onClose }: { question: Confirmation; onClose: () => void }): VNode {
  function goAhead(): void {
    onClose();
    question.onYes();
  }
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <p class="actions">
        <button class="button" autofocus onClick={onClose}>
          {question.no ?? 'Keep playing'}
        </button>
        <button class="button primary" onClick={goAhead}>
          {question.yes}
        </button>
      </p>
    </Dialog>
  );
}
