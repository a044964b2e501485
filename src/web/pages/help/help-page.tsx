import type { VNode } from 'preact';
import { howToPlay } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/help.ts';
import type { PageProps } from '../../platform/address.ts';
import { BackToGame } from '../../ui/back-to-game.tsx';
import { Frame } from '../../ui/frame.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { CartridgeHelp } from './cartridge-help.tsx';
import { ClassicHelp } from './classic-help.tsx';
import './help.css';
import { Lesson } from './lesson.tsx';
import { MoreHelp } from './more-help.tsx';

export function HelpPage({ address }: PageProps): VNode {
  return (
    <Frame title={howToPlay()} kind="sheet">
      <BackToGame wayBack={address.wayBack} />
      <section class="card prose">
        <h2>{messages.marksTitle()}</h2>
        <p>{messages.marksIntro()}</p>
        <p class="mark-meaning">
          <span class="mark black" aria-hidden="true" />
          <span>
            <RichText text={messages.blackMeaning()} />
          </span>
        </p>
        <p class="mark-meaning">
          <span class="mark white" aria-hidden="true" />
          <span>
            <RichText text={messages.whiteMeaning()} />
          </span>
        </p>
        <p>{messages.marksCaveat()}</p>
      </section>
      <Lesson />
      <ClassicHelp />
      <CartridgeHelp />
      <MoreHelp />
    </Frame>
  );
}
