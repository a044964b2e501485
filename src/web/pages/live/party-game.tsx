// A party's round while the player is guessing: their own board, and the others' marks as they arrive.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inputForKey } from '../../../games/classic/shortcuts.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import type { PartyView } from '../../../games/match/types.ts';
import { isEdit } from '../../../play/live/board.ts';
import { contestants } from '../../../play/live/standing.ts';
import type { Color } from '../../../rules/code.ts';
import { countEmpty } from '../../../rules/entry.ts';
import * as classic from '../../../text/messages/classic-page.ts';
import { erase } from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { Icon } from '../../ui/icon.tsx';
import { Board, ColorsPanel, DraggedPeg, tapStyle, useDrag } from '../classic/classic-game.tsx';
import { Countdown, type ScreenProps } from './parts.tsx';
import { Rivals } from './rivals.tsx';
import './party-game.css';

export function PartyGame({ match, view, live }: ScreenProps<PartyView>): VNode {
  const screen = view.board!;
  const [isCrossing, setIsCrossing] = useState(false);

  function send(input: ClassicInput): void {
    if (isEdit(input)) live.send({ type: 'edit', input });
    setIsCrossing(input.type === 'cross' && isCrossing);
  }
  function onHole(place: number, click: MouseEvent): void {
    live.send({ type: 'tap', place, style: tapStyle(click) });
    setIsCrossing(false);
  }
  const onColor = (color: Color, click: MouseEvent): void =>
    isCrossing ? send({ type: 'cross', color }) : void live.send({ type: 'tap', color, style: tapStyle(click) });
  const { drag, pickUp } = useDrag(send);

  useGameKeys(({ key }) => {
    const input = inputForKey(key, live.view().board!);
    return isEdit(input) ? () => send(input) : null;
  }, false);

  return (
    <>
      <Countdown live={live} />
      <Rivals
        match={match}
        label={messages.others()}
        players={contestants(match).filter(({ seat }) => seat !== match.you)}
      />
      <div class="stage">
        <Board screen={screen} namedRows={[]} send={send} onHole={onHole} pickUp={pickUp} />
      </div>
      <div class="panel">
        <div class="tools" role="group" aria-label={classic.tools()}>
          <button class="button tool" onClick={() => send({ type: 'erase' })}>
            <Icon name="erase" /> {erase()}
          </button>
          <button class="button tool" onClick={() => send({ type: 'fill' })}>
            <Icon name="fill" /> {classic.fill()}
          </button>
          <button class="button tool" aria-pressed={isCrossing} onClick={() => setIsCrossing(!isCrossing)}>
            <Icon name="cross" /> {classic.cross()}
          </button>
        </div>
        <ColorsPanel screen={screen} send={send} onColor={onColor} pickUp={pickUp} />
        <button
          class={countEmpty(screen.entry) === 0 ? 'button guess primary' : 'button guess'}
          data-meaning={screen.rows.length}
          onClick={() => send({ type: 'guess' })}
        >
          {classic.guess()}
        </button>
      </div>
      <DraggedPeg drag={drag} />
    </>
  );
}
