import { NAMED_BOARDS } from '../../../games/classic/named-boards.ts';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicRules } from '../../../play/classic.ts';
import { sameBoard, type Board } from '../../../rules/board.ts';
import * as text from '../../../text/terminal/levels.ts';
import type { Choice } from '../../../text/terminal/frame.ts';
import * as ways from '../../../text/messages/ways.ts';
import { openMenu } from '../../terminal/menu.ts';
import type { Stage } from '../../terminal/stage.ts';
import { openCustomBoard, type Setup } from './custom-board.ts';

type Item = readonly [choice: Choice, action: () => void];

function openLevels(stage: Stage, now: Setup, onChoose: (setup: Setup) => void, more: readonly Item[]): void {
  const presets = NAMED_BOARDS.map(({ board, guesses: limit }): Item => {
    const guesses = now.guesses === null ? null : limit;
    return [text.describePreset(board, guesses), () => onChoose({ board, guesses })];
  });
  const items: Item[] = [...presets, [text.customChoice(), () => openCustomBoard(stage, now, onChoose)], ...more];
  const index = NAMED_BOARDS.findIndex(({ board }) => sameBoard(board, now.board));
  openMenu(stage, {
    title: ways.title(),
    columns: [items.map(([choice]) => choice)],
    labelWidth: 18,
    current: (index < 0 ? presets.length : index) + 1,
    onChoose: (number) => items[number - 1]![1](),
  });
}

/** For a game that has no limit of guesses, and no other rules. */
export function chooseBoard(stage: Stage, board: Board, onChoose: (board: Board) => void): void {
  openLevels(stage, { board, guesses: null }, (setup) => onChoose(setup.board), []);
}

/** What the player leaves alone stays as it is. */
export function chooseRules(stage: Stage, screen: ClassicScreen, onChoose: (rules: ClassicRules) => void): void {
  const extraRules = (['strict', 'adversary', 'easy'] as const).map((rule): Item => [
    text.describeExtraRule(rule, screen[rule]),
    () => onChoose({ [rule]: !screen[rule] }),
  ]);
  const now = { board: screen.board, guesses: screen.limit };
  openLevels(stage, now, ({ board, guesses }) => onChoose({ board, guesses: guesses ?? undefined }), extraRules);
}
