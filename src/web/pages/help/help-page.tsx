import type { VNode } from 'preact';
import { help } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/help.ts';
import type { PageProps } from '../../platform/address.ts';
import { BackToGame } from '../../ui/back-to-game.tsx';
import { Frame } from '../../ui/frame.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { CartridgeHelp, NimHelp } from './cartridge-help.tsx';
import { ClassicHelp } from './classic-help.tsx';
import './help.css';
import { Lesson } from './lesson.tsx';
import { CoachHelp, MoreHelp, PuzzlesHelp, ReaderHelp } from './more-help.tsx';

function MarksHelp(): VNode {
  return (
    <>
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
    </>
  );
}

const PARTS = {
  marks: MarksHelp,
  classic: ClassicHelp,
  cartridge: CartridgeHelp,
  nim: NimHelp,
  puzzles: PuzzlesHelp,
  coach: CoachHelp,
  reader: ReaderHelp,
  more: MoreHelp,
};

/** The part about the game that the player came from stands first. */
export function HelpPage({ address: { wayBack } }: PageProps): VNode {
  const topic = wayBack?.topic;
  const parts = Object.entries(PARTS).sort(([a], [b]) => Number(b === topic) - Number(a === topic));
  return (
    <Frame title={help()} kind="sheet">
      <BackToGame wayBack={wayBack} />
      {parts.map(([name, Part]) => (
        <Part key={name} />
      ))}
    </Frame>
  );
}
