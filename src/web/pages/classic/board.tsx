import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import { isWinning, type Clue } from '../../../rules/clue.ts';
import { colorsOf } from '../../../rules/code.ts';
import { colorName, colorNames } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { Icon } from '../../ui/icon.tsx';
import { Marks, Peg, Pegs } from '../../ui/peg.tsx';
import './board.css';
import type { Dragging } from './drag.tsx';

interface Props {
  screen: ClassicScreen;
  send: (input: ClassicInput) => void;
  onHole: (place: number) => void;
  pickUp: Dragging['pickUp'];
}

function Holes({ count }: { count: number }): VNode {
  return (
    <span class="pegs">
      {Array.from({ length: count }, (_, place) => (
        <Peg key={place} color={0} />
      ))}
    </span>
  );
}

function Secret({ screen: { secret, board } }: Pick<Props, 'screen'>): VNode {
  return (
    <div class="board-head">
      <div class="key" aria-hidden="true">
        {messages.key()}
        <span class="marks">
          <span class="mark black" title={messages.blackMarkMeaning()} />
          <span class="mark white" title={messages.whiteMarkMeaning()} />
        </span>
      </div>
      <div class="secret" role="group" aria-label={secret ? messages.secret() : messages.secretCovered()}>
        {secret ? <Pegs code={secret} /> : <Holes count={board.pegs} />}
        <span class={secret ? 'shield open' : 'shield'} aria-hidden="true">
          {Array.from({ length: board.pegs }, (_, place) => (
            <span key={place}>?</span>
          ))}
        </span>
      </div>
    </div>
  );
}

function PlayedRow({ clue, row, screen, send, pickUp }: Props & { clue: Clue; row: number }): VNode {
  return (
    <li class={isWinning(clue) ? 'row winning' : 'row'}>
      <Marks black={clue.black} white={clue.white} />
      {screen.status === 'playing' ? (
        <button
          class="pegs"
          aria-label={messages.copyGuess({ row, colorNames: colorNames(clue.guess) })}
          title={messages.copyRow()}
          onClick={() => send({ type: 'copy', row })}
        >
          {colorsOf(clue.guess).map((color, place) => (
            <span key={place} onPointerDown={(event) => pickUp(event, color)}>
              <Peg color={color} />
            </span>
          ))}
        </button>
      ) : (
        <Pegs code={clue.guess} />
      )}
    </li>
  );
}

function EntryRow({ screen: { entry, cursor, held, rows, limit }, send, onHole, pickUp }: Props): VNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.scrollIntoView({ block: 'nearest' }), [rows.length, entry]);

  function holdByRightClick(event: MouseEvent, place: number): void {
    event.preventDefault();
    if (event.button === 2) send({ type: 'hold', place });
  }

  return (
    <li ref={row} class="row entry">
      <span class="row-number" aria-hidden="true">
        {rows.length + 1}
      </span>
      <span class="pegs" role="group" aria-label={messages.entryRow({ row: rows.length + 1, limit })}>
        {colorsOf(entry).map((color, index) => {
          const place = index + 1;
          const isHeld = held.includes(place);
          return (
            <button
              key={place}
              class={cursor === place ? 'hole cursor' : 'hole'}
              data-place={place}
              aria-label={messages.hole({ hole: place, colorName: colorName(color), isHeld })}
              onClick={() => onHole(place)}
              onContextMenu={(event) => holdByRightClick(event, place)}
              onPointerDown={(event) => pickUp(event, color, place)}
            >
              <Peg color={color} />
              {isHeld && <Icon name="lock" />}
            </button>
          );
        })}
      </span>
    </li>
  );
}

export function Board(props: Props): VNode {
  const { rows, limit, status, board } = props.screen;
  const usedRows = rows.length + (status === 'playing' ? 1 : 0);
  return (
    <section class="board" aria-label={messages.board()}>
      <Secret screen={props.screen} />
      <ol class="rows" aria-label={app.guesses()} tabIndex={status === 'playing' ? undefined : 0}>
        {rows.map((clue, index) => (
          <PlayedRow key={index} {...props} clue={clue} row={index + 1} />
        ))}
        {status === 'playing' && <EntryRow key="entry" {...props} />}
        {Array.from({ length: limit - usedRows }, (_, index) => (
          <li key={`unused ${index}`} class="row unused" aria-hidden="true">
            <span class="row-number">{usedRows + index + 1}</span>
            <Holes count={board.pegs} />
          </li>
        ))}
      </ol>
    </section>
  );
}
