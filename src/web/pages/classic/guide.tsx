import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { describeExtraRules } from '../../../text/classic.ts';
import { markTitles, pegStyleOf, sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/guide.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { MarkKey, MarkSign } from '../../ui/peg.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import './guide.css';

const GuideKeys = onDemand(async () => (await import('./guide-keys.tsx')).GuideKeys);

type MarkLine = readonly [
  sign: VNode,
  meaning: (words: { style: string; blackTitle: string; whiteTitle: string }) => string,
];

const COUNTS: readonly MarkLine[] = [
  [<MarkKey kind="black" />, messages.guideBlack],
  [<MarkKey kind="white" />, messages.guideWhite],
];

const EASY_MARKS: readonly MarkLine[] = [
  [<MarkSign mark="B" />, messages.guideRight],
  [<MarkSign mark="W" />, messages.guideElsewhere],
  [<MarkSign mark="-" />, messages.guideMiss],
];

/** The marks and the keys at a glance, where the window has room. The help page has all of it. */
export function Guide({ screen, hasNewGame }: { screen: ClassicScreen; hasNewGame: boolean }): VNode {
  const [showsKeys, setShowsKeys] = useState(false);
  const [blackTitle, whiteTitle] = markTitles(screen.notation);
  const words = { style: pegStyleOf(screen.notation), blackTitle, whiteTitle };
  const extraRules = sentences(...describeExtraRules(screen));
  return (
    <section class="guide" aria-label={messages.guide()}>
      {extraRules && <h2>{messages.thisGame()}</h2>}
      {extraRules && <p>{extraRules}</p>}
      <h2>{messages.theMarks()}</h2>
      {(screen.easy ? EASY_MARKS : COUNTS).map(([sign, meaning], index) => (
        <p key={index}>
          {sign}
          <span>
            <RichText text={meaning(words)} />
          </span>
        </p>
      ))}
      <details onToggle={({ currentTarget }) => setShowsKeys(currentTarget.open)}>
        <summary>{messages.keys()}</summary>
        {showsKeys && <GuideKeys screen={screen} hasNewGame={hasNewGame} />}
      </details>
    </section>
  );
}
