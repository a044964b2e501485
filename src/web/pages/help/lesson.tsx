import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_NOTATION } from '../../../rules/notation.ts';
import { score, type Answer } from '../../../rules/score.ts';
import { sentences } from '../../../text/format.ts';
import { playClassic } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/help.ts';
import { ShownAs } from '../../platform/settings.ts';
import { Announced } from '../../ui/announced.tsx';
import { MarksField, NO_MARKS } from '../../ui/marks-field.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { RichText } from '../../ui/rich-text.tsx';

const STEPS = [
  {
    secret: '3456',
    guess: '3121',
    tip: messages.blackTip,
    why: messages.blackWhy,
  },
  {
    secret: '3456',
    guess: '4312',
    tip: messages.whiteTip,
    why: messages.whiteWhy,
  },
  {
    secret: '2345',
    guess: '4362',
    tip: messages.bothTip,
    why: messages.bothWhy,
  },
  {
    secret: '1163',
    guess: '6465',
    tip: messages.pairingTip,
    why: messages.pairingWhy,
  },
  {
    secret: '4453',
    guess: '3444',
    tip: messages.repeatsTip,
    why: messages.repeatsWhy,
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
    const isRight = chosen.black === truth.black && chosen.white === truth.white;
    if (verdict !== 'right') return setVerdict(isRight ? 'right' : 'wrong');
    setIndex(isLast ? 0 : index + 1);
    setChosen(NO_MARKS);
    setVerdict(null);
  }

  function choose(marks: Answer): void {
    setChosen(marks);
    setVerdict(null);
  }

  const feedback = {
    right: sentences(messages.rightMarks(truth), why(), isLast && messages.lessonDone()),
    wrong: sentences(messages.wrongMarks(chosen), why(), messages.tryAgain()),
  };

  return (
    <form class="card lesson" aria-labelledby="lesson-title" onSubmit={submit}>
      <h2 id="lesson-title">
        <RichText text={messages.lessonTitle({ step: index + 1, steps: STEPS.length })} />
      </h2>
      {/* Its words name the standard colors and marks. */}
      <ShownAs value={DEFAULT_NOTATION}>
        <div class="lesson-board">
          <span>{messages.lessonCode()}</span> <Pegs code={secret} />
          <span>{messages.lessonGuess()}</span> <Pegs code={guess} />
        </div>
        <MarksField pegs={secret.length} marks={chosen} onChange={choose} />
      </ShownAs>
      {/* The first tip is no news to someone who has just opened Help. */}
      <p class={`lesson-feedback ${verdict ?? ''}`} role="status" aria-live={verdict || index > 0 ? 'polite' : 'off'}>
        <Announced id={verdict ? feedback[verdict] : tip()} />
      </p>
      <p class="actions">
        <button class="button primary">
          {verdict !== 'right' ? messages.check() : isLast ? messages.startOver() : messages.next()}
        </button>
        {isLast && verdict === 'right' && (
          <a class="button" href="#/classic">
            {playClassic()}
          </a>
        )}
      </p>
    </form>
  );
}
