import type { VNode } from 'preact';
import type { CartridgeScreen, CodeScreen } from '../../../games/cartridge/screen.ts';
import { titleGame } from '../../../text/cartridge-games.ts';
import { describeStacks, nameCorners } from '../../../text/cartridge.ts';
import { describeAnswer, spellDigits } from '../../../text/format.ts';

function Guesses({ screen: { rows, secret, entry, phase, limit } }: { screen: CodeScreen }): VNode {
  return (
    <>
      {secret && <p>The code: {spellDigits(secret)}.</p>}
      <ol aria-label="Guesses">
        {rows.map((clue, index) => (
          <li key={index}>{`${spellDigits(clue.guess)}: ${describeAnswer(clue)}`}</li>
        ))}
      </ol>
      {phase === 'play' && <p>{`Guess ${rows.length + 1} of ${limit}: ${spellDigits(entry ?? '')}.`}</p>}
    </>
  );
}

/** The picture in words, for screen readers. A secret being typed is left out, since it would be read aloud. */
export function Transcript({ screen }: { screen: CartridgeScreen }): VNode {
  const corners = nameCorners(screen);
  return (
    <div class="visually-hidden">
      <p>{titleGame(screen.game)}.</p>
      {screen.kind !== 'select' && <p>{`${corners.left}: ${screen.left}. ${corners.right}: ${screen.right}.`}</p>}
      {screen.kind === 'codebreaker' && <Guesses screen={screen} />}
      {screen.kind === 'nim' && <p>{describeStacks(screen)}</p>}
    </div>
  );
}
