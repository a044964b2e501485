// How the picker shows each way to play. Their rules are in play/ways.ts.
import type { VNode } from 'preact';
import { PRESETS, type PresetId } from '../../../games/classic/game.ts';
import type { WayId } from '../../../play/ways.ts';
import { LEVEL_NAMES, LEVELS } from '../../../rules/board.ts';
import { paletteOf } from '../../../rules/code.ts';
import { NUMBERS } from '../../../rules/notation.ts';
import { nameBoard, nameLevel } from '../../../text/classic.ts';
import * as messages from '../../../text/messages/ways.ts';
import { ShownAs } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { Marks, Peg, Pegs } from '../../ui/peg.tsx';

export interface Way {
  readonly id: WayId;
  readonly name: () => string;
  readonly line: () => string;
  readonly picture: () => VNode;
}

function preset(id: PresetId): Pick<Way, 'id' | 'name'> {
  return { id, name: () => nameBoard(PRESETS.find((preset) => preset.id === id)!.board) };
}

export const LEVEL_WAYS: readonly Way[] = LEVEL_NAMES.map((level) => ({
  id: level,
  name: () => nameLevel(level),
  line: () => messages.levelDetail(LEVELS[level]),
  picture: () => (
    <>
      {paletteOf(LEVELS[level]).map((color) => (
        <Peg key={color} color={color} />
      ))}
    </>
  ),
}));

export const OTHER_WAYS: readonly Way[] = [
  {
    id: 'easy',
    name: messages.easy,
    line: messages.easyDetail,
    picture: () => <Pegs code="347" marks="BW-" />,
  },
  {
    ...preset('bulls-and-cows'),
    line: messages.bullsAndCowsDetail,
    picture: () => (
      <ShownAs value={NUMBERS}>
        <Pegs code="9075" />
      </ShownAs>
    ),
  },
  { ...preset('5x8'), line: messages.fiveByEightDetail, picture: () => <Pegs code="37584" /> },
  {
    ...preset('10x10'),
    line: messages.tenByTenDetail,
    picture: () => (
      <span>
        <Pegs code="39567" />
        <Pegs code="40182" />
      </span>
    ),
  },
  {
    id: 'strict',
    name: messages.strict,
    line: messages.strictDetail,
    picture: () => (
      <>
        <Marks black={2} white={1} />
        <Icon name="lock" />
      </>
    ),
  },
  {
    id: 'adversary',
    name: messages.adversary,
    line: messages.adversaryDetail,
    picture: () => (
      <svg class="mask" viewBox="0 0 48 22">
        <path d="M1 1c8 4 16 1 23 5 7-4 15-1 23-5 0 13-6 20-13 20-5 0-7-4-10-4s-5 4-10 4C7 21 1 14 1 1z" />
        <path d="M8 8l12 4c-3 4-11 4-12-4zm32 0l-12 4c3 4 11 4 12-4z" />
      </svg>
    ),
  },
];
