// Inner loops for play within a limit of rows, where what counts is how many secrets are found in time.
import { allCodes, answerTo, codeCount, possibleOnly, winningAnswer } from './board';
import { boundBySize, greatestReach, usualTotals } from './bounds';
import { BLOCK, countParts, loadGuesses, partSizes } from './kernel';
import { allocate, allocateSpan, arenaTop, releaseTo, Span } from './memory';
import { chooseByMeasure, Measure } from './one-step';
import { ANY_ROWS, Position } from './position';
import { findMostParts, hasRoomForShortlist, listAllGuesses, Shortlist } from './shortlist';
import { dropSymmetricGuesses } from './symmetry';

/** A rating is a guess, the most that it can find, the least total that it can have, and its usual total. */
export const RATING = 4;

/**
 * Rates the distinct guesses, given that no part can yield more than `cap` secrets. It leaves out those that tell
 * nothing, that cannot find `need` secrets, or whose total cannot be below `budget`. Returns how many are left.
 */
export function writeRatings(secrets: Span<i32>, size: i32, cap: i32, need: i32, budget: i32, out: Span<i32>): i32 {
  const mark = arenaTop;
  const mustWin = possibleOnly || cap == 0;
  const guesses = allocateSpan<i32>(codeCount);
  const count = dropSymmetricGuesses(secrets, size, mustWin ? secrets : allCodes, mustWin ? size : codeCount, guesses);
  const bounds = allocateSpan<i32>(size + 1);
  for (let part = 0; part < size; part++) bounds[part] = boundBySize(part, greatestReach(), ANY_ROWS);
  bounds[size] = budget;
  let kept = 0;
  for (let first = 0; first < count; first += BLOCK) {
    loadGuesses(guesses.from(first), count - first);
    countParts(secrets, size);
    for (let lane = 0; lane < min(BLOCK, count - first); lane++) {
      let wins = partSizes[winningAnswer * BLOCK + lane];
      let bound = size;
      let usual = 0;
      for (let answer = 0; answer < winningAnswer - 1; answer++) {
        const part = partSizes[answer * BLOCK + lane];
        wins += min(part, cap);
        bound += bounds[part];
        usual += usualTotals[part];
      }
      if (wins < need || bound >= budget) continue;
      const rating = out.from(RATING * kept++);
      rating[0] = guesses[first + lane];
      rating[1] = wins;
      rating[2] = bound;
      rating[3] = usual;
    }
  }
  releaseTo(mark);
  return kept;
}

/** Two guesses find one secret in each part of the first. */
function winsInTwo(part: Position, cap: i32, shortlist: Shortlist | null): i32 {
  if (part.size <= 2) return part.size;
  if (shortlist) return findMostParts(shortlist, part, min(cap, part.size));
  const guess = chooseByMeasure(part.secrets, part.size, Measure.Parts, 1);
  let answers: u64 = 0;
  let wins = 0;
  for (let i = 0; i < part.size; i++) {
    if (part.secrets[i] == guess) wins = 1;
    else answers |= (<u64>1) << answerTo(part.secrets[i], guess);
  }
  return <i32>popcnt(answers) + wins;
}

/**
 * Replaces each guess with the most secrets that it and two more can find; or, where that is below `need`, with any
 * number below `need`. No guess splits the set into more than `cap` parts.
 */
export function writeWinsInThree(whole: Position, cap: i32, need: i32, guesses: Span<i32>, count: i32): void {
  const mark = arenaTop;
  const size = whole.size;
  const shortlist = !possibleOnly && hasRoomForShortlist(size, codeCount) ? listAllGuesses(whole) : null;
  const part = changetype<Position>(allocate(offsetof<Position>()));
  const sizes = allocateSpan<i32>(winningAnswer + 1);
  const groups = allocateSpan<i32>((winningAnswer + 1) * size);
  for (let index = 0; index < count; index++) {
    sizes.clear(winningAnswer + 1);
    for (let i = 0; i < size; i++) {
      const answer = answerTo(whole.secrets[i], guesses[index]);
      groups[answer * size + sizes[answer]] = whole.secrets[i];
      sizes[answer]++;
    }
    let wins = 0;
    for (let answer = 0; answer <= winningAnswer; answer++) wins += min(sizes[answer], cap);
    for (let answer = winningAnswer - 1; answer >= 0 && wins >= need; answer--) {
      part.secrets = groups.from(answer * size);
      part.size = sizes[answer];
      wins -= min(part.size, cap) - winsInTwo(part, cap, shortlist);
    }
    guesses[index] = wins;
  }
  releaseTo(mark);
}
