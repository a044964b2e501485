import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dailyDate, dailyOpening } from '../../../play/daily.ts';
import { readLog } from '../../../play/game-log.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { statisticsOf } from '../../../records/statistics.ts';
import { shareDailyResult } from '../../../text/sharing.ts';
import { count } from '../../../text/format.ts';
import { platform } from '../../platform/platform.ts';
import { ClassicGame } from '../classic/classic-game.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Copyable } from '../../ui/share.tsx';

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
          <Copyable kind="result" text={shareDailyResult(logged, streak ?? 0)} />
          <p class="note">It shows your marks and no colors, so it spoils nothing. A new puzzle comes at midnight.</p>
        </Dialog>
      )}
    </>
  );
}

/** The day is the player's own, so an address cannot name another. */
export function DailyPage(): VNode {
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
