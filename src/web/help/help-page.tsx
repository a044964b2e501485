import type { VNode } from 'preact';
import { Frame } from '../shell/frame.tsx';
import { CartridgeHelp } from './cartridge-help.tsx';
import { ClassicHelp } from './classic-help.tsx';
import './help.css';
import { Lesson } from './lesson.tsx';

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
      <section class="card prose">
        <h2>Your games are saved</h2>
        <p>
          Every move is saved in this browser, so you can close the page and come back. Nothing is sent anywhere. Saves
          belong to this web address: another address, or another browser, has its own.
        </p>
      </section>
    </Frame>
  );
}
