import type { VNode } from 'preact';
import { openDuel, type DuelPlayer, type DuelView } from '../../../play/duel.ts';
import { notationOfGame } from '../../../play/seen-by.ts';
import { sharedAddress } from '../../../play/shared-games.ts';
import { writeAddress, type Duel } from '../../../records/invitation.ts';
import { cluesOf } from '../../../records/round-record.ts';
import { explainCover, explainVerdict, scoreOf, titleDuel, whoPlayed } from '../../../text/ending.ts';
import * as messages from '../../../text/messages/ending.ts';
import { review } from '../../../text/messages/game-page.ts';
import { sentMessage } from '../../../text/shared-messages.ts';
import { platform } from '../../platform/platform.ts';
import { ShownAs, useNotation } from '../../platform/settings.ts';
import { useController } from '../../platform/use-controller.ts';
import { ShownFigure } from '../../ui/ending/figure.tsx';
import { ShareButton } from '../../ui/ending/share-button.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Marks, Pegs } from '../../ui/peg.tsx';
import { thisHome } from '../../ui/share.tsx';
import './duel.css';

function PlayedGame({ view, player }: { view: DuelView; player: DuelPlayer }): VNode {
  const { side, game, figures } = player;
  const who = whoPlayed(view, side);
  return (
    <section class="duel-side" data-won={view.winner === side} aria-labelledby={`duel-${side}`}>
      <h3 id={`duel-${side}`}>
        {messages.player({ who })} {view.winner === side && <span class="duel-winner">{messages.winner()}</span>}
      </h3>
      <p class="duel-score">{messages.score(scoreOf(player))}</p>
      <dl class="ending-figures">
        {figures.map((figure) => (
          <ShownFigure key={figure.name} figure={figure} />
        ))}
      </dl>
      <ol class="duel-rows">
        {cluesOf(game).map((clue, row) => (
          <li key={row}>
            <Marks {...clue} />
            <Pegs code={clue.guess} marks={clue.marks} />
          </li>
        ))}
      </ol>
      <a class="button" href={`#/${sharedAddress(game)}`} aria-label={messages.reviewOf({ who })}>
        {review()}
      </a>
    </section>
  );
}

function BothGames({ view }: { view: DuelView }): VNode {
  const { duel, own, players } = view;
  const { secret, board } = duel.challenge.game;
  return (
    <>
      <header class="duel-head">
        <h2>{titleDuel(view, own)}</h2>
        <p>{explainVerdict(view, players[0]!, players[1]!)}</p>
        <p class="tray">
          <span class="visually-hidden">{messages.theCode()}</span>
          <Pegs code={secret} />
        </p>
      </header>
      <div class="duel-sides" style={{ '--pegs': board.pegs }}>
        {players.map((player) => (
          <PlayedGame key={player.side} view={view} player={player} />
        ))}
      </div>
      <p class="actions">
        {own === 'reply' && (
          <ShareButton name="primary" lines={sentMessage(duel, thisHome())}>
            {messages.sendResult()}
          </ShareButton>
        )}
        <a class={own === 'reply' ? 'button' : 'button primary'} href="#/classic">
          {messages.playOn()}
        </a>
      </p>
    </>
  );
}

export function DuelPage({ duel }: { duel: Duel }): VNode {
  const controller = useController(() => openDuel(platform, duel), { followsSaves: false });
  const view = controller.view();
  return (
    <Frame title={messages.duelPage()} kind="sheet" name="duel">
      <ShownAs value={notationOfGame(duel.challenge.game, useNotation())}>
        {view.status === 'shown' && <BothGames view={view} />}
      </ShownAs>
      {view.status === 'covered' && (
        <section class="card stack-of-fields">
          <h2>{messages.coveredTitle()}</h2>
          <p>{explainCover(view)}</p>
          <p class="actions">
            <button class="button primary" onClick={() => controller.send({ type: 'uncover' })}>
              {messages.uncover()}
            </button>
            <a class="button" href={`#/${writeAddress(view.invitation)}`}>
              {messages.playFirst()}
            </a>
          </p>
        </section>
      )}
    </Frame>
  );
}
