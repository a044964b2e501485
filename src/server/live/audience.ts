// The streams that this process has open on one match.
import type { ServerResponse } from 'node:http';
import type { Viewer } from '../../games/match/view.ts';
import { MAX_SPECTATORS, MAX_STREAMS_FOR_SEAT } from './limits.ts';
import type { Presence } from './presence.ts';
import { Refused } from './refusals.ts';
import { openStream, type Stream } from './stream.ts';

export interface Audience {
  isEmpty(): boolean;
  size(this: void): number;
  add(viewer: Viewer, response: ServerResponse): void;
  /** `viewOf` is asked once for each viewer, however many streams they have. */
  show(viewOf: (viewer: Viewer) => string, gist?: string): void;
  tick(): void;
  /** Ends every stream, so that its client opens another. */
  cutOff(): void;
  /** The same, without noting the seats as gone: the match is no more, or this process's lease is about to end. */
  dismiss(this: void): void;
}

/** `onLeave` is called when a seat's last stream here has closed. */
export function createAudience(presence: Presence, onLeave: () => void): Audience {
  const streams = new Map<Viewer, Stream[]>();
  const all = (): Stream[] => [...streams.values()].flat();
  const cutOff = (): void => all().forEach((stream) => stream.end());

  function remove(viewer: Viewer, stream: Stream): void {
    if (!streams.get(viewer)?.includes(stream)) return;
    const rest = streams.get(viewer)!.filter((other) => other !== stream);
    if (rest.length > 0) return void streams.set(viewer, rest);
    streams.delete(viewer);
    if (viewer === 'spectator') return;
    presence.setOnline(viewer, false);
    onLeave();
  }

  return {
    isEmpty: () => streams.size === 0,
    size: () => all().length,
    add(viewer, response) {
      const own = streams.get(viewer) ?? [];
      if (viewer === 'spectator') {
        if (own.length >= MAX_SPECTATORS) throw new Refused({ code: 'too-many-streams', limit: MAX_SPECTATORS });
      } else {
        if (own.length >= MAX_STREAMS_FOR_SEAT) own.shift()!.end();
        presence.setOnline(viewer, true);
      }
      const stream = openStream(response, () => remove(viewer, stream));
      streams.set(viewer, [...own, stream]);
    },
    show(viewOf, gist) {
      for (const [viewer, own] of streams) {
        const view = viewOf(viewer);
        for (const stream of own) stream.send(view, gist);
      }
    },
    tick() {
      for (const own of streams.values()) for (const stream of own) stream.tick();
    },
    cutOff,
    dismiss() {
      cutOff();
      streams.clear();
    },
  };
}
