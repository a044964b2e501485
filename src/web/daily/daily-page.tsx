import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dailyDate, dailyOpening } from '../../play/daily.ts';
import { readLog } from '../../play/game-log.ts';
import type { LoggedGame } from '../../records/log.ts';
import { statisticsOf } from '../../records/statistics.ts';
import { shareDailyResult } from '../../text/sharing.ts';
import { count } from '../../text/words.ts';
import { platform } from '../browser/platform.ts';
import { ClassicGame } from '../classic/classic-game.tsx';
import type { PageProps } from '../shell/address.ts';
import { Problem } from '../shell/problem.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Copyable } from '../ui/share.tsx';

const CALENDAR_CHECK_MS = 5000;

/** Follows the calendar past midnight. */
function useToday(): string {
  const [today, setToday] = useState(() => platform.today());
  useEffect(() => {
    const interval = setInterval(() => setToday(platform.today()), CALENDAR_CHECK_MS);
    return () => clearInterval(interval);
  }, []);
  return today;
}

function DailyResult({ logged, onToday }: { logged: LoggedGame; onToday: () => void }): VNode {
  const [streak, setStreak] = useState<number | null>(null);
  const [isSharing, setIsSharing] = useState(false);
  const isOld = useToday() !== logged.date;

  useEffect(() => {
    void readLog(platform).then((log) => {
      // The game itself is added in case it could not be logged.
      const days = [...log.filter(({ date = '~' }) => date <= logged.date!), logged];
      setStreak(statisticsOf(days, logged.date!)[0]?.streak ?? 0);
    });
  }, [logged.id]);

  return (
    <>
      <p>Streak: {streak === null ? '…' : count(streak, 'day')}</p>
      <button class="button" onClick={() => setIsSharing(true)}>
        Share
      </button>
      {isOld && (
        <button class="button" onClick={onToday}>
          Today's puzzle
        </button>
      )}
      {isSharing && (
        <Dialog title="Share your result" onClose={() => setIsSharing(false)}>
          <Copyable label="Result" text={shareDailyResult(logged, streak ?? 0)} />
          <p class="note">It shows your marks and no colors, so it spoils nothing. A new puzzle comes at midnight.</p>
        </Dialog>
      )}
    </>
  );
}

function DailyGame(): VNode {
  const [date, setDate] = useState(() => dailyDate(platform));
  return (
    <ClassicGame
      key={date}
      title={`Daily ${date}`}
      {...dailyOpening(date)}
      after={(logged) => <DailyResult logged={logged} onToday={() => setDate(platform.today())} />}
    />
  );
}

export function DailyPage({ address }: PageProps): VNode {
  if (address.options.size === 0) return <DailyGame />;
  return (
    <Problem title="That address is not a game" message="The daily puzzle takes no options: your calendar picks it.">
      <a class="button primary" href="#/daily">
        Play today's puzzle
      </a>
    </Problem>
  );
}
