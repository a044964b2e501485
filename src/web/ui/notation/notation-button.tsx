import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as messages from '../../../text/messages/notation-page.ts';
import { ShownAs } from '../../platform/settings.ts';
import { Pegs } from '../peg.tsx';
import { NotationDialog } from './notation-dialog.tsx';

/** One quiet row that leads to the chooser, with the player's first three pegs on it. */
export function NotationButton(): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="toggle notation-button" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <span>
          {messages.title()} <small>{messages.pitch()}</small>
        </span>
        <span aria-hidden="true">
          <ShownAs value={null}>
            <Pegs code="345" />
          </ShownAs>
        </span>
      </button>
      {isOpen && <NotationDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
