import { variantOf, type CodeVariant, type NimVariant } from '../games/cartridge/matrix.ts';

export interface GameDescription {
  /** What games of one family share: `3 digits from 1 to 6`. */
  readonly family: string;
  /** What sets this game apart in its family: `Race`. */
  readonly name: string;
  readonly players: string;
  /** How it is played, in one short sentence. */
  readonly how: string;
}

const CODE_MODES: Record<CodeVariant['mode'], Pick<GameDescription, 'name' | 'how'>> = {
  solo: { name: 'Solo', how: "Crack the computer's code." },
  race: { name: 'Race', how: 'Take turns at one code; first wins.' },
  duel: { name: 'Duel', how: 'Set codes for each other.' },
};

function describeNim({ players, setup, misere }: NimVariant): Omit<GameDescription, 'players'> {
  return {
    family: setup === 'computer' ? 'Nim on stacks of 3, 4 and 5' : 'Nim on stacks that you build',
    name: misere ? 'Last one loses' : 'Last one wins',
    how: players === 1 ? 'Play against the computer.' : 'Play against a friend.',
  };
}

export function describeGame(game: number): GameDescription {
  const variant = variantOf(game);
  const players = variant.players === 1 ? '1 player' : '2 players';
  if (variant.kind === 'nim') return { ...describeNim(variant), players };
  return {
    family: `${variant.board.pegs} digits from 1 to ${variant.board.colors}`,
    ...CODE_MODES[variant.mode],
    players,
  };
}

/** `Game 2: Race, 3 digits from 1 to 6, 2 players` */
export function titleGame(game: number): string {
  const { family, name, players } = describeGame(game);
  return `Game ${game}: ${name}, ${family}, ${players}`;
}
