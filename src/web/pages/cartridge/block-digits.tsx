import type { VNode } from 'preact';

/** Three blocks wide and five high; each octal digit is one row, top first. */
const GLYPHS: Record<string, string> = {
  0: '75557',
  1: '26227',
  2: '71747',
  3: '71317',
  4: '55711',
  5: '74717',
  6: '74757',
  7: '71122',
  8: '75757',
  9: '75717',
  '?': '71302',
  _: '00007',
};

/** A glyph and the gap after it, in blocks. */
export const ADVANCE = 4;

function trace(text: string): string {
  let path = '';
  for (const [place, character] of [...text].entries()) {
    for (const [row, bits] of [...(GLYPHS[character] ?? '')].entries()) {
      for (let column = 0; column < 3; column++) {
        if (Number(bits) & (4 >> column)) path += `M${place * ADVANCE + column} ${row}h1v1h-1z`;
      }
    }
  }
  return path;
}

interface Props {
  text: string;
  x: number;
  y: number;
  /** The width of one block. */
  block: number;
  height: number;
  name?: string;
}

export function BlockDigits({ text, x, y, block, height, name }: Props): VNode {
  return <path class={name} d={trace(text)} transform={`translate(${x} ${y}) scale(${block} ${height / 5})`} />;
}
