import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicRules } from '../../../play/saves/classic-session.ts';
import { nameRules } from '../../../text/classic.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { focusGame } from '../../platform/focus.ts';
import { dialogOnDemand } from '../../ui/on-demand.tsx';

const Picker = dialogOnDemand(async () => (await import('./picker.tsx')).Picker);

/** A longer name takes the label's line too. */
const MAX_SHORT_NAME = 16;

interface Props {
  screen: ClassicScreen;
  onChoose: (rules: ClassicRules) => void;
}

/** The manual's Skill Level menu. It names the rules in force, and opens the picker. */
export function LevelButton({ screen, onChoose }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const name = nameRules(screen);
  // Joiners and marks of direction take no room, and a Chinese, Japanese or Korean character takes that of two.
  const isLong = name.replace(/\p{Cf}/gu, '').replace(/[^ -\u2fff]/g, '..').length > MAX_SHORT_NAME;

  function choose(rules?: ClassicRules): void {
    setIsOpen(false);
    focusGame();
    if (rules) onChoose(rules);
  }

  return (
    <>
      <button
        class={isLong ? 'button quiet level-button long' : 'button quiet level-button'}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <span>
          <small>{messages.skillLevel()}</small> {name}
        </span>
      </button>
      {isOpen && <Picker screen={screen} onChoose={choose} onClose={() => setIsOpen(false)} />}
    </>
  );
}
