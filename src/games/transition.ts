import { ok, type Result } from '../rules/result.ts';

/** What an accepted input leads to. Sounds, announcements and saves follow from the events. */
export interface Transition<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export function transition<State, const Events extends unknown[]>(
  state: State,
  ...events: Events
): Result<Transition<State, Events[number]>, never> {
  return ok({ state, events });
}

/** An input that is not of the game's `Input` type, such as `null`. Only a caller without types can send one. */
export interface BadInput {
  readonly code: 'bad-input';
}
