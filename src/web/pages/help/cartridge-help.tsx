import type { VNode } from 'preact';
import { KeyTable } from './key-table.tsx';

const KEYS = [
  ['0–9', 'That key, on the pad whose turn it is'],
  ['Enter #', 'Enter the code or the move'],
  ['* Space ← →', 'Move the cursor'],
  ['Backspace', 'Erase a digit, or put Nim objects back'],
  ['G R', 'Game Select, Game Reset'],
  ['V B', 'Left difficulty, right difficulty'],
  ['T', 'TV type'],
  ['I U', 'Hint or review, undo'],
] as const;

export function CartridgeHelp(): VNode {
  return (
    <section class="card prose">
      <h2>Cartridge</h2>
      <p>
        Twenty games on an old television. Pick one with Choose a game, or step through them with Game Select and start
        with Game Reset. Scores add up from game to game until the next reset.
      </p>
      <h3>Number games, 1 to 12</h3>
      <p>
        The code is three or four digits. Type a guess and press #. The marks are black and white lines. With the right
        difficulty switch at B there are 12 guesses, and at A only 8.
      </p>
      <ul>
        <li>
          <b>Solo:</b> every guess adds a point, so a low score is good.
        </li>
        <li>
          <b>Race:</b> two players take turns at the same code, and whoever finds it gets a point. A white line at the
          far right means that it is the right player's turn; a black line, the left player's.
        </li>
        <li>
          <b>Duel:</b> one player types a secret while the other looks away. The guesser gets a point for each guess,
          then you swap. Low score wins. Settings can hide the secret as it is typed.
        </li>
      </ul>
      <h3>Nim, 13 to 20</h3>
      <p>
        On your turn, take as many objects as you like from one stack. In some games the last object wins, and in others
        it loses. Tap an object to choose it and all above it, then press Take. On the keypad, press * until the cursor
        is over a stack, then how many to take, then #.
      </p>
      <p>
        In games 17 to 20 you first build up to four stacks the same way. The computer plays perfectly with the right
        difficulty switch at A, and makes mistakes at B. The left switch changes no game.
      </p>
      <KeyTable caption="Keys in the Cartridge" rows={KEYS} />
      <p>
        To share a keyboard, turn on Two keypads in Settings. The left pad is then 123 QWE ASD ZXC, the right pad is 890
        IOP KL; ,./ and the other letter keys need Shift.
      </p>
    </section>
  );
}
