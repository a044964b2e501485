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

/** The two key numbers. Only the counts are drawn, so that they cannot hint at which peg earned what. */
export function Marks({ black, white }: Answer): VNode {
  return (
    <span class="marks" role="img" aria-label={describeAnswer({ black, white })}>
      <span class={black ? 'mark black' : 'mark none'}>{black}</span>
      <span class={white ? 'mark white' : 'mark none'}>{white}</span>
    </span>
  );
}
