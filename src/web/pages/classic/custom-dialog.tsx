import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_GUESSES, PRESETS } from '../../../games/classic/game.ts';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicRules } from '../../../play/classic-session.ts';
import { sameBoard } from '../../../rules/board.ts';
import { nameBoard } from '../../../text/classic.ts';
import { BoardFields, NumberMenu } from '../../ui/board-fields.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/choices.tsx';

interface Props {
  screen: ClassicScreen;
  onStart: (rules: ClassicRules) => void;
  onClose: () => void;
}

export function CustomDialog({ screen: { board, limit, strict, adversary }, onStart, onClose }: Props): VNode {
  const [rules, setRules] = useState({ board, guesses: limit, strict, adversary });
  const change = (fields: Partial<typeof rules>): void => setRules({ ...rules, ...fields });
  return (
    <Dialog title="Custom game" onClose={onClose}>
      <p class="actions">
        {PRESETS.map(({ id, ...preset }) => (
          <button
            key={id}
            class="button"
            aria-pressed={sameBoard(preset.board, rules.board)}
            onClick={() => change(preset)}
          >
            {nameBoard(preset.board)}
          </button>
        ))}
      </p>
      <BoardFields board={rules.board} onChange={(board) => change({ board })}>
        <NumberMenu
          label="Guesses"
          value={rules.guesses}
          least={1}
          most={MAX_GUESSES}
          onChange={(guesses) => change({ guesses })}
        />
      </BoardFields>
      <Toggle
        label="Strict"
        detail="Every guess must fit the clues so far."
        isOn={rules.strict}
        onChange={(strict) => change({ strict })}
      />
      <Toggle
        label="Adversary"
        detail="The code dodges your guesses, but never lies."
        isOn={rules.adversary}
        onChange={(adversary) => change({ adversary })}
      />
      <button class="button primary" onClick={() => onStart(rules)}>
        Start this game
      </button>
    </Dialog>
  );
}
