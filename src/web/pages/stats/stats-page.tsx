import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { openStatistics, type StatisticsController, type StatisticsView } from '../../../play/statistics.ts';
import * as app from '../../../text/messages/app.ts';
import * as puzzleMessages from '../../../text/messages/puzzle-statistics.ts';
import * as messages from '../../../text/messages/stats-page.ts';
import { describePuzzleFigures } from '../../../text/puzzle-statistics.ts';
import { listFigures, listWins, nameKind } from '../../../text/statistics.ts';
import type { PageProps } from '../../platform/address.ts';
import { UNSETTLED } from '../../platform/log.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { BackToGame } from '../../ui/back-to-game.tsx';
import { Frame } from '../../ui/frame.tsx';
import '../../ui/forms.css';
import { Accuracy } from './accuracy.tsx';
import { PastGames } from './past-games.tsx';
import './stats.css';
import { Transfer } from './transfer.tsx';

function Histogram({ counts }: { counts: readonly number[] }): VNode {
  const most = Math.max(1, ...counts);
  return (
    <>
      <h2>{messages.histogram()}</h2>
      <div class="histogram" role="img" aria-label={listWins(counts)}>
        {counts.map((n, index) => (
          <div key={index}>
            <small>{n || ''}</small>
            <span class="column" style={{ height: `${(6 * n) / most}rem` }} />
            <b>{index + 1}</b>
          </div>
        ))}
      </div>
    </>
  );
}

function Figures({ view, send }: { view: StatisticsView; send: StatisticsController['send'] }): VNode | null {
  const { status, kinds, shown } = view;
  if (status === 'reading') return <p class="card">{messages.reading()}</p>;
  if (!shown && (status === 'unavailable' || view.puzzles.length > 0)) return null;
  if (!shown) {
    return (
      <section class="card stack-of-fields">
        <p>{messages.noGames()}</p>
        <p class="actions">
          <a class="button primary" href="#/classic">
            {app.playClassic()}
          </a>
        </p>
      </section>
    );
  }
  return (
    <>
      <section class="card stack-of-fields" aria-label={messages.figures()}>
        <label class="field">
          {messages.game()}
          <select value={shown.key} onChange={(event) => send({ type: 'show', key: event.currentTarget.value })}>
            {kinds.map(({ key, games }) => (
              <option key={key} value={key}>
                {nameKind(games[0]!)}
              </option>
            ))}
          </select>
        </label>
        <dl class="figures">
          {listFigures(shown).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {shown.histogram.some(Boolean) && <Histogram counts={shown.histogram} />}
        <p class="note">{messages.recordsNote()}</p>
      </section>
      <Accuracy view={view} />
      <PastGames key={shown.key} games={shown.games} grades={view.grades} />
    </>
  );
}

function Puzzles({ view: { puzzles } }: { view: StatisticsView }): VNode | null {
  if (puzzles.length === 0) return null;
  return (
    <section class="card stack-of-fields">
      <h2>{puzzleMessages.title()}</h2>
      {puzzles.map((figures) => (
        <p key={figures.grade}>{describePuzzleFigures(figures)}</p>
      ))}
      <p class="note">{puzzleMessages.flawlessMeans()}</p>
    </section>
  );
}

/**
 * Calls back when another tab may have added to the history. A game that ends passes through localStorage, which tells
 * every tab; an import does not, so coming back to this tab counts too. Moves are left out: the log may be long.
 */
function useOtherTabs(onChange: () => void): void {
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('storage', ({ key, newValue }) => key?.startsWith(UNSETTLED) && newValue && onChange(), stop);
    document.addEventListener('visibilitychange', () => document.hidden || onChange(), stop);
    return () => stop.abort();
  }, []);
}

export function StatsPage({ address }: PageProps): VNode {
  const controller = useController(() => openStatistics(platform), { followsSaves: false });
  const refresh = (): void => void controller.send({ type: 'refresh' });
  useOtherTabs(refresh);
  return (
    <Frame title={app.statistics()} kind="sheet">
      <BackToGame wayBack={address.wayBack} />
      {controller.view().status === 'unavailable' && (
        <section class="card stack-of-fields">
          <p role="alert">{messages.unavailable()}</p>
          <p class="actions">
            <button class="button primary" onClick={refresh}>
              {app.tryAgain()}
            </button>
          </p>
        </section>
      )}
      <Figures view={controller.view()} send={controller.send} />
      <Puzzles view={controller.view()} />
      <Transfer onImported={refresh} />
    </Frame>
  );
}
