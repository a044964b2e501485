import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readLog } from '../../../play/game-log.ts';
import { statisticsOf, type Statistics } from '../../../records/statistics.ts';
import { listFigures, nameKind } from '../../../text/statistics.ts';
import { count, countGuesses } from '../../../text/format.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { BackToGame } from '../../ui/back-to-game.tsx';
import { Frame } from '../../ui/frame.tsx';
import '../../ui/forms.css';
import { PastGames } from './past-games.tsx';
import { Skill } from './skill.tsx';
import './stats.css';
import { Transfer } from './transfer.tsx';

function Histogram({ counts }: { counts: readonly number[] }): VNode {
  const most = Math.max(1, ...counts);
  const wins = counts.flatMap((n, index) => (n > 0 ? `${count(n, 'win')} in ${countGuesses(index + 1)}` : []));
  return (
    <>
      <h2>Wins by number of guesses</h2>
      <div class="histogram" role="img" aria-label={wins.join(', ')}>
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

function Figures({ all }: { all: readonly Statistics[] }): VNode {
  const [key, setKey] = useState('');
  const shown = all.find((statistics) => statistics.key === key) ?? all[0];
  if (!shown) {
    return (
      <section class="card stack-of-fields">
        <p>No game has been finished here yet. Play one, and your figures will appear.</p>
        <p class="actions">
          <a class="button primary" href="#/classic">
            Play Classic
          </a>
        </p>
      </section>
    );
  }
  return (
    <>
      <section class="card stack-of-fields" aria-label="Figures">
        <label class="field">
          Game
          <select value={shown.key} onChange={(event) => setKey(event.currentTarget.value)}>
            {all.map(({ key, games }) => (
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
        <p class="note">Games with hints, or with a chosen code or seed, count as played but set no records.</p>
      </section>
      <Skill statistics={shown} />
      <PastGames key={shown.key} games={shown.games} />
    </>
  );
}

export function StatsPage({ address }: PageProps): VNode {
  const [all, setAll] = useState<Statistics[] | null>(null);
  const load = async (): Promise<void> => setAll(statisticsOf(await readLog(platform), platform.today()));
  useEffect(() => void load(), []);
  return (
    <Frame title="Statistics" kind="sheet">
      <BackToGame wayBack={address.wayBack} />
      {all ? <Figures all={all} /> : <p class="card">Reading your games.</p>}
      <Transfer onImported={load} />
    </Frame>
  );
}
