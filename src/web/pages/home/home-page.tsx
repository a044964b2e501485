import type { ComponentChildren, VNode } from 'preact';
import { openCalendar } from '../../../play/calendar.ts';
import { seatsHeld } from '../../../play/live/seats.ts';
import { todaysPuzzle } from '../../../play/puzzles/progress.ts';
import { gamesUnderWay, hasDeadline, type GameUnderWay } from '../../../play/saves/games-under-way.ts';
import { CRACK_SAVE_NAME } from '../../../records/crack-save.ts';
import * as app from '../../../text/messages/app.ts';
import { appName } from '../../../text/messages/common.ts';
import * as messages from '../../../text/messages/home.ts';
import { describeSave } from '../../../text/saves.ts';
import { resumeLink } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { Frame } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { SeatLinks } from '../../ui/seat-links.tsx';
import { CartridgeArt, ClassicArt } from './art.tsx';
import './home.css';
import { Today } from './today.tsx';

const MAX_CONTINUES = 2;

/** The smaller doors. Their row wraps, so it takes any number. */
const MORE = [
  ['puzzles', 'list', messages.puzzles],
  ['live', 'friend', messages.playTogether],
  ['solver', 'hint', messages.solver],
  ['stats', 'chart', app.statistics],
] as const;

function Continue({ game: { name, summary }, isMain }: { game: GameUnderWay; isMain: boolean }): VNode {
  return (
    <a class={isMain ? 'button primary' : 'button'} {...resumeLink(`#/${name}`)}>
      {messages.continueGame()} <small>{describeSave(name, summary, { dated: true })}</small>
    </a>
  );
}

interface ChoiceProps {
  page: 'classic' | 'cartridge';
  title: string;
  art: VNode;
  underWay: readonly GameUnderWay[];
  children: ComponentChildren;
}

function Choice({ page, title, art, underWay, children }: ChoiceProps): VNode {
  return (
    <section class="card game-choice" aria-labelledby={page}>
      {art}
      <div class="game-choice-text">
        <h2 id={page}>{title}</h2>
        <p class={underWay.length > 0 ? 'known' : ''}>{children}</p>
        {underWay.map((game, place) => (
          <Continue key={game.name} game={game} isMain={place === 0} />
        ))}
        {!underWay.some((game) => game.name === page) && (
          <a class={underWay.length > 0 ? 'button' : 'button primary'} href={`#/${page}`}>
            {messages.play({ page })}
          </a>
        )}
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  // This also redraws the games when another tab saves one.
  const calendar = useController(() => openCalendar(platform));
  // Today has the daily codes whose time runs. Those of the archive are listed with the other games.
  const games = gamesUnderWay(platform).filter((game) => !hasDeadline(game));
  const latest = (kind: string): GameUnderWay[] =>
    games.filter((game) => game.kind === kind && !game.name.startsWith('daily')).slice(0, MAX_CONTINUES);
  const [classic, cartridge] = [latest('classic'), latest('cartridge')];
  // The solver has a door of its own, which leads to its usual save.
  const others = games.filter((game) => ![...classic, ...cartridge].includes(game) && game.name !== CRACK_SAVE_NAME);
  return (
    <Frame title={appName()} kind="home">
      <Today view={calendar.view()} puzzle={todaysPuzzle(platform)} />
      <SeatLinks seats={seatsHeld(platform).slice(0, MAX_CONTINUES)} />
      <div class="game-choices">
        <Choice page="classic" title={app.classic()} art={<ClassicArt />} underWay={classic}>
          {messages.classicPitch()}
        </Choice>
        <Choice page="cartridge" title={app.cartridge()} art={<CartridgeArt />} underWay={cartridge}>
          {messages.cartridgePitch()}
        </Choice>
      </div>
      <nav aria-label={messages.more()}>
        {MORE.map(([page, icon, label]) => (
          <a key={page} class="button" href={`#/${page}`}>
            <Icon name={icon} /> {label()}
          </a>
        ))}
      </nav>
      {others.length > 0 && (
        <details class="other-games">
          <summary>{messages.otherGames({ games: others.length })}</summary>
          <p class="actions">
            {others.map((game) => (
              <Continue key={game.name} game={game} isMain={false} />
            ))}
          </p>
        </details>
      )}
      <p class="tagline">
        <RichText text={messages.tagline()} href="#/help" />
      </p>
    </Frame>
  );
}
