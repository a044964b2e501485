import { variantOf } from '../games/cartridge/matrix.ts';
import type { CartridgeScreen, CodeScreen, NimScreen } from '../games/cartridge/screen.ts';
import { otherSeat, type CartridgeEvent, type Seat } from '../games/cartridge/types.ts';
import type { LineRefusal } from '../games/cartridge/line-input.ts';
import { countEmpty } from '../rules/entry.ts';
import { titleGame } from './cartridge-games.ts';
import { explainInput } from './input-refusals.ts';
import { quote } from './quote.ts';
import { capitalize, count, countGuesses, describeAnswer, spellDigits } from './format.ts';

const isSolo = ({ game }: CartridgeScreen): boolean => variantOf(game).players === 1;

export function namePlayer(seat: Seat, screen: CartridgeScreen): string {
  if (isSolo(screen)) return seat === 'left' ? 'You' : 'The computer';
  return `${capitalize(seat)} player`;
}

/** What the two corner numbers mean just now. */
export function nameCorners(screen: CartridgeScreen): Record<Seat, string> {
  if (screen.kind === 'select') return { left: 'Game', right: '' };
  if (screen.kind === 'nim') {
    return isSolo(screen) ? { left: 'You', right: 'Computer' } : { left: 'Left score', right: 'Right score' };
  }
  const score = isSolo(screen) ? 'Score' : 'Left score';
  return { left: screen.phase === 'over' ? score : 'Guesses', right: isSolo(screen) ? 'Games' : 'Right score' };
}

export function explainCartridge(refusal: LineRefusal, screen: CartridgeScreen): string {
  switch (refusal.code) {
    case 'not-started':
      return 'The keypads are off while the game number shows. Press Game Reset to start.';
    case 'one-player':
      return 'This game is for one player. Use the left keypad.';
    case 'not-your-turn':
      return `It is the ${refusal.turn} player's turn. Use the ${refusal.turn} keypad.`;
    case 'computers-turn':
      return "Wait for the computer's move.";
    case 'game-over':
      return 'This game is over. Press a digit to start the next.';
    case 'digit-out-of-range':
      return `This game uses only the digits 1 to ${refusal.span}.`;
    case 'cursor-at-rest':
      if (screen.kind !== 'codebreaker') return 'Press * first, to move the cursor to a stack.';
      return countEmpty(screen.entry ?? '') > 0
        ? 'The cursor is past the last place. Press * to go back to the first.'
        : 'The cursor is past the last place. Press # to enter the code, or * to change a digit.';
    case 'unfinished':
      return `The code needs ${count(refusal.missing, 'more digit')}.`;
    case 'nothing-to-erase':
      return 'There is nothing to erase.';
    case 'too-many-objects':
      return `Stack ${refusal.stack} ${refusal.holds ? `holds only ${count(refusal.holds, 'object')}` : 'is empty'}.`;
    case 'nothing-taken':
      return 'Take at least one object: * picks a stack, and a digit says how many.';
    case 'empty-setup':
      return 'The setup needs at least one object: * picks a stack, and a digit sets its size.';
    case 'unknown-word':
      return `${quote(refusal.text)} is not a word here. Use select, reset, a, b, left-a, left-b, color, bw, or keys such as L123#.`;
    case 'too-long':
      return explainInput(refusal);
    case 'illegal-move':
    case 'bad-input':
      return 'That is not a move in this game.';
  }
}

function promptCode(screen: CodeScreen, turn: Seat): string {
  const variant = variantOf(screen.game);
  const digits = variant.kind === 'codebreaker' ? `${variant.board.pegs} digits from 1 to ${variant.board.colors}` : '';
  if (screen.phase === 'setup') {
    return `${capitalize(otherSeat(turn))} player, look away! ${namePlayer(turn, screen)}: type a secret of ${digits}, then #.`;
  }
  const who = isSolo(screen) ? 'Your turn' : namePlayer(turn, screen);
  const isFull = countEmpty(screen.entry ?? '') === 0;
  return `${who}: ${isFull ? 'press # to guess, or * to change a digit' : `type ${digits}, then #`}.`;
}

function promptNim(screen: NimScreen, turn: Seat, canTap: boolean): string {
  if (isSolo(screen) && turn === 'right') return 'The computer is thinking.';
  const who = isSolo(screen) ? 'Your turn' : namePlayer(turn, screen);
  if (screen.phase === 'setup') {
    return screen.cursor
      ? `${who}: press a digit for the size of stack ${screen.cursor}, or * for the next stack.`
      : `${who}: build the stacks. * picks one, a digit sets its size, # starts the game.`;
  }
  if (screen.cursor) return `${who}: press how many to take from stack ${screen.cursor}, or * for the next stack.`;
  if (screen.chosen) return `${who}: press # to take ${screen.chosen.take} from stack ${screen.chosen.stack}.`;
  return `${who}: ${canTap ? 'tap an object, or press * to pick a stack' : '* picks a stack, a digit says how many, # takes them'}.`;
}

/** Whose turn it is, and what to press. On a page, Nim objects can be tapped too. */
export function promptCartridge(screen: CartridgeScreen, { canTap = false } = {}): string {
  if (screen.kind === 'select') return 'Press Game Reset to start, or Game Select for the next game.';
  if (screen.turn === null) return `Press any ${screen.kind === 'nim' ? 'keypad key' : 'digit'} for the next game.`;
  return screen.kind === 'nim' ? promptNim(screen, screen.turn, canTap) : promptCode(screen, screen.turn);
}

function describeScores(screen: CodeScreen | NimScreen): string {
  const { left, right } = screen;
  if (!isSolo(screen)) return `Left ${left}, right ${right}.`;
  return screen.kind === 'nim' ? `You ${left}, computer ${right}.` : `Score: ${left} in ${count(right, 'game')}.`;
}

export function announceWinner(winner: Seat, screen: CartridgeScreen): string {
  return `${namePlayer(winner, screen)} ${isSolo(screen) && winner === 'left' ? 'win' : 'wins'}!`;
}

function describeOutcome(screen: CodeScreen | NimScreen): string {
  const { winner } = screen;
  if (screen.kind === 'nim') return winner ? announceWinner(winner, screen) : '';
  const code = spellDigits(screen.secret ?? '');
  return winner
    ? `${namePlayer(winner, screen)} cracked ${code} on guess ${screen.rows.length}!`
    : `Out of guesses. The code was ${code}.`;
}

export function describeEnding(screen: CodeScreen | NimScreen): string {
  return `${describeOutcome(screen)} ${describeScores(screen)}`;
}

export function describeStacks({ stacks }: NimScreen): string {
  return `Stacks: ${stacks.join(', ')}.`;
}

function describeDraft(screen: CodeScreen | NimScreen): string {
  if (screen.kind === 'nim') {
    if (screen.cursor) return `Stack ${screen.cursor}: ${count(screen.stacks[screen.cursor - 1]!, 'object')}.`;
    const taking = screen.chosen ? `Taking ${screen.chosen.take} from stack ${screen.chosen.stack}. ` : '';
    return taking + describeStacks(screen);
  }
  const entry = screen.entry ?? '';
  const cursor = screen.cursor ? ` Place ${screen.cursor}.` : '';
  // A secret is never said aloud.
  if (screen.phase === 'setup') return `${entry.length - countEmpty(entry)} of ${entry.length} digits set.${cursor}`;
  return `${capitalize(spellDigits(entry))}.${cursor}`;
}

function describeSwitch(name: Seat | 'tv', screen: CartridgeScreen): string {
  if (name === 'tv') return `TV type: ${screen.tv === 'bw' ? 'black and white' : 'color'}.`;
  const position = screen.difficulty[name];
  const label = `${capitalize(name)} difficulty ${position.toUpperCase()}`;
  const variant = variantOf(screen.game);
  if (name === 'left') return `${label}. No game uses this switch.`;
  if (variant.kind === 'nim') {
    if (variant.players === 2) return `${label}. Two-player Nim does not use it.`;
    return `${label}: the computer ${position === 'a' ? 'plays perfectly' : 'makes mistakes'}.`;
  }
  const isFixed = screen.kind === 'codebreaker' && screen.rows.length > 0;
  return `${label}: ${position === 'a' ? 8 : 12} guesses${isFixed ? ', from the next game on' : ''}.`;
}

function describeEvent(event: CartridgeEvent, screen: CartridgeScreen): string {
  switch (event.type) {
    case 'selected':
      return `${titleGame(event.game)}.`;
    case 'switched':
      return describeSwitch(event.name, screen);
    case 'started':
      return `Game ${screen.game} begins.`;
    case 'drafted':
      return screen.kind === 'select' ? '' : describeDraft(screen);
    case 'set-up':
      return screen.kind === 'nim' ? 'The stacks are set.' : 'The secret is set.';
    case 'answered':
      return `${describeAnswer(event.clue)}.`;
    case 'moved':
      return `${namePlayer(event.move.by, screen)} took ${event.move.take} from stack ${event.move.stack}.`;
    case 'ended':
      return screen.kind !== 'select' && screen.phase === 'over' ? describeEnding(screen) : '';
  }
}

/** How the game stands after a turn: the guesses left, or the stacks. */
function describeStanding(screen: CartridgeScreen): string {
  if (screen.phase !== 'play') return '';
  return screen.kind === 'nim' ? describeStacks(screen) : `${countGuesses(screen.limit - screen.rows.length)} left.`;
}

const endsTurn = ({ type }: CartridgeEvent): boolean => type !== 'drafted' && type !== 'switched';

/** Whose turn these events made it, between two players. It is for those who are not given the prompt. */
export function announceTurn(events: readonly CartridgeEvent[], screen: CartridgeScreen): string {
  if (screen.turn === null || isSolo(screen) || !events.some(endsTurn)) return '';
  const player = namePlayer(screen.turn, screen);
  if (screen.phase === 'play') return `${player}'s turn.`;
  return `${player} ${screen.kind === 'nim' ? 'builds the stacks' : 'sets the code'}.`;
}

/** One announcement for the events of one key, shortcut or line. `screen` is the one that follows them. */
export function announceCartridge(events: readonly CartridgeEvent[], screen: CartridgeScreen): string {
  const since = events.findLastIndex(({ type }) => type === 'selected' || type === 'started');
  const told = events
    .slice(Math.max(since, 0))
    .filter(({ type }, index, recent) => type !== 'drafted' || index === recent.length - 1);
  const standing = told.some(endsTurn) ? describeStanding(screen) : '';
  return [...told.map((event) => describeEvent(event, screen)), standing].filter(Boolean).join(' ');
}
