import type { VNode } from 'preact';
import { GAMES } from '../../../games/cartridge/matrix.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { focusGame } from '../../platform/focus.ts';
import { Dialog } from '../../ui/dialog.tsx';
import './chooser.css';

interface Props {
  current: number;
  onChoose: (game: number) => void;
  onClose: () => void;
}

export function Chooser({ current, onChoose, onClose }: Props): VNode {
  const games = GAMES.map((_, index) => ({ game: index + 1, ...describeGame(index + 1) }));
  const families = [...new Set(games.map(({ family }) => family))];

  function choose(game: number): void {
    focusGame();
    onChoose(game);
  }

  return (
    <Dialog title={messages.chooseGame()} name="chooser" onClose={onClose}>
      {families.map((title) => (
        <section key={title} role="group" aria-label={title}>
          <h3>{title}</h3>
          <div class="chooser-games">
            {games
              .filter(({ family }) => family === title)
              .map(({ game, name, players, how }) => (
                <button
                  key={game}
                  class="button choice"
                  aria-current={game === current}
                  autofocus={game === current}
                  onClick={() => choose(game)}
                >
                  <span class="choice-number">{game}</span>{' '}
                  <span>
                    {name} <small>{messages.choiceDetail({ players, how })}</small>
                  </span>
                </button>
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
