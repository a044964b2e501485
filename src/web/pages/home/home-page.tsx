import type { ComponentChildren, VNode } from 'preact';
import { resumeLink } from '../../platform/address.ts';
import { Frame } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CartridgeArt, ClassicArt } from './art.tsx';
import { gamesUnderWay, type GameUnderWay } from './games-under-way.ts';
import './home.css';

const MAX_CONTINUES = 3;

const MORE = [
  ['daily', 'calendar', 'Daily puzzle'],
  ['friend', 'friend', 'Play with a friend'],
  ['solver', 'hint', 'Crack my code'],
  ['stats', 'chart', 'Statistics'],
] as const;

function Continue({ href, summary }: GameUnderWay): VNode {
  return (
    <a class="button primary" {...resumeLink(href)}>
      Continue <small>{summary}</small>
    </a>
  );
}

interface ChoiceProps {
  page: 'classic' | 'cartridge';
  title: string;
  art: VNode;
  children: ComponentChildren;
}

function Choice({ page, title, art, children }: ChoiceProps): VNode {
  const underWay = gamesUnderWay(page).slice(0, MAX_CONTINUES);
  const href = `#/${page}`;
  return (
    <section class="card game-choice" aria-labelledby={page}>
      {art}
      <div class="game-choice-text">
        <h2 id={page}>{title}</h2>
        <p>{children}</p>
        {underWay.map((game) => (
          <Continue key={game.href} {...game} />
        ))}
        {!underWay.some((game) => game.href === href) && (
          <a class={underWay.length > 0 ? 'button' : 'button primary'} href={href}>
            Play {title}
          </a>
        )}
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  return (
    <Frame title="Code Breaker" kind="home">
      <p class="tagline">
        Pick a game, or <a href="#/help">learn to play</a> in a minute.
      </p>
      <div class="game-choices">
        <Choice page="classic" title="Classic" art={<ClassicArt />}>
          Four hidden colors, ten guesses, three skill levels.
        </Choice>
        <Choice page="cartridge" title="Cartridge" art={<CartridgeArt />}>
          20 TV games of numbers and Nim, for one or two.
        </Choice>
      </div>
      <nav aria-label="More">
        {MORE.map(([page, icon, label]) => (
          <a key={page} class="button" href={`#/${page}`}>
            <Icon name={icon} /> {label}
          </a>
        ))}
      </nav>
    </Frame>
  );
}
