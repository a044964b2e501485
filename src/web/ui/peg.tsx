import type { VNode } from 'preact';
import { colorsOf, symbolOf, type Code, type Color } from '../../rules/code.ts';
import { listMarks, type Mark, type Marks as EasyMarks } from '../../rules/marks.ts';
import { colorIdsOf, markStyleOf } from '../../rules/notation.ts';
import type { Answer } from '../../rules/score.ts';
import { colorNames, describeAnswer, markLetters } from '../../text/format.ts';
import * as aloud from '../../text/messages/aloud.ts';
import { useNotation } from '../platform/settings.ts';
import './peg.css';

/** A tick, an arrow both ways, and a cross. */
const SIGNS: Record<Mark, string> = {
  B: 'M4 8.5l3 3 5-6.5',
  W: 'M3 8h10M6 5L3 8l3 3m4-6l3 3-3 3',
  '-': 'M5 5l6 6m0-6l-6 6',
};

/** The easy mark of one hole. Whatever holds it gives it a name. */
export function MarkSign({ mark }: { mark: Mark }): VNode {
  return (
    <svg class="sign" data-mark={mark} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SIGNS[mark]} />
    </svg>
  );
}

/** A peg with its digit and any easy mark, or for color 0 an empty hole. Whatever holds it gives it a name. */
export function Peg({ color, mark }: { color: Color; mark?: Mark }): VNode {
  const notation = useNotation();
  return (
    <span class="socket" data-mark={mark} aria-hidden="true">
      {color > 0 && (
        <span
          key={color}
          class="peg"
          data-color={notation.pegs === 'digits' ? 'digit' : colorIdsOf(notation)[color - 1]}
        >
          {symbolOf(color)}
        </span>
      )}
      {mark && <MarkSign mark={mark} />}
    </span>
  );
}

export function Pegs({ code, marks }: { code: Code; marks?: EasyMarks }): VNode {
  return (
    <span class="pegs" role="img" aria-label={colorNames(code, useNotation())}>
      {colorsOf(code).map((color, place) => (
        <Peg key={place} color={color} mark={listMarks(marks)[place]} />
      ))}
    </span>
  );
}

type Kind = 'black' | 'white';

/** Null where marks are key pegs. */
function useLetter(kind: Kind): string | null {
  const notation = useNotation();
  return markStyleOf(notation) === 'black-white' ? null : markLetters(notation)[kind === 'black' ? 0 : 1];
}

/** A key peg, with the letter of its count unless the marks are black and white. */
export function MarkKey({ kind, title }: { kind: Kind; title?: string }): VNode {
  return (
    <span class={`mark ${kind}`} title={title} aria-hidden="true">
      {useLetter(kind)}
    </span>
  );
}

function Count({ kind, count }: { kind: Kind; count: number }): VNode {
  const letter = useLetter(kind);
  return (
    <span class="mark-count" data-count={count}>
      {count}
      {letter ? (
        <MarkKey kind={kind} />
      ) : (
        <span class={count > 4 ? 'key-pegs many' : 'key-pegs'}>
          {Array.from({ length: count }, (_, index) => (
            <span key={index} class={`mark ${kind}`} />
          ))}
        </span>
      )}
    </span>
  );
}

/**
 * The two key numbers, each with as many key pegs. Only the counts are drawn, so that they cannot hint at which peg
 * earned what. Easy marks are only said here, since `Pegs` draws them.
 */
export function Marks({ black, white, marks }: Answer): VNode {
  // Without the word, "1 black, 1 white" would be heard as pegs.
  const name = aloud.marks({ answer: describeAnswer({ black, white, marks }, useNotation()) });
  if (marks) return <span class="visually-hidden">{name}</span>;
  return (
    <span class="marks" role="img" aria-label={name}>
      <Count kind="black" count={black} />
      <Count kind="white" count={white} />
    </span>
  );
}
