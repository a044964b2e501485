import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import { isWinning, type Clue } from '../../../rules/clue.ts';
import { colorsOf } from '../../../rules/code.ts';
import { listMarks } from '../../../rules/marks.ts';
import { colorName, colorNames, describeAnswer, nameMark, pegStyleOf } from '../../../text/format.ts';
import * as aloud from '../../../text/messages/aloud.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { ClueRow } from '../../ui/clue-row.tsx';
import { Icon } from '../../ui/icon.tsx';
import { MarkKey, MarkSign, Peg, Pegs } from '../../ui/peg.tsx';
import './board.css';
import type { Dragging } from './drag.tsx';

interface Props {
  screen: ClassicScreen;
  namedRows: readonly number[];
  send: (input: ClassicInput) => void;
  onHole: (place: number, click: MouseEvent) => void;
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

function Secret({ screen: { secret, board, notation } }: Pick<Props, 'screen'>): VNode {
  return (
    <div class="board-head">
      <div class="key" aria-hidden="true">
        {messages.key()}
        <span class="key-columns">
          <MarkKey kind="black" title={messages.blackMarkMeaning({ style: pegStyleOf(notation) })} />
          <MarkKey kind="white" title={messages.whiteMarkMeaning({ style: pegStyleOf(notation) })} />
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

function EasyKey(): VNode {
  return (
    <p class="easy-key" aria-hidden="true">
      {listMarks('BW-').map((mark) => (
        <span key={mark}>
          <MarkSign mark={mark} /> {nameMark(mark)}
        </span>
      ))}
    </p>
  );
}

function PlayedRow({ clue, row, screen, namedRows, send, pickUp }: Props & { clue: Clue; row: number }): VNode {
  return (
    <ClueRow row={row} clue={clue} isLit={namedRows.includes(row)} name={isWinning(clue) ? 'row winning' : 'row'}>
      {screen.status === 'playing' && (
        <button
          class="pegs"
          aria-label={messages.copyGuess({ row, colorNames: colorNames(clue.guess, screen.notation) })}
          // The Tab key passes the marks by.
          aria-description={aloud.marks({ answer: describeAnswer(clue, screen.notation) })}
          title={messages.copyRow()}
          onClick={() => send({ type: 'copy', row })}
        >
          {colorsOf(clue.guess).map((color, place) => (
            <span key={place} onPointerDown={(event) => pickUp(event, color)}>
              <Peg color={color} mark={listMarks(clue.marks)[place]} />
            </span>
          ))}
        </button>
      )}
    </ClueRow>
  );
}

function EntryRow({ screen: { entry, cursor, held, rows, limit, notation }, send, onHole, pickUp }: Props): VNode {
  function holdByRightClick(event: MouseEvent, place: number): void {
    event.preventDefault();
    if (event.button === 2) send({ type: 'hold', place });
  }

  return (
    <li class="clue-row row entry" data-row={rows.length + 1}>
      <span class="pegs" role="group" aria-label={messages.entryRow({ row: rows.length + 1, limit })}>
        {colorsOf(entry).map((color, index) => {
          const place = index + 1;
          const isHeld = held.includes(place);
          return (
            <button
              key={place}
              class={cursor === place ? 'hole cursor' : 'hole'}
              data-place={place}
              aria-label={messages.hole({ hole: place, colorName: colorName(color, notation), isHeld })}
              onClick={(click) => onHole(place, click)}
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
  const { rows, limit, status, board, entry, easy } = props.screen;
  const usedRows = rows.length + (status === 'playing' ? 1 : 0);
  const list = useRef<HTMLOListElement>(null);

  // A long board shows the latest row, and with it a named one if both fit.
  function showLatest(): void {
    for (const row of [...props.namedRows, usedRows - 1, usedRows]) {
      list.current?.children[row - 1]?.scrollIntoView({ block: 'nearest' });
    }
  }
  useLayoutEffect(() => {
    showLatest();
    // The ending, or a turn of the phone, changes how many rows fit.
    const observer = new ResizeObserver(showLatest);
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, [usedRows, entry, String(props.namedRows)]);

  return (
    <section class={`board ${easy ? 'easy' : ''} ${board.pegs > 6 ? 'crowded' : ''}`} aria-label={messages.board()}>
      <Secret screen={props.screen} />
      {easy && <EasyKey />}
      <ol ref={list} class="rows" aria-label={app.guesses()} tabIndex={status === 'playing' ? undefined : 0}>
        {rows.map((clue, index) => (
          <PlayedRow key={index} {...props} clue={clue} row={index + 1} />
        ))}
        {status === 'playing' && <EntryRow key="entry" {...props} />}
        {Array.from({ length: limit - usedRows }, (_, index) => (
          <li
            key={`unused ${usedRows + index}`}
            class="clue-row row unused"
            data-row={usedRows + index + 1}
            aria-hidden="true"
          >
            <Holes count={board.pegs} />
          </li>
        ))}
      </ol>
    </section>
  );
}
