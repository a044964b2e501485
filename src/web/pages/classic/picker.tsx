import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicRules } from '../../../play/saves/classic-session.ts';
import { chooseWay, currentWay } from '../../../play/ways.ts';
import * as page from '../../../text/messages/classic-page.ts';
import * as messages from '../../../text/messages/ways.ts';
import { mirroredKey } from '../../platform/use-game-keys.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CustomDialog } from './custom-dialog.tsx';
import './picker.css';
import { LEVEL_WAYS, OTHER_WAYS, type Way } from './ways.tsx';

interface EntryProps {
  way: Omit<Way, 'id'>;
  isCurrent: boolean;
  onClick: () => void;
}

function Entry({ way, isCurrent, onClick }: EntryProps): VNode {
  return (
    <button class="way" aria-current={isCurrent} autofocus={isCurrent} onClick={onClick}>
      <span class="way-picture" aria-hidden="true">
        {way.picture()}
      </span>
      <span>
        <b>{way.name()}</b> <small>{way.line()}</small>
      </span>
    </button>
  );
}

const CUSTOM = { name: messages.custom, line: messages.customDetail, picture: () => <Icon name="settings" /> };

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The arrows move as in a menu, and choose nothing. */
function moveByArrow(event: KeyboardEvent): void {
  const step = STEPS[mirroredKey(event.key)];
  if (!step) return;
  event.preventDefault();
  const entries = [...(event.currentTarget as Element).querySelectorAll('button')];
  entries.at((entries.indexOf(event.target as HTMLButtonElement) + step) % entries.length)?.focus();
}

interface Props {
  screen: ClassicScreen;
  /** With no rules if the player chose the game that is under way. */
  onChoose: (rules?: ClassicRules) => void;
  onClose: () => void;
}

export function Picker({ screen, onChoose, onClose }: Props): VNode {
  const [isCustomizing, setIsCustomizing] = useState(false);
  if (isCustomizing) return <CustomDialog screen={screen} onStart={onChoose} onClose={onClose} />;

  const current = currentWay(screen);
  const entry = (way: Way): VNode => (
    <Entry key={way.id} way={way} isCurrent={way.id === current} onClick={() => onChoose(chooseWay(screen, way.id))} />
  );

  return (
    <Dialog title={messages.title()} name="picker" onClose={onClose}>
      <div onKeyDown={moveByArrow}>
        <h3>{page.skillLevel()}</h3>
        <div class="ways levels">{LEVEL_WAYS.map(entry)}</div>
        <h3>{messages.moreWays()}</h3>
        <div class="ways">
          {OTHER_WAYS.map(entry)}
          <Entry way={CUSTOM} isCurrent={!current} onClick={() => setIsCustomizing(true)} />
        </div>
      </div>
    </Dialog>
  );
}
