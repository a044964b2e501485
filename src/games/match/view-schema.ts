// Checks a view that came over the network: the server may be newer than this program, or be another program.
import * as v from 'valibot';
import { checkBoard, MAX_PEGS } from '../../rules/board.ts';
import { checkCode } from '../../rules/code.ts';
import { MAX_GUESSES } from '../../rules/round.ts';
import { MAX_STACK, variantOf } from '../cartridge/matrix.ts';
import { TWO_PLAYER_GAMES } from './choices.ts';
import { between } from './schemas.ts';
import type { MatchView, PairView, PartyView } from './types.ts';

const Count = between(0, Number.MAX_SAFE_INTEGER);
const Guesses = between(1, MAX_GUESSES);
const Side = v.picklist(['left', 'right']);
const FORFEITS = ['resigned', 'timed-out'] as const;
const MARKS = { black: between(0, MAX_PEGS), white: between(0, MAX_PEGS) };
const Rows = v.array(v.object({ guess: v.string(), ...MARKS }));
const Stacks = v.nullable(v.pipe(v.array(between(0, MAX_STACK)), v.minLength(1), v.maxLength(4)));
const NimMove = v.object({ by: Side, stack: between(1, 4), take: between(1, MAX_STACK) });
const PLAYER = { name: v.string(), score: Count, online: v.boolean() };

const SHARED = {
  revision: Count,
  phase: v.picklist(['waiting', 'setup', 'play', 'over']),
  round: Count,
  secret: v.nullable(v.string()),
  rows: Rows,
  last: v.nullable(
    v.object({
      round: Count,
      outcome: v.picklist(['won', 'lost', 'drawn']),
      rows: Rows,
      secret: v.nullable(v.string()),
      starter: v.nullable(Side),
      stacks: Stacks,
      moves: v.array(NimMove),
      rank: v.nullable(Count),
      players: Count,
    }),
  ),
};

const Pair: v.GenericSchema<PairView> = v.object({
  ...SHARED,
  game: v.picklist(TWO_PLAYER_GAMES),
  you: v.nullable(Side),
  turn: v.nullable(Side),
  winner: v.nullable(Side),
  guesses: v.nullable(Guesses),
  starter: Side,
  stacks: Stacks,
  lastMove: v.nullable(NimMove),
  forfeit: v.nullable(v.picklist(FORFEITS)),
  rematch: v.nullable(Side),
  players: v.array(v.object({ seat: Side, ...PLAYER })),
});

const Party: v.GenericSchema<PartyView> = v.object({
  ...SHARED,
  game: v.literal('party'),
  you: v.nullable(Count),
  turn: v.null(),
  winner: v.nullable(Count),
  stacks: v.null(),
  host: Count,
  board: v.object({ pegs: Count, colors: Count, repeats: v.boolean() }),
  guesses: Guesses,
  seconds: v.nullable(Count),
  timeLeft: v.nullable(Count),
  players: v.array(
    v.object({
      seat: Count,
      ...PLAYER,
      status: v.picklist(['watching', 'waiting', 'playing', 'solved', 'out-of-guesses', 'out-of-time', ...FORFEITS]),
      marks: v.array(v.object(MARKS)),
      guesses: v.nullable(v.array(v.string())),
      time: v.nullable(Count),
      rank: v.nullable(Count),
      points: Count,
    }),
  ),
});

/** What the shape cannot say: that the view has the parts of its own game, and its codes fit the board. */
function fitsItsGame(view: MatchView): boolean {
  const { rows, guesses: limit, secret, stacks } = view;
  const variant = view.game === 'party' ? view : variantOf(view.game);
  if (!('board' in variant)) return stacks !== null && rows.length === 0;
  const { board } = variant;
  const players = view.game === 'party' ? view.players : [];
  const codes = [secret ?? [], rows.map(({ guess }) => guess), ...players.map(({ guesses }) => guesses ?? [])].flat();
  return (
    limit !== null &&
    rows.length <= limit &&
    checkBoard(board).ok &&
    codes.every((code) => checkCode(code, board).ok) &&
    players.every(({ marks, guesses }) => marks.length === (guesses ?? marks).length) &&
    players.every(({ seat, marks }) => seat !== view.you || marks.length === rows.length) &&
    players.every(({ status, marks }) => marks.length > 0 || (status !== 'solved' && status !== 'out-of-guesses'))
  );
}

const fitsItsViewer = ({ you, players, last }: MatchView): boolean =>
  you === null ? last === null : players.some(({ seat }) => seat === you);

/** Fields that are not known here do no harm. */
export function isMatchView(value: unknown): value is MatchView {
  return (v.is(Pair, value) || v.is(Party, value)) && fitsItsGame(value) && fitsItsViewer(value);
}
