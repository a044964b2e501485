// This process's copy of one match, kept in step with the store and shown to its viewers. Call one function at a time.
import { MAX_IDLE_MS } from '../../games/match/absence.ts';
import { apply, deadlineOf, seatsOf } from '../../games/match/match.ts';
import { viewFor, type Viewer } from '../../games/match/view.ts';
import type { MatchStore } from '../stores/store.ts';
import { createAudience, type Audience } from './audience.ts';
import { record, replay, type History, type StoredEntry } from './history.ts';
import type { Leases } from './leases.ts';
import { MAX_ENTRIES } from './limits.ts';
import { createPresence, type Presence } from './presence.ts';
import { Refused } from './refusals.ts';

/** Between tries to end a round whose time is up, if the store cannot be written. */
const RETRY_MS = 1000;

/** What the matches of one process share. */
export interface Services {
  readonly store: MatchStore;
  readonly leases: Leases;
  readonly now: () => number;
}

export interface Replica {
  readonly presence: Presence;
  readonly audience: Audience;
  /** The match as it was last read, unless something may have been missed since. */
  cached(): History | null;
  doubt(this: void): void;
  /** Whether the store lacks news of who is here. Other processes believe the old news until it is written. */
  hasUnwrittenNote(): boolean;
  /** Reads what is new. Rejects if there is no such match. */
  catchUp(): Promise<History>;
  /** Stores the entry that `propose` makes of the newest history, if the rules allow it. Null is nothing to store. */
  submit(propose: (history: History) => StoredEntry | null): Promise<History>;
  /** Takes an entry that the store has announced. */
  hear(revision: number, text: string): Promise<unknown> | undefined;
  /** A view's JSON. Each is made once between two calls of `show`. */
  viewOf(viewer: Viewer): string;
  show(this: void): void;
}

/** `onDeadline` is called when a round's time is up. */
export function createReplica(id: string, { store, leases, now }: Services, onDeadline: () => void): Replica {
  let history: History | null = null;
  let isInDoubt = true;
  let alarm: NodeJS.Timeout | undefined;
  const views = new Map<Viewer, string>();
  const doubt = (): void => void (isInDoubt = true);
  let isNoteUnwritten = false;
  const presence = createPresence(leases, now, (key, note) => {
    store.writeNote(id, key, note).catch(() => (isInDoubt = isNoteUnwritten = true));
  });
  const audience = createAudience(presence, show);
  const hasExpired = ({ lastAt }: History): boolean => lastAt < now() - MAX_IDLE_MS;
  const cached = (): History | null => (isInDoubt || !history || hasExpired(history) ? null : history);

  function viewOf(viewer: Viewer): string {
    const surroundings = { now: now(), isOnline: presence.isOnline };
    const view = views.get(viewer) ?? JSON.stringify(viewFor(history!.state, viewer, surroundings));
    views.set(viewer, view);
    return view;
  }

  function show(): void {
    views.clear();
    clearTimeout(alarm);
    if (!history) return audience.dismiss();
    const { state } = history;
    const deadline = deadlineOf(state);
    if (deadline === null) return audience.show(viewOf);
    // The time left makes every view differ, and is no news by itself.
    audience.show(viewOf, [state.revision, ...seatsOf(state).filter(presence.isOnline)].join());
    // The deadline is in the match. This timer only makes sure that those who watch hear of it.
    if (!audience.isEmpty()) alarm = setTimeout(onDeadline, deadline > now() ? deadline - now() : RETRY_MS).unref();
  }

  async function read(): Promise<History | null> {
    if (isInDoubt) {
      isInDoubt = false;
      await store.watch(id);
      const notes = await store.readNotes(id);
      isNoteUnwritten = false;
      presence.reconcile(notes);
    }
    if (history) {
      // The last known entry is read again, in case the store has lost it in a power cut.
      const [known, ...added] = await store.read(id, history.state.revision);
      if (known === history.lastText) return replay(added, history);
      // Within one stream the revision never falls.
      audience.cutOff();
    }
    return replay(await store.read(id, 1));
  }

  async function catchUp(): Promise<History> {
    try {
      history = await read();
    } catch (error) {
      doubt();
      // Their next streams are refused, and so they learn why no more views come.
      if (error instanceof Refused && error.refusal.code === 'unreadable-match') audience.cutOff();
      throw error;
    }
    if (history && hasExpired(history)) history = null;
    show();
    if (!history) throw new Refused({ code: 'no-such-match' });
    return history;
  }

  async function submit(propose: (history: History) => StoredEntry | null): Promise<History> {
    let current = cached();
    for (;;) {
      const isFresh = current === null;
      const known = current ?? (await catchUp());
      current = null;
      const entry = propose(known);
      if (!entry) return known;
      const next = apply(known.state, entry);
      // A move may come here before the news of the one that it answers, so only a fresh copy refuses.
      if (!next.ok && !isFresh) continue;
      if (!next.ok) throw new Refused(next.error);
      const { revision } = next.value;
      if (revision > MAX_ENTRIES && entry.type !== 'deadline') {
        throw new Refused({ code: 'too-many-moves', limit: MAX_ENTRIES });
      }
      const text = JSON.stringify(entry);
      try {
        if (!(await store.append(id, revision, text))) continue;
      } catch (error) {
        doubt();
        throw error;
      }
      record(known, entry, text, next.value);
      show();
      return known;
    }
  }

  function hear(revision: number, text: string): Promise<unknown> | undefined {
    const known = cached();
    if (!known || revision > known.state.revision + 1) return catchUp();
    if (revision <= known.state.revision) return undefined;
    replay([text], known);
    return void show();
  }

  return {
    presence,
    audience,
    cached,
    doubt,
    hasUnwrittenNote: () => isNoteUnwritten,
    catchUp,
    submit,
    hear,
    viewOf,
    show,
  };
}
