import type { VNode } from 'preact';
import type { ClassicRules } from '../../play/classic-session.ts';
import { LEVEL_NAMES, levelOf, LEVELS, type Board } from '../../rules/board.ts';
import { nameBoard } from '../../text/classic.ts';
import { capitalize } from '../../text/words.ts';

export function LevelMenu({ board, onChoose }: { board: Board; onChoose: (rules: ClassicRules) => void }): VNode {
  const current = levelOf(board) ?? '';

  function choose(menu: HTMLSelectElement): void {
    const level = LEVEL_NAMES.find((name) => name === menu.value);
    // The menu follows the game, which may yet be kept.
    menu.value = current;
    if (level) onChoose({ board: LEVELS[level], guesses: undefined });
  }

  return (
    <div class="level-menu">
      <label for="level">Skill Level</label>
      <select id="level" class="button" value={current} onChange={(event) => choose(event.currentTarget)}>
        {!current && <option value="">{nameBoard(board)}</option>}
        {LEVEL_NAMES.map((level) => (
          <option key={level} value={level}>
            {capitalize(level)}
          </option>
        ))}
      </select>
    </div>
  );
}
