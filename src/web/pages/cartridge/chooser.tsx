import type { VNode } from 'preact';
import { GAMES } from '../../../games/cartridge/matrix.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { focusGame } from '../../platform/focus.ts';
import { Dialog } from '../../ui/dialog.tsx';
import './chooser.css';

const CATALOG = GAMES.map((_, index) => ({ game: index + 1, ...describeGame(index + 1) }));
const FAMILIES = [...new Set(CATALOG.map(({ family }) => family))];

interface Props {
  current: number;
  onChoose: (game: number) => void;
  onClose: () => void;
}

export function Chooser({ current, onChoose, onClose }: Props): VNode {
  function choose(game: number): void {
    focusGame();
    onChoose(game);
  }

  return (
    <Dialog title="Choose a game" name="chooser" onClose={onClose}>
      {FAMILIES.map((title) => (
        <section key={title} role="group" aria-label={title}>
          <h3>{title}</h3>
          <div class="choices">
            {CATALOG.filter(({ family }) => family === title).map(({ game, name, players, how }) => (
              <button
                key={game}
                class="button choice"
                aria-current={game === current}
                autofocus={game === current}
                onClick={() => choose(game)}
              >
                <span class="choice-number">{game}</span>{' '}
                <span>
                  {name} <small>{`${players}. ${how}`}</small>
                </span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
