import type { VNode } from 'preact';
import { splitOf, type Part, type Split } from '../../../coach/ranking/split.ts';
import type { RankedGuess } from '../../../coach/types.ts';
import type { Code } from '../../../rules/code.ts';
import { listMarks } from '../../../rules/marks.ts';
import type { Answer } from '../../../rules/score.ts';
import { formatNumber, sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import { describeMean, nameGuess, namePart, repeatsEstimate } from '../../../text/page/analysis.ts';
import { useNotation } from '../../platform/settings.ts';
import { Marks, MarkSign, Pegs } from '../../ui/peg.tsx';
import './guess.css';

/** What the charts of several guesses have in common, so that they can be compared. */
export interface Scale {
  readonly columns: number;
  readonly tallest: number;
}

export function scaleOf(guesses: readonly RankedGuess[]): Scale {
  const splits = guesses.map((guess) => splitOf(guess));
  return {
    columns: Math.max(...splits.map(({ parts }) => parts.length)),
    tallest: Math.max(...splits.map(({ largest }) => largest)),
  };
}

/** A column for each answer, the tallest first: the lower and wider the chart, the more the guess tells. */
function Chart({ split, scale }: { split: Split; scale: Scale }): VNode {
  const heights = split.parts.map(({ codes }) => Math.max(0.05, codes / scale.tallest)).sort((a, b) => b - a);
  return (
    <svg
      class="split-chart"
      viewBox={`0 0 ${Math.max(6, scale.columns)} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {heights.map((height, column) => (
        <rect key={column} x={column} y={1 - height} width={0.76} height={height} />
      ))}
    </svg>
  );
}

export interface Choices {
  readonly onAnswer: (guess: Code, answer: Answer) => void;
  /** For marks that are not on offer. */
  readonly onMark: (guess: Code) => void;
}

function Answers({ entry, split, onAnswer, onMark }: Choices & { entry: RankedGuess; split: Split }): VNode {
  const notation = useNotation();
  const { guess, partsExact } = entry;
  const sizeOf = ({ answer, codes }: Part): string =>
    answer.black === guess.length
      ? messages.win()
      : messages.partSize({ exact: partsExact, codes: formatNumber(codes) });
  const caveat = sentences(
    !partsExact && messages.partsSampled(),
    split.leftOut > 0 && messages.partsLeftOut({ parts: split.leftOut }),
  );
  const widest = Math.max(...split.parts.map((part) => sizeOf(part).length));
  return (
    <div class="answers" style={{ '--figures': widest, '--signs': split.parts[0]!.answer.marks?.length ?? 0 }}>
      <p class="note">{messages.whichMarks()}</p>
      <ul>
        {split.parts.map((part) => (
          <li key={JSON.stringify(part.answer)}>
            <button
              class="button"
              style={{ '--share': part.codes / split.largest }}
              aria-label={namePart(part, entry, notation)}
              onClick={() => onAnswer(guess, part.answer)}
            >
              {part.answer.marks ? (
                <span class="signs">
                  {listMarks(part.answer.marks).map((mark, place) => (
                    <MarkSign key={place} mark={mark} />
                  ))}
                </span>
              ) : (
                <Marks {...part.answer} />
              )}
              <span class="part-size">{sizeOf(part)}</span>
            </button>
          </li>
        ))}
        <li>
          <button class="button other-marks" onClick={() => onMark(guess)}>
            {messages.otherMarks()}
          </button>
        </li>
      </ul>
      {caveat && <p class="note">{caveat}</p>}
    </div>
  );
}

interface Props extends Choices {
  readonly entry: RankedGuess;
  /** The guess that is ranked just before it. */
  readonly above?: RankedGuess;
  readonly scale: Scale;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

/** A guess with its chart and its mean. It opens to its answers, any of which leads on. */
export function Guess({ entry, above, scale, isOpen, onToggle, ...choices }: Props): VNode {
  const split = splitOf(entry);
  return (
    <div class="ranked-guess" style={{ '--pegs': entry.guess.length }}>
      <button class="guess-line" aria-expanded={isOpen} aria-label={nameGuess(entry, useNotation())} onClick={onToggle}>
        <span class="tray">
          <Pegs code={entry.guess} />
        </span>
        <Chart split={split} scale={scale} />
        <span class="guess-mean">
          {repeatsEstimate(entry, above) ? <small class="as-good">{messages.asGood()}</small> : describeMean(entry)}{' '}
          {entry.possible && <small>{messages.couldWin()}</small>}
        </span>
      </button>
      {isOpen && <Answers entry={entry} split={split} {...choices} />}
    </div>
  );
}
