// The techniques that reason straight from the clues, simplest first. Their names are part of the JSON, and stay.
import type { Known } from './known.ts';
import type { Finding, Row, Technique } from './row.ts';
import { allMarked } from './techniques/all-marked.ts';
import { blacksAccountedFor } from './techniques/blacks-accounted-for.ts';
import { blacksNeeded } from './techniques/blacks-needed.ts';
import { codeIsFull } from './techniques/code-is-full.ts';
import { colorUsedUp } from './techniques/color-used-up.ts';
import { colorsNeeded } from './techniques/colors-needed.ts';
import { compareColors } from './techniques/compare-colors.ts';
import { compareHoles } from './techniques/compare-holes.ts';
import { lastPlace } from './techniques/last-place.ts';
import { marksAccountedFor } from './techniques/marks-accounted-for.ts';
import { marksNeeded } from './techniques/marks-needed.ts';
import { noBlacks } from './techniques/no-blacks.ts';
import { noMarks } from './techniques/no-marks.ts';
import { noRoom } from './techniques/no-room.ts';
import { noWhites } from './techniques/no-whites.ts';

export const DIRECT_TECHNIQUES = {
  'no-marks': noMarks,
  'no-blacks': noBlacks,
  'all-marked': allMarked,
  'blacks-needed': blacksNeeded,
  'blacks-accounted-for': blacksAccountedFor,
  'marks-needed': marksNeeded,
  'marks-accounted-for': marksAccountedFor,
  'last-place': lastPlace,
  'color-used-up': colorUsedUp,
  'code-is-full': codeIsFull,
  'colors-needed': colorsNeeded,
  'no-whites': noWhites,
  'no-room': noRoom,
  'compare-colors': compareColors,
  'compare-holes': compareHoles,
};

export type DirectTechnique = keyof typeof DIRECT_TECHNIQUES;

export interface DirectStep extends Finding {
  readonly technique: DirectTechnique;
}

const LADDER = Object.entries(DIRECT_TECHNIQUES) as [DirectTechnique, Technique][];

export function findDirect(known: Known, rows: readonly Row[]): DirectStep | null {
  for (const [technique, find] of LADDER) {
    const found = find(known, rows);
    if (found) return { technique, ...found };
  }
  return null;
}

/** What the same technique finds in the same rows, from other knowledge. */
export function findAgain(known: Known, { technique, rows }: DirectStep): DirectStep | null {
  const found = DIRECT_TECHNIQUES[technique](known, rows);
  return found && { technique, ...found };
}
