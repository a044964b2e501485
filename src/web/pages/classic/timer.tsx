import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDuration } from '../../../text/format.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import * as game from '../../../text/messages/game-page.ts';
import { Icon } from '../../ui/icon.tsx';

const TICK_MS = 250;

export function Timer({ read, isHelped }: { read: () => number; isHelped: boolean }): VNode {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const interval = setInterval(() => setSeconds(Math.floor(read() / 1000)), TICK_MS);
    return () => clearInterval(interval);
  }, []);
  return (
    <p class="timer">
      <Icon name="clock" />
      {/* As the timer's name, this would be read in place of the time. */}
      <span class="visually-hidden">{messages.time()} </span>
      <span role="timer">{formatDuration(read())}</span>
      {isHelped && <small> {game.helped()}</small>}
    </p>
  );
}
