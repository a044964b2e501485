// Ties a controller to the page for as long as a component is on it.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { VisibilityAction } from '../../play/controller.ts';
import { watchSaves } from './platform.ts';

interface Activity {
  readonly send: (action: VisibilityAction) => unknown;
  readonly subscribe: (listener: () => void) => () => void;
}

/** Opens it once, redraws at each change, and tells it when the tab is hidden or another tab saves something. */
export function useController<Controller extends Activity>(
  open: () => Controller,
  { followsSaves = true } = {},
): Controller {
  const controller = useMemo(open, []);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const followVisibility = (): unknown => controller.send({ type: 'in-view', isInView: !document.hidden });
    const stop = new AbortController();
    const unsubscribe = controller.subscribe(() => redraw({}));
    if (document.hidden) followVisibility();
    document.addEventListener('visibilitychange', followVisibility, stop);
    if (followsSaves) watchSaves(() => controller.send({ type: 'refresh' }), stop.signal);
    return () => {
      stop.abort();
      unsubscribe();
      controller.send({ type: 'in-view', isInView: false });
    };
  }, []);
  return controller;
}

/**
 * What `tell` makes of the latest news. It is called once for each, and within the press that caused it, which is
 * when a browser allows a sound.
 */
export function useNews<View extends { readonly news: object }, Message>(
  { view, subscribe }: { readonly view: () => View; readonly subscribe: Activity['subscribe'] },
  tell: (view: View) => Message,
): [Message, (message: Message) => void] {
  const [message, setMessage] = useState(() => tell(view()));
  useLayoutEffect(() => {
    let told = view().news;
    return subscribe(() => {
      const shown = view();
      if (shown.news !== told) setMessage(tell(shown));
      told = shown.news;
    });
  }, []);
  return [message, setMessage];
}
