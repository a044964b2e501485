import type { VNode } from 'preact';
import type { CartridgeScreen, CodeScreen } from '../../../games/cartridge/screen.ts';
import type { Seat } from '../../../games/cartridge/types.ts';
import { titleGame } from '../../../text/cartridge-games.ts';
import { describeStacks, nameCorners } from '../../../text/cartridge.ts';
import { describeAnswer, sentences, spellDigits } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { gameSelected } from '../../../text/messages/cartridge.ts';

function Guesses({ screen: { rows, secret, entry, phase, limit } }: { screen: CodeScreen }): VNode {
  return (
    <>
      {secret && <p>{messages.transcriptSecret({ digits: spellDigits(secret) })}</p>}
      <ol aria-label={app.guesses()}>
        {rows.map((clue, index) => (
          <li key={index}>
            {messages.transcriptGuess({ digits: spellDigits(clue.guess), answer: describeAnswer(clue) })}
          </li>
        ))}
      </ol>
      {phase === 'play' && (
        <p>{messages.transcriptEntry({ row: rows.length + 1, limit, digits: spellDigits(entry ?? '') })}</p>
      )}
    </>
  );
}

/** The picture in words, for screen readers. A secret being typed is left out, since it would be read aloud. */
export function Transcript({ screen }: { screen: CartridgeScreen }): VNode {
  const corner = (seat: Seat): string =>
    messages.transcriptCorner({ name: nameCorners(screen)[seat], value: screen[seat] ?? 0 });
  return (
    <div class="visually-hidden">
      <p>{gameSelected({ title: titleGame(screen.game) })}</p>
      {screen.kind !== 'select' && <p>{sentences(corner('left'), corner('right'))}</p>}
      {screen.kind === 'codebreaker' && <Guesses screen={screen} />}
      {screen.kind === 'nim' && <p>{describeStacks(screen)}</p>}
    </div>
  );
}
