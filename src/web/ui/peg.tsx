import type { VNode } from 'preact';
import { colorsOf, symbolOf, type Code, type Color } from '../../rules/code.ts';
import type { Answer } from '../../rules/score.ts';
import { colorNames, describeAnswer } from '../../text/format.ts';
import './peg.css';

/** A peg with its digit, or for color 0 an empty hole. Whatever holds it gives it a name. */
export function Peg({ color }: { color: Color }): VNode {
  return (
    <span class="socket" aria-hidden="true">
      {color > 0 && (
        <span key={color} class="peg" data-color={color}>
          {symbolOf(color)}
        </span>
      )}
    </span>
  );
}

export function Pegs({ code }: { code: Code }): VNode {
  return (
    <span class="pegs" role="img" aria-label={colorNames(code)}>
      {colorsOf(code).map((color, place) => (
        <Peg key={place} color={color} />
      ))}
    </span>
  );
}

function Count({ kind, count }: { kind: 'black' | 'white'; count: number }): VNode {
  return (
    <span class="mark-count" data-count={count}>
      {count}
      <span class={count > 4 ? 'key-pegs many' : 'key-pegs'}>
        {Array.from({ length: count }, (_, index) => (
          <span key={index} class={`mark ${kind}`} />
        ))}
      </span>
    </span>
  );
}

/** The two key numbers, each with as many key pegs. Only the counts are drawn, so that they cannot hint at which peg earned what. */
export function Marks({ black, white }: Answer): VNode {
  return (
    <span class="marks" role="img" aria-label={describeAnswer({ black, white })}>
      <Count kind="black" count={black} />
      <Count kind="white" count={white} />
    </span>
  );
}
