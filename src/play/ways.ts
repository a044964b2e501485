// The ways to play Classic that have a name of their own.
import { DEFAULT_GUESSES, PRESETS, type PresetId } from '../games/classic/presets.ts';
import type { ClassicScreen } from '../games/classic/screen.ts';
import { LEVEL_NAMES, levelOf, LEVELS, sameBoard, type Board } from '../rules/board.ts';
import type { ClassicRules } from './saves/classic-session.ts';

const TWISTS = ['easy', 'strict', 'adversary'] as const;

export type WayId = keyof typeof LEVELS | PresetId | (typeof TWISTS)[number];

/** Every rule is given, since a new game keeps those that are left out. */
type WholeRules = ClassicRules & Required<Omit<ClassicRules, 'notation'>>;

const plainRules = (board: Board, guesses = DEFAULT_GUESSES): WholeRules => ({
  board,
  guesses,
  strict: false,
  adversary: false,
  easy: false,
});

/** A twist is played at the level of the game on screen, or else at Beginner. */
function listWays({ board }: ClassicScreen): Map<WayId, WholeRules> {
  const level = plainRules(LEVELS[levelOf(board) ?? 'beginner']);
  return new Map<WayId, WholeRules>([
    ...LEVEL_NAMES.map((name) => [name, plainRules(LEVELS[name])] as const),
    ...PRESETS.map((preset) => [preset.id, plainRules(preset.board, preset.guesses)] as const),
    ...TWISTS.map((twist) => [twist, { ...level, [twist]: true }] as const),
  ]);
}

/** Null for a custom game. */
export function currentWay(screen: ClassicScreen): WayId | null {
  const isInForce = (rules: WholeRules): boolean =>
    sameBoard(rules.board, screen.board) &&
    rules.guesses === screen.limit &&
    TWISTS.every((twist) => rules[twist] === Boolean(screen[twist]));
  return [...listWays(screen)].find(([, rules]) => isInForce(rules))?.[0] ?? null;
}

/** The rules of the new game, or undefined if this way is being played already. */
export function chooseWay(screen: ClassicScreen, way: WayId): WholeRules | undefined {
  return way === currentWay(screen) && screen.status === 'playing' ? undefined : listWays(screen).get(way);
}
