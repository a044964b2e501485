import { SWITCH_WORDS } from '../../games/cartridge/line-input.ts';
import { variantOf, type NimVariant } from '../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../games/cartridge/screen.ts';
import type { CartridgePlayRefusal } from '../../play/cartridge.ts';
import { explainCartridge } from '../cartridge.ts';
import { describeGame, titleGame } from '../cartridge-games.ts';
import { quote, sentences, sequence } from '../format.ts';
import { explainInput } from '../input-refusals.ts';
import { gameSelected } from '../messages/cartridge.ts';
import * as messages from '../messages/terminal-cartridge.ts';
import { refuseHintNow, refuseNoSuggestion } from '../messages/terminal-coach.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { helpAndQuit, type Choice, type Help, type Legend } from './frame.ts';

export const describeNimGoal = ({ misere }: NimVariant): string => messages.nimGoal({ lastLoses: misere });

/** In a terminal the keys of the coach can be pressed at any time, so their refusals say when to use them. */
export function explainCartridgeKey(refusal: CartridgePlayRefusal, screen: CartridgeScreen): string {
  if (refusal.code === 'unknown-word') {
    return messages.refuseUnknownWord({ text: quote(refusal.text), words: sequence([...SWITCH_WORDS.keys()]) });
  }
  if (refusal.code === 'too-long') return explainInput(refusal);
  if (refusal.code === 'no-hint') return refuseHintNow();
  return refusal.code === 'no-guess-to-use' ? refuseNoSuggestion() : explainCartridge(refusal, screen);
}

export function describeChoice(game: number): Choice {
  const { family, name, players, how } = describeGame(game);
  return { heading: family, label: name, note: players, detail: [gameSelected({ title: titleGame(game) }), how] };
}

function keypadLegend({ kind, phase, game }: CartridgeScreen, isReplay: boolean): Legend {
  const variant = variantOf(game);
  if (kind === 'select') return [];
  if (phase === 'over') {
    const share: Legend = kind === 'nim' ? [] : [['S', frame.legendShare()]];
    return [
      ['0-9', isReplay ? messages.legendReplayAgain() : messages.legendNextGame()],
      ['I', frame.legendReview()],
      ...share,
      ['P', frame.legendStatistics()],
    ];
  }
  if (variant.kind === 'nim') {
    return [
      ['* ←→', messages.legendPickStack()],
      ['0-9', phase === 'setup' ? messages.legendStackSize() : messages.legendHowMany()],
      [`# ${keys.enter()}`, phase === 'setup' ? messages.legendStart() : messages.legendTake()],
      [keys.backspaceShort(), messages.legendPutBack()],
    ];
  }
  return [
    [`1-${variant.board.colors}`, messages.legendDigit()],
    [`# ${keys.enter()}`, phase === 'setup' ? messages.legendSetSecret() : frame.legendGuess()],
    ['* ←→', messages.legendCursor()],
    [keys.backspaceShort(), frame.legendErase()],
  ];
}

export function cartridgeLegend(screen: CartridgeScreen, canUndo: boolean, isReplay: boolean): Legend {
  const hint: Legend = screen.phase === 'play' ? [['I', frame.legendHint()]] : [];
  const undo: Legend = canUndo ? [['U', frame.legendUndo()]] : [];
  const leave: Legend = isReplay
    ? [[keys.escape(), messages.legendLeaveReplay()]]
    : [
        ['C', messages.legendChooseGame()],
        ['G', messages.legendSelect()],
      ];
  return [
    ...keypadLegend(screen, isReplay),
    ...hint,
    ...undo,
    ...leave,
    ['R', messages.legendReset()],
    ...helpAndQuit(),
  ];
}

function rulesOf(game: number): string[] {
  const variant = variantOf(game);
  if (variant.kind === 'codebreaker') {
    return [
      messages.ruleCode({ digits: variant.board.pegs, highest: variant.board.colors }),
      messages.ruleMarks(),
      messages.ruleScoring(variant),
      messages.ruleGuesses(),
    ];
  }
  return [
    sentences(messages.ruleNim(), describeNimGoal(variant)),
    messages.ruleNimKeys(),
    ...(variant.setup === 'player' ? [messages.ruleNimSetup()] : []),
    ...(variant.players === 1 ? [messages.ruleNimComputer()] : []),
  ];
}

export function cartridgeHelp(game: number): Help {
  return {
    title: messages.helpTitle({ game }),
    rules: rulesOf(game),
    keys: [
      ['0-9', messages.helpDigits()],
      [`# ${keys.enter()}`, messages.helpEnter()],
      [`* ${keys.space()} →`, messages.helpCursorRight()],
      ['←', messages.helpCursorLeft()],
      [keys.backspace(), messages.helpErase()],
      ['I', frame.helpHint()],
      [keys.tab(), messages.helpSuggestion()],
      ['U', frame.helpUndo()],
      ['S, P', frame.helpShareAndStatistics()],
      ['C', messages.helpChooseGame()],
      ['G', messages.helpSelect()],
      ['R', messages.helpReset()],
      ['V', messages.helpLeftSwitch()],
      ['B', messages.helpRightSwitch()],
      ['T', messages.helpTv()],
      ['M', messages.helpMask()],
      ['Q', frame.helpQuit()],
    ],
  };
}
