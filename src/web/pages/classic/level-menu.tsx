import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_GUESSES } from '../../../games/classic/game.ts';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicRules } from '../../../play/saves/classic-session.ts';
import { LEVEL_NAMES, LEVELS } from '../../../rules/board.ts';
import { nameLevel, nameRules } from '../../../text/classic.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { focusGame } from '../../platform/focus.ts';
import { CustomDialog } from './custom-dialog.tsx';

const MANUAL_RULES = { guesses: DEFAULT_GUESSES, strict: false, adversary: false };

/** An arrow on a closed menu would choose at once, and so start a game at each press. */
function openByArrow(event: KeyboardEvent): void {
  const menu = event.currentTarget as HTMLSelectElement;
  if (event.defaultPrevented || !event.key.startsWith('Arrow') || !('showPicker' in HTMLSelectElement.prototype))
    return;
  event.preventDefault();
  menu.showPicker();
}

export function LevelMenu({
  screen,
  onChoose,
}: {
  screen: ClassicScreen;
  onChoose: (rules: ClassicRules) => void;
}): VNode {
  const [isCustomizing, setIsCustomizing] = useState(false);
  const current = LEVEL_NAMES.find((level) => nameLevel(level) === nameRules(screen)) ?? '';

  function choose(menu: HTMLSelectElement): void {
    const level = LEVEL_NAMES.find((name) => name === menu.value);
    // The menu follows the game, which may yet be kept.
    menu.value = current;
    focusGame();
    if (level) onChoose({ board: LEVELS[level], ...MANUAL_RULES });
    else setIsCustomizing(true);
  }

  function startCustom(rules: ClassicRules): void {
    setIsCustomizing(false);
    onChoose(rules);
  }

  return (
    <>
      <div class="level-menu">
        <label for="level">{messages.skillLevel()}</label>
        <select
          id="level"
          class="button"
          value={current}
          title={nameRules(screen)}
          onKeyDown={openByArrow}
          onChange={(event) => choose(event.currentTarget)}
        >
          {!current && <option value="">{nameRules(screen)}</option>}
          {LEVEL_NAMES.map((level) => (
            <option key={level} value={level}>
              {nameLevel(level)}
            </option>
          ))}
          <option value="custom">{messages.custom()}</option>
        </select>
      </div>
      {isCustomizing && <CustomDialog screen={screen} onStart={startCustom} onClose={() => setIsCustomizing(false)} />}
    </>
  );
}
