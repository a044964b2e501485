// All of the ending that a game's first load holds.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { appValue } from '../../platform/app-value.ts';
import type { EndingProps } from './ending.tsx';

const loaded = appValue<typeof import('./ending.tsx') | null>(null);

function fetchEnding(): void {
  import('./ending.tsx').then(
    (module) => (loaded.value = module),
    () => {},
  );
}

/** Fetches the ending once a game is under way, so that it is there when the game ends. */
export function useEndingAhead(isUnderWay: boolean): void {
  useEffect(() => void (isUnderWay && fetchEnding()), [isUnderWay]);
}

/** Fills the box that it is given. Until it has loaded, and if it never does, the way on is there alone. */
export function LazyEnding(props: EndingProps): VNode {
  const module = loaded.value;
  useEndingAhead(!module);
  if (module) return <module.Ending key={props.logged.id} {...props} />;
  return <div class="actions">{props.children}</div>;
}
