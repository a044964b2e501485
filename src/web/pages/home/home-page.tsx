import type { ComponentChildren, VNode } from 'preact';
import * as app from '../../../text/messages/app.ts';
import { appName } from '../../../text/messages/common.ts';
import * as messages from '../../../text/messages/home.ts';
import { resumeLink } from '../../platform/address.ts';
import { Frame } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { CartridgeArt, ClassicArt } from './art.tsx';
import { gamesUnderWay, type GameUnderWay } from './games-under-way.ts';
import './home.css';

const MAX_CONTINUES = 3;

const MORE = [
  ['daily', 'calendar', messages.daily],
  ['friend', 'friend', messages.friend],
  ['solver', 'hint', messages.crack],
  ['stats', 'chart', app.statistics],
] as const;

function Continue({ href, summary }: GameUnderWay): VNode {
  return (
    <a class="button primary" {...resumeLink(href)}>
      {messages.continueGame()} <small>{summary}</small>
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
            {messages.play({ page })}
          </a>
        )}
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  return (
    <Frame title={appName()} kind="home">
      <p class="tagline">
        <RichText text={messages.tagline()} href="#/help" />
      </p>
      <div class="game-choices">
        <Choice page="classic" title={app.classic()} art={<ClassicArt />}>
          {messages.classicPitch()}
        </Choice>
        <Choice page="cartridge" title={app.cartridge()} art={<CartridgeArt />}>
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
    </Frame>
  );
}
