import type { VNode } from 'preact';

/** Six dots wide and seven high; each pair of hex digits is one row, top first. */
const GLYPHS: Record<string, string> = {
  0: '1e33333333331e',
  1: '0c1c0c0c0c0c3f',
  2: '1e33030e18303f',
  3: '1e33030e03331e',
  4: '070f1b333f0303',
  5: '3f303e0303331e',
  6: '1e30303e33331e',
  7: '3f0303060c0c0c',
  8: '1e33331e33331e',
  9: '1e33331f03031e',
  '?': '1e3303060c000c',
  _: '0000000000003f',
};

/** A glyph and the gap after it, in dots. */
const ADVANCE = 8;

function trace(text: string): string {
  let path = '';
  for (const [place, character] of [...text].entries()) {
    for (const [row, hex] of (GLYPHS[character]?.match(/../g) ?? []).entries()) {
      for (let column = 0; column < 6; column++) {
        if (parseInt(hex, 16) & (32 >> column)) path += `M${place * ADVANCE + column} ${row}h1v1h-1z`;
      }
    }
  }
  return path;
}

interface Props {
  text: string;
  x: number;
  y: number;
  /** A third of a digit's width. */
  block: number;
  height: number;
}

/** Digits for a place in another drawing. */
export function BlockDigits({ text, x, y, block, height }: Props): VNode {
  return <path d={trace(text)} transform={`translate(${x} ${y}) scale(${block / 2} ${height / 7})`} />;
}

/** Digits that stretch to the box that a style gives them. `cursor` counts from 1. */
export function Digits({ text, cursor }: { text: string; cursor?: number | null }): VNode {
  return (
    <svg class="digits" viewBox={`-1 0 ${text.length * ADVANCE} 7`} preserveAspectRatio="none">
      <path d={trace(text)} />
      {cursor && <rect key={cursor} class="tv-cursor" x={(cursor - 1) * ADVANCE} width={6} height={7} />}
    </svg>
  );
}
