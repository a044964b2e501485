// What every activity has in common. A front end turns keys into actions and draws the view, and decides nothing.
import type { Result } from '../rules/result.ts';

export interface Controller<View, Action, Event = never, Refusal = never> {
  /** Data, never sentences. */
  readonly view: () => View;
  /** A refused action makes no move (but for a `line`'s earlier words). It still sets `news` and cancels a question. */
  readonly send: (action: Action) => Result<readonly Event[], Refusal>;
  /** The listener is called after each action, and when slow work or a timer changes the view. Returns its remover. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** Tells an activity that it was shown or hidden, or that its save may have changed. */
export type VisibilityAction =
  /** Another tab or terminal may have saved something. */
  | { readonly type: 'refresh' }
  /** An activity starts in view. Out of view it runs no timer and no task, so this is also how it is closed. */
  | { readonly type: 'in-view'; readonly isInView: boolean };

/** True for an action that is not the player's own, and so leaves a question open. */
export const isVisibilityAction = ({ type }: { readonly type: string }): boolean =>
  type === 'refresh' || type === 'in-view';

/** The player's reply to the view's `confirmation`. Any other action of the player's counts as no. */
export type ReplyAction = { readonly type: 'confirm' } | { readonly type: 'cancel' };

/** What happened last. It is a new object each time, so that the same thing twice is announced twice. */
export type News<Event, Refusal> =
  /** The game was opened, dealt, or changed elsewhere. */
  | { readonly kind: 'opened' }
  | { readonly kind: 'played'; readonly events: readonly Event[] }
  /** `previous` holds the events that came just before, which a double press should not wipe from the screen. */
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly previous: readonly Event[] }
  /** Nothing to tell, as when a hint has the player's attention. */
  | { readonly kind: 'none' };

export function newsOf<Event, Refusal>(
  outcome: Result<readonly Event[], Refusal>,
  before: News<Event, Refusal>,
): News<Event, Refusal> {
  if (outcome.ok) return { kind: 'played', events: outcome.value };
  const previous = before.kind === 'played' ? before.events : before.kind === 'refused' ? before.previous : [];
  return { kind: 'refused', refusal: outcome.error, previous };
}

/** The outcome of an action that has no events. */
export const DONE: Result<readonly never[], never> = { ok: true, value: [] };

export interface Listeners {
  readonly subscribe: (listener: () => void) => () => void;
  readonly notify: () => void;
}

export function createListeners(): Listeners {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    notify: () => [...listeners].forEach((listener) => listener()),
  };
}

/** The view, once the activity waits for no slow work. For front ends that answer one line at a time. */
export function whenIdle<View extends { readonly isBusy: boolean }>({
  view,
  subscribe,
}: Pick<Controller<View, never>, 'view' | 'subscribe'>): Promise<View> {
  return new Promise((resolve) => {
    function check(): void {
      const shown = view();
      if (shown.isBusy) return;
      unsubscribe();
      resolve(shown);
    }
    const unsubscribe = subscribe(check);
    check();
  });
}
