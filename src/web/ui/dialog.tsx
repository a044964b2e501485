import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { ReplyAction } from '../../play/controller.ts';
import * as messages from '../../text/messages/app.ts';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  name?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** The dialog is the target on its backdrop, but also on its scroll bar and after a drag across its edge. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** Modal for as long as it is rendered. Escape, the close button and a click outside all ask to close it. */
export function Dialog({ title, name = '', onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isPressOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // A reader starts at the dialog's name, not at the close button. Orca is silent if the heading takes the focus.
    if (!element.querySelector('[autofocus]')) element.focus();
    // Closing, unlike removing, gives the focus back.
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${name}`}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={onClose}
      onPointerDown={(event) => (isPressOutside.current = isOutside(event))}
      // Closing any sooner than the click would let that click land on the page below.
      onClick={(event) => isPressOutside.current && isOutside(event) && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button class="button quiet icon" aria-label={messages.close()} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
  readonly no?: string;
  readonly send: (reply: ReplyAction) => unknown;
}

/** Shows a controller's confirmation, and sends it the reply. */
export function Confirm({ title, text, yes, no = messages.keepPlaying(), send }: ConfirmProps): VNode {
  const cancel = (): unknown => send({ type: 'cancel' });
  return (
    <Dialog title={title} onClose={cancel}>
      <p>{text}</p>
      <p class="actions">
        {/* A screen reader starts here, past the text. */}
        <button class="button" autofocus aria-description={text} onClick={cancel}>
          {no}
        </button>
        <button class="button primary" onClick={() => send({ type: 'confirm' })}>
          {yes}
        </button>
      </p>
    </Dialog>
  );
}
