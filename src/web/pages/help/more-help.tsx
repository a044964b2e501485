import type { VNode } from 'preact';

export function MoreHelp(): VNode {
  return (
    <>
      <section class="card prose">
        <h2>The coach</h2>
        <p>
          <b>Hint</b> tells you a little more at each press: how many codes are left, what is certain, what is wrong
          with your row, and last the best guess. In Nim it shows the winning moves, and why they win. The coach sees
          only what you see. A game with hints is marked as helped: it allows Undo, and sets no record.
        </p>
        <p>
          <b>Review</b>, after a game, tells skill from luck. Par is what perfect play takes on average. Weaker guesses
          add to it, luck adds or takes away, and the total is the number of guesses that you took. Where the coach has
          not proven a figure, it calls it an estimate.
        </p>
        <p>
          You can also <a href="#/solver">think of a code and let the computer crack it</a>.
        </p>
      </section>
      <section class="card prose">
        <h2>More ways to play</h2>
        <ul>
          <li>
            The <a href="#/daily">daily puzzle</a> is the same for everyone, and changes at your midnight.
          </li>
          <li>
            <a href="#/friend">Set a code for a friend</a>, and send it as a link or a short code.
          </li>
          <li>
            <b>Custom</b>, in Classic's Skill Level menu, has other boards. There too are <b>Strict</b>, where each
            guess must fit the clues, and <b>Adversary</b>, where the code dodges you for as long as it can without
            lying.
          </li>
        </ul>
      </section>
      <section class="card prose">
        <h2>Your games are saved</h2>
        <p>
          Every move is saved in this browser, and after one visit the app works without a network. Nothing is sent
          anywhere. Another address or browser has saves of its own: move yours with Export and Import, under{' '}
          <a href="#/stats">Statistics</a>.
        </p>
      </section>
    </>
  );
}
