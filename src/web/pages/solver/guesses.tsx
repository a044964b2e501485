import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Code } from '../../../rules/code.ts';
import { explainFailure } from '../../../text/failures.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import * as app from '../../../text/messages/app.ts';
import { describeProof, describeWeighed, titleRanking } from '../../../text/page/analysis.ts';
import { Announced } from '../../ui/announced.tsx';
import type { SolverProps } from './board-setup.tsx';
import { Guess, scaleOf, type Choices } from './guess.tsx';

/** The player's own guess, if there is one, and the ranking. One guess at a time is open: at first, the topmost. */
export function Guesses({ view, submit, ...choices }: SolverProps & Choices): VNode {
  const { own, weighed, ranking, failure } = view;
  const ranked = ranking?.ranking ?? [];
  const [choice, setChoice] = useState<{ open: Code | null; beside: Code | null }>();
  const open = choice?.beside === own ? choice.open : own ? 'own' : ranked[0]?.guess;
  const scale = scaleOf([...ranked, ...(weighed ? [weighed] : [])]);
  const opening = (name: Code): { isOpen: boolean; onToggle: () => void } => ({
    isOpen: open === name,
    onToggle: () => setChoice({ open: open === name ? null : name, beside: own }),
  });

  return (
    <div class="guesses stack-of-fields">
      {own && !failure && (
        <section class="card own-guess">
          <h2>{messages.yourGuess()}</h2>
          <p aria-live="polite">
            <Announced id={describeWeighed(view)} />
          </p>
          {weighed && <Guess entry={weighed} scale={scale} {...opening('own')} {...choices} />}
        </section>
      )}
      <section class="card ranking">
        <header>
          <h2>{titleRanking(view)}</h2>
          {ranking && <small aria-hidden="true">{messages.meanHeading()}</small>}
        </header>
        <ol>
          {ranked.map((entry, place) => (
            <li key={entry.guess}>
              <Guess entry={entry} above={ranked[place - 1]} scale={scale} {...opening(entry.guess)} {...choices} />
            </li>
          ))}
        </ol>
        <p class={failure ? 'complaint' : 'note'}>{failure ? explainFailure(failure) : describeProof(view)}</p>
        {failure && (
          <button class="button" onClick={() => submit({ type: 'retry' })}>
            {app.tryAgain()}
          </button>
        )}
      </section>
    </div>
  );
}
