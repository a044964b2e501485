import type { ComponentChildren, VNode } from 'preact';
import { resumeAt } from '../shell/address.ts';
import { Frame } from '../shell/frame.tsx';
import { CartridgeArt, ClassicArt } from './art.tsx';
import { gamesUnderWay, type GameUnderWay } from './games-under-way.ts';
import './home.css';

const MOST_CONTINUES = 3;

function Continue({ href, summary }: GameUnderWay): VNode {
  function resume(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    resumeAt(href);
  }
  return (
    <a class="button primary" href={href} onClick={resume}>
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
  const underWay = gamesUnderWay(page).slice(0, MOST_CONTINUES);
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
        {underWay[0]?.href !== href && (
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
      <p class="tagline">Pick a game, and crack the secret code.</p>
      <div class="game-choices">
        <Choice page="classic" title="Classic" art={<ClassicArt />}>
          Four hidden colors, ten guesses, three skill levels.
        </Choice>
        <Choice page="cartridge" title="Cartridge" art={<CartridgeArt />}>
          20 TV games of numbers and Nim, for one or two.
        </Choice>
      </div>
      <nav class="actions" aria-label="More">
        <a class="button" href="#/help">
          Learn to play
        </a>
      </nav>
    </Frame>
  );
}
