import type { VNode } from 'preact';
import { Frame } from '../../ui/frame.tsx';
import { CartridgeHelp } from './cartridge-help.tsx';
import { ClassicHelp } from './classic-help.tsx';
import './help.css';
import { Lesson } from './lesson.tsx';
import { MoreHelp } from './more-help.tsx';

export function HelpPage(): VNode {
  return (
    <Frame title="How to play" kind="sheet">
      <section class="card prose">
        <h2>Reading the marks</h2>
        <p>A code is hidden, and you guess at it. Each guess earns two numbers:</p>
        <p class="mark-meaning">
          <span class="mark black" aria-hidden="true" />
          <span>
            <b>Black</b> counts the pegs of the right color in the right place.
          </span>
        </p>
        <p class="mark-meaning">
          <span class="mark white" aria-hidden="true" />
          <span>
            <b>White</b> counts the pegs of the right color in the wrong place.
          </span>
        </p>
        <p>
          They never say which pegs they mean. That is for you to work out. A color can be in the code more than once.
        </p>
      </section>
      <Lesson />
      <ClassicHelp />
      <CartridgeHelp />
      <MoreHelp />
    </Frame>
  );
}
