import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_GUESSES } from '../../../games/classic/game.ts';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicRules } from '../../../play/saves/classic-session.ts';
import { checkAdversaryBoard } from '../../../rules/adversary.ts';
import { explainClassic } from '../../../text/classic.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/ways.ts';
import { BoardFields, NumberMenu } from '../../ui/board-fields.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/choices.tsx';

interface Props {
  screen: ClassicScreen;
  onStart: (rules: ClassicRules) => void;
  onClose: () => void;
}

export function CustomDialog({ screen: { board, limit, strict, adversary, easy }, onStart, onClose }: Props): VNode {
  const [rules, setRules] = useState({ board, guesses: limit, strict, adversary, easy });
  const change = (fields: Partial<typeof rules>): void => setRules({ ...rules, ...fields });
  const refusal = rules.adversary && checkAdversaryBoard(rules.board);
  return (
    <Dialog title={messages.customTitle()} onClose={onClose}>
      <BoardFields board={rules.board} onChange={(board) => change({ board })}>
        <NumberMenu
          label={app.guesses()}
          value={rules.guesses}
          min={1}
          max={MAX_GUESSES}
          onChange={(guesses) => change({ guesses })}
        />
      </BoardFields>
      <Toggle
        label={messages.easy()}
        detail={messages.easyDetail()}
        isOn={rules.easy}
        onChange={(easy) => change({ easy })}
      />
      <Toggle
        label={messages.strict()}
        detail={messages.strictDetail()}
        isOn={rules.strict}
        onChange={(strict) => change({ strict })}
      />
      <Toggle
        label={messages.adversary()}
        detail={messages.adversaryDetail()}
        isOn={rules.adversary}
        onChange={(adversary) => change({ adversary })}
      />
      {refusal && (
        <p class="complaint" role="alert">
          {explainClassic(refusal)}
        </p>
      )}
      <button class="button primary" disabled={Boolean(refusal)} onClick={() => onStart(rules)}>
        {messages.startCustom()}
      </button>
    </Dialog>
  );
}
