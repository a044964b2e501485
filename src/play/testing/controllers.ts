import { fail } from '../../rules/result.ts';
import { whenIdle } from '../controller.ts';

/** Sends the actions in turn, waiting for the slow work of each, and returns the last view. */
export async function act(controller, ...actions) {
  for (const action of actions) {
    await whenIdle(controller);
    controller.send(typeof action === 'string' ? { type: action } : action);
  }
  return whenIdle(controller);
}

export const guesses = (...codes) => codes.map((code) => ({ type: 'move', input: { type: 'guess', code } }));

export const OUT_OF_VIEW = { type: 'in-view', isInView: false };
export const IN_VIEW = { type: 'in-view', isInView: true };

/** Makes every task fail in this way. Returns the function that mends them. */
export function breakTasks(platform, failure) {
  const { runTask } = platform;
  let isBroken = true;
  platform.runTask = async (...task) => (isBroken ? fail(failure) : runTask(...task));
  return () => (isBroken = false);
}
