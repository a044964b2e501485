import type { VNode } from 'preact';
import type { ColorRange } from '../../../puzzles/attempt.ts';
import { colorOf, paletteOf, type Color } from '../../../rules/code.ts';
import type { Entry } from '../../../rules/entry.ts';
import { inListOrder } from '../../../rules/notation.ts';
import type { Position } from '../../../rules/position.ts';
import { colorName, colorTitle } from '../../../text/format.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { kindOfRange } from '../../../text/puzzles.ts';
import { useNotation } from '../../platform/settings.ts';
import { ClueRow } from '../../ui/clue-row.tsx';
import { MarkKey, Peg } from '../../ui/peg.tsx';
import './board.css';

export interface Handlers {
  /** Without a hole, for every hole. */
  onChoice: (color: Color, hole?: number) => void;
  onHole: (hole: number) => void;
}

interface Props extends Position {
  entry: Entry;
  /** For each hole, the colors that are crossed out. Null hides the choices, as when the puzzle is solved. */
  crossed: readonly (readonly Color[])[] | null;
  litClues: readonly number[];
  litHoles: readonly number[];
  /** What hints have found out about how often each color occurs. */
  ranges?: readonly ColorRange[];
  /** The hole that a typed digit goes to. */
  cursor?: number | null;
  /** Without them the board is only a picture. */
  handlers?: Handlers;
}

interface ChoicesProps {
  label: string;
  colors: readonly Color[];
  isCrossed: (color: Color) => boolean;
  onChoose?: (color: Color) => void;
  /** Only the choices for every hole have these, and only those are stops of the Tab key: digits reach the others. */
  ranges?: readonly ColorRange[];
}

function Choices({ label, colors, isCrossed, onChoose, ranges }: ChoicesProps): VNode {
  const notation = useNotation();
  return (
    <div class="choices" role="group" aria-label={label}>
      {colors.map((color) => {
        const name = messages.choice({ name: colorTitle(color, notation), isCrossed: isCrossed(color) });
        const range = ranges?.find((each) => each.color === color);
        const shared = {
          'data-range':
            range && messages.range({ least: range.least, most: range.most ?? 0, kind: kindOfRange(range) }),
          class: isCrossed(color) ? 'choice crossed' : 'choice',
          'aria-label': name,
          children: <Peg color={color} />,
        };
        return onChoose ? (
          <button key={color} {...shared} tabIndex={ranges ? 0 : -1} onClick={() => onChoose(color)} />
        ) : (
          <span key={color} role="img" {...shared} />
        );
      })}
    </div>
  );
}

/** The clues, the answer below them, and under each of its holes the choices that are left. */
export function PuzzleBoard(props: Props): VNode {
  const { board, clues, entry, crossed, litClues, litHoles, ranges = [], cursor, handlers } = props;
  const notation = useNotation();
  const colors = inListOrder(paletteOf(board), notation);
  const across = board.pegs <= 3 ? 3 : 2;
  const rowsOf = (choices: number): number => (crossed ? Math.ceil(board.colors / choices) : 0);
  const sizes = {
    '--pegs': board.pegs,
    '--colors': board.colors,
    '--clues': clues.length,
    '--usual-across': across,
    '--usual-rows': rowsOf(across),
    '--rows-of-2': rowsOf(2),
    '--rows-of-3': rowsOf(3),
  };
  return (
    <div class="puzzle-board" style={sizes}>
      <div>
        <p class="puzzle-key" aria-hidden="true">
          <span>
            <MarkKey kind="black" /> {messages.rightPlace()}
          </span>
          <span>
            <MarkKey kind="white" /> {messages.wrongPlace()}
          </span>
        </p>
        <ol aria-label={messages.clues()}>
          {clues.map((clue, index) => (
            <ClueRow key={index} row={index + 1} clue={clue} isLit={litClues.includes(index + 1)} />
          ))}
        </ol>
      </div>
      <div class="puzzle-answer" role="group" aria-label={messages.answerRow()}>
        <div class="every-hole">
          {crossed && handlers && (
            <>
              <span aria-hidden="true">{messages.everyHoleShort()}</span>
              <Choices
                label={messages.everyHole()}
                colors={colors}
                isCrossed={(color) => crossed.every((out) => out.includes(color))}
                onChoose={handlers.onChoice}
                ranges={ranges}
              />
            </>
          )}
        </div>
        {[...entry].map((symbol, place) => {
          const hole = place + 1;
          const shared = {
            class: `answer-hole ${cursor === hole ? 'cursor' : ''}`,
            'aria-label': messages.hole({ hole, name: colorName(colorOf(symbol), notation) }),
            children: <Peg color={colorOf(symbol)} />,
          };
          return (
            <div key={place} class={litHoles.includes(hole) ? 'hole-column lit' : 'hole-column'} data-hole={hole}>
              {handlers && crossed ? (
                <button {...shared} onClick={() => handlers.onHole(hole)} />
              ) : (
                <span role="img" {...shared} />
              )}
              {crossed && (
                <Choices
                  label={messages.holeChoices({ hole })}
                  colors={colors}
                  isCrossed={(color) => crossed[place]!.includes(color)}
                  onChoose={handlers && ((color) => handlers.onChoice(color, hole))}
                />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
