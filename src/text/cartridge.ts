import { variantOf } from '../games/cartridge/matrix.ts';
import type { CartridgeScreen, CodeScreen, NimScreen } from '../games/cartridge/screen.ts';
import type { Seat } from '../games/cartridge/types.ts';
import type { CartridgePlayEvent, CartridgePlayRefusal } from '../play/cartridge.ts';
import { countEmpty } from '../rules/entry.ts';
import { playerAt, titleGame } from './cartridge-games.ts';
import { capitalize, describeAnswer, sentences, sequence, spellDigits } from './format.ts';
import * as messages from './messages/cartridge.ts';
import * as common from './messages/common.ts';

const isSolo = ({ game }: CartridgeScreen): boolean => variantOf(game).players === 1;
const showsGuesses = ({ kind, phase }: CartridgeScreen): boolean => kind === 'codebreaker' && phase !== 'over';

function nameCorner(seat: Seat, screen: CartridgeScreen): string {
  if (screen.kind === 'select') return seat === 'left' ? messages.cornerGameNumber() : '';
  if (seat === 'left' && showsGuesses(screen)) return messages.cornerGuessesMade();
  if (!isSolo(screen)) return messages.cornerSeatScore({ seat });
  if (screen.kind === 'nim') return messages.cornerPlayer({ player: playerAt(seat, screen.game) });
  return seat === 'left' ? messages.cornerScore() : messages.cornerGamesPlayed();
}

/** What the two corner numbers mean just now. */
export function nameCorners(screen: CartridgeScreen): Record<Seat, string> {
  return { left: nameCorner('left', screen), right: nameCorner('right', screen) };
}

/** A corner's name for a picture, where it agrees with the number beside it, and Nim leaves little room. */
export function captionCorner(seat: Seat, screen: CartridgeScreen): string {
  if (screen.kind === 'nim') return messages.cornerPlayer({ player: playerAt(seat, screen.game) });
  if (seat === 'left' && showsGuesses(screen)) return messages.cornerGuesses({ guesses: screen.left });
  return nameCorner(seat, screen);
}

export function explainCartridge(refusal: CartridgePlayRefusal, screen: CartridgeScreen): string {
  switch (refusal.code) {
    case 'not-started':
      return messages.refuseNotStarted();
    case 'one-player':
      return messages.refuseOnePlayer();
    case 'not-your-turn':
      return messages.refuseNotYourTurn({ seat: refusal.turn });
    // The page offers a hint only in play, so it is refused only while the computer is to move.
    case 'no-hint':
    case 'no-guess-to-use':
    case 'computers-turn':
      return messages.refuseComputersTurn();
    case 'not-helped':
      return common.refuseUnhelpedUndo();
    case 'nothing-to-undo':
      return messages.refuseNothingToUndo();
    case 'in-replay':
      return messages.refuseInReplay();
    case 'game-over':
      return messages.refuseGameOver();
    case 'digit-out-of-range':
      return messages.refuseDigit({ highest: refusal.span });
    case 'cursor-at-rest':
      if (screen.kind !== 'codebreaker') return messages.refuseNoStackPicked();
      return countEmpty(screen.entry ?? '') > 0 ? messages.refusePastUnfinishedCode() : messages.refusePastWholeCode();
    case 'unfinished':
      return messages.refuseUnfinished({ digits: refusal.missing });
    case 'nothing-to-erase':
      return messages.refuseNothingToErase();
    case 'too-many-objects':
      return messages.refuseTooManyObjects({ stack: refusal.stack, objects: refusal.holds });
    case 'nothing-taken':
      return messages.refuseNothingTaken();
    case 'empty-setup':
      return messages.refuseEmptySetup();
    // Only a terminal takes typed words, and it explains these two itself.
    case 'unknown-word':
    case 'too-long':
    case 'illegal-move':
    case 'bad-input':
      return common.refuseBadMove();
  }
}

function promptCode(screen: CodeScreen, turn: Seat, player: string): string {
  const variant = variantOf(screen.game);
  if (variant.kind !== 'codebreaker') return '';
  const code = { digits: variant.board.pegs, highest: variant.board.colors };
  if (screen.phase === 'setup') return messages.promptSecret({ ...code, seat: turn });
  const isFull = countEmpty(screen.entry ?? '') === 0;
  return isFull ? messages.promptGuess({ player }) : messages.promptDigits({ ...code, player });
}

function promptNim({ phase, cursor: stack, chosen }: NimScreen, player: string, canTap: boolean): string {
  if (player === 'computer') return messages.computerThinking();
  if (phase === 'setup') return stack ? messages.promptStackSize({ player, stack }) : messages.promptBuild({ player });
  if (stack) return messages.promptHowMany({ player, stack });
  if (chosen) return messages.promptTake({ ...chosen, player });
  return canTap ? messages.promptTapObject({ player }) : messages.promptPickStack({ player });
}

/** Whose turn it is, and what to press. On a page, Nim objects can be tapped too. With `isOwn` the turn is the reader's. */
export function promptCartridge(
  screen: CartridgeScreen,
  { canTap = false, isReplay = false, isOwn = false } = {},
): string {
  if (screen.kind === 'select') return messages.promptStart();
  if (screen.turn === null && isReplay) return messages.promptReplayAgain();
  if (screen.turn === null) return screen.kind === 'nim' ? messages.promptNextNim() : messages.promptNextCode();
  const player = isOwn ? 'you' : playerAt(screen.turn, screen.game);
  return screen.kind === 'nim' ? promptNim(screen, player, canTap) : promptCode(screen, screen.turn, player);
}

export function describeScores(screen: CodeScreen | NimScreen): string {
  const { left, right } = screen;
  if (!isSolo(screen)) return messages.scoresOfTwo({ left, right });
  return screen.kind === 'nim'
    ? messages.scoresWithComputer({ you: left, computer: right })
    : messages.scoreAlone({ score: left, games: right });
}

export function announceWinner(winner: Seat, { game }: CartridgeScreen): string {
  return messages.wins({ player: playerAt(winner, game) });
}

function describeOutcome(screen: CodeScreen | NimScreen): string {
  const { winner } = screen;
  if (screen.kind === 'nim') return winner ? announceWinner(winner, screen) : '';
  const code = spellDigits(screen.secret ?? '');
  if (!winner) return messages.outOfGuesses({ code });
  return messages.cracked({ player: playerAt(winner, screen.game), code, row: screen.rows.length });
}

export function describeEnding(screen: CodeScreen | NimScreen): string {
  return sentences(describeOutcome(screen), describeScores(screen));
}

export function describeStacks({ stacks }: NimScreen): string {
  return messages.stackSizes({ sizes: sequence(stacks) });
}

function describeDraft(screen: CodeScreen | NimScreen): string {
  const { cursor } = screen;
  if (screen.kind === 'nim') {
    if (cursor) return messages.stackSize({ stack: cursor, objects: screen.stacks[cursor - 1]! });
    return sentences(screen.chosen && messages.taking(screen.chosen), describeStacks(screen));
  }
  const entry = screen.entry ?? '';
  // A secret is never said aloud.
  const typed =
    screen.phase === 'setup'
      ? messages.secretProgress({ typed: entry.length - countEmpty(entry), digits: entry.length })
      : messages.digitsTyped({ digits: capitalize(spellDigits(entry)) });
  return cursor ? sentences(typed, messages.cursorPlace({ place: cursor })) : typed;
}

function describeSwitch(name: Seat | 'tv', screen: CartridgeScreen): string {
  if (name === 'tv') return messages.tvSwitch({ type: screen.tv });
  const position = screen.difficulty[name];
  if (name === 'left') return messages.leftSwitch({ position });
  if (variantOf(screen.game).kind === 'nim') {
    return isSolo(screen) ? messages.rightSwitchInNim({ position }) : messages.rightSwitchUnused({ position });
  }
  return messages.rightSwitchInCode({ position, isUnderWay: screen.kind === 'codebreaker' && screen.rows.length > 0 });
}

function describeEvent(event: CartridgePlayEvent, screen: CartridgeScreen): string {
  switch (event.type) {
    case 'selected':
      return messages.gameSelected({ title: titleGame(event.game) });
    case 'switched':
      return describeSwitch(event.name, screen);
    case 'started':
      return messages.gameBegins(screen);
    case 'drafted':
      return screen.kind === 'select' ? '' : describeDraft(screen);
    case 'undone':
      return messages.undone();
    case 'set-up':
      return screen.kind === 'nim' ? messages.stacksSet() : messages.secretSet();
    case 'answered':
      return common.answerGiven({ answer: describeAnswer(event.clue) });
    case 'moved':
      return messages.took({ ...event.move, player: playerAt(event.move.by, screen.game) });
    case 'ended':
      return screen.kind !== 'select' && screen.phase === 'over' ? describeEnding(screen) : '';
  }
}

/** How the game stands after a turn: the guesses left, or the stacks. */
function describeStanding(screen: CartridgeScreen): string {
  if (screen.phase !== 'play') return '';
  if (screen.kind === 'nim') return describeStacks(screen);
  return common.guessesLeft({ guesses: screen.limit - screen.rows.length });
}

const endsTurn = ({ type }: CartridgePlayEvent): boolean => !['drafted', 'switched', 'undone'].includes(type);

/** Whose turn these events made it, between two players. It is for those who are not given the prompt. */
export function announceTurn(events: readonly CartridgePlayEvent[], screen: CartridgeScreen): string {
  const { turn: seat } = screen;
  if (seat === null || isSolo(screen) || !events.some(endsTurn)) return '';
  if (screen.phase === 'play') return messages.turnToPlay({ seat });
  return screen.kind === 'nim' ? messages.turnToBuild({ seat }) : messages.turnToSetCode({ seat });
}

/** One announcement for the events of one key, shortcut or line. `screen` is the one that follows them. */
export function announceCartridge(events: readonly CartridgePlayEvent[], screen: CartridgeScreen): string {
  const since = events.findLastIndex(({ type }) => type === 'selected' || type === 'started');
  const told = events
    .slice(Math.max(since, 0))
    .filter(({ type }, index, recent) => type !== 'drafted' || index === recent.length - 1);
  const standing = told.some(endsTurn) ? describeStanding(screen) : '';
  return sentences(...told.map((event) => describeEvent(event, screen)), standing);
}
