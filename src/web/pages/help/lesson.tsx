import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { score, type Answer } from '../../../rules/score.ts';
import { describeAnswer } from '../../../text/format.ts';
import { MarksField, NO_MARKS } from '../../ui/marks-field.tsx';
import { Pegs } from '../../ui/peg.tsx';

const STEPS = [
  {
    secret: '3456',
    guess: '3121',
    tip: 'A peg of the right color in the right place earns a black mark.',
    why: 'Red is first in both rows. No other color of the guess is in the code.',
  },
  {
    secret: '3456',
    guess: '4312',
    tip: 'A peg of the right color in the wrong place earns a white mark.',
    why: 'Blue and red are both in the code, but they have changed places.',
  },
  {
    secret: '2345',
    guess: '4362',
    tip: 'Count the black marks first, then the white ones.',
    why: 'Red is in its place. Blue and white are in the code, elsewhere. Green is not in it.',
  },
  {
    secret: '1163',
    guess: '6465',
    tip: 'Each peg of the code pairs with one peg of the guess at most, and black goes first.',
    why: 'The code has one green, and the green in third place pairs with it. None is left for the other green.',
  },
  {
    secret: '4453',
    guess: '3444',
    tip: 'Colors can repeat in both rows. Pair them off one by one.',
    why: 'The second blue is in its place. One more blue pairs with the first blue of the code, and red is elsewhere.',
  },
];

export function Lesson(): VNode {
  const [index, setIndex] = useState(0);
  const [chosen, setChosen] = useState(NO_MARKS);
  const [verdict, setVerdict] = useState<'right' | 'wrong' | null>(null);
  const { secret, guess, tip, why } = STEPS[index]!;
  const truth = score(secret, guess);
  const isLast = index === STEPS.length - 1;

  function submit(event: Event): void {
    event.preventDefault();
    if (verdict !== 'right') return setVerdict(describeAnswer(chosen) === describeAnswer(truth) ? 'right' : 'wrong');
    setIndex(isLast ? 0 : index + 1);
    setChosen(NO_MARKS);
    setVerdict(null);
  }

  function choose(marks: Answer): void {
    setChosen(marks);
    setVerdict(null);
  }

  const feedback = {
    right: `Yes: ${describeAnswer(truth)}. ${why}${isLast ? ' That was the last one. You are ready!' : ''}`,
    wrong: `Not ${describeAnswer(chosen)}. ${why} Try again.`,
  };

  return (
    <form class="card lesson" aria-labelledby="lesson-title" onSubmit={submit}>
      <h2 id="lesson-title">
        Try it: mark the guess{' '}
        <small>
          {index + 1} of {STEPS.length}
        </small>
      </h2>
      <div class="lesson-board">
        <span>Code</span> <Pegs code={secret} />
        <span>Guess</span> <Pegs code={guess} />
      </div>
      <MarksField pegs={secret.length} marks={chosen} onChange={choose} />
      <p class={`lesson-feedback ${verdict ?? ''}`} role="status">
        {verdict ? feedback[verdict] : tip}
      </p>
      <p class="actions">
        <button class="button primary">{verdict !== 'right' ? 'Check' : isLast ? 'Start over' : 'Next'}</button>
        {isLast && verdict === 'right' && (
          <a class="button" href="#/classic">
            Play Classic
          </a>
        )}
      </p>
    </form>
  );
}
