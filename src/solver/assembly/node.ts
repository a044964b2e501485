import { Span } from './memory';
import { Position } from './position';
import { Shortlist } from './shortlist';

/** A position under search. All of its state is here and not on the call stack, so that a search can pause. */
@unmanaged
export class Node {
  /** The claim on the guess in hand, or 0. */
  claim: u64;
  parent: Node | null;
  position: Position;
  /** Only a total below this is of interest. It falls with each strategy found. */
  budget: i32;
  /** The first guess of the best strategy that this node found, or NO_CODE. */
  bestGuess: i32;
  shortlist: Shortlist | null;
  hasOwnShortlist: bool;
  arenaMark: usize;

  hasCandidates: bool;
  /** A heap of the guesses not yet tried. */
  candidates: Span<u64>;
  candidateCount: i32;
  /** Guesses that were put off because another thread had them. */
  postponed: Span<i32>;
  postponedCount: i32;
  triedCount: i32;

  /** The guess in hand, or NO_CODE. */
  guess: i32;
  /** The secrets, grouped by their answers to it. */
  grouped: Span<i32>;
  /** Its parts of three secrets or more, largest first. */
  parts: Span<Position>;
  partCount: i32;
  /** What the guess itself and its smaller parts add to the total. */
  baseTotal: i32;
  /** How many times a part has had its turn. */
  turn: i32;
}
