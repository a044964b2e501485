// Checks puzzles and their steps by trying every code. It shares no code with the game, not even the scoring.
const SYMBOLS = '1234567890';

function countIn(code, symbol) {
  let count = 0;
  for (let place = 0; place < code.length; place++) if (code[place] === symbol) count++;
  return count;
}

const codesByBoard = new Map();

function codesOf({ pegs, colors, repeats }) {
  const key = [pegs, colors, repeats].join();
  if (!codesByBoard.has(key)) {
    let codes = [''];
    for (let peg = 0; peg < pegs; peg++)
      codes = codes.flatMap((code) => [...SYMBOLS.slice(0, colors)].map((symbol) => code + symbol));
    codesByBoard.set(key, repeats ? codes : codes.filter((code) => new Set(code).size === pegs));
  }
  return codesByBoard.get(key);
}

function fits(code, { guess, black, white }) {
  let [blacks, marks] = [0, 0];
  for (let place = 0; place < code.length; place++) if (code[place] === guess[place]) blacks++;
  if (blacks !== black) return false;
  for (const symbol of new Set(guess)) marks += Math.min(countIn(code, symbol), countIn(guess, symbol));
  return marks === black + white;
}

const agrees = (code, { places, counts }) =>
  places.every((open, place) => open.includes(code[place])) &&
  Object.keys(counts).every(
    (symbol) => countIn(code, symbol) >= counts[symbol][0] && countIn(code, symbol) <= counts[symbol][1],
  );

/** The steps, from 1, that rule out a code which fits what was known before them, and their own clues. */
export function findUnsoundSteps({ board, clues }, steps) {
  let codes = codesOf(board);
  return steps.flatMap((step, index) => {
    const dropped = codes.filter((code) => !agrees(code, step));
    codes = codes.filter((code) => agrees(code, step));
    const isSound = dropped.every((code) => step.clues.some(({ number }) => !fits(code, clues[number - 1])));
    return isSound && step.clues.length <= 3 ? [] : [index + 1];
  });
}

export function findFaults(puzzle, { steps }) {
  const { board, clues, secret } = puzzle;
  const brokenBy = codesOf(board).map((code) => ({ code, broken: clues.filter((clue) => !fits(code, clue)) }));
  const answers = brokenBy.filter(({ broken }) => broken.length === 0).map(({ code }) => code);
  const isNeeded = (clue) => brokenBy.some(({ broken }) => broken.length === 1 && broken[0] === clue);
  return [
    ...(answers.join() === secret ? [] : [`the answers are ${answers}`]),
    ...(steps.at(-1).places.join('') === secret ? [] : ['the steps do not reach the secret']),
    ...clues.flatMap((clue, index) => (isNeeded(clue) && clue.guess !== secret ? [] : [`clue ${index + 1} is spare`])),
    ...findUnsoundSteps(puzzle, steps).map((step) => `step ${step} is unsound`),
  ];
}
