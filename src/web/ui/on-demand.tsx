import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as messages from '../../text/messages/app.ts';
import { Dialog } from './dialog.tsx';

/** A component that is fetched when it is first drawn. Until then nothing shows, and if it cannot be had, `Failed`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType<Props> = () => null,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [Shown, show] = useState(() => Loaded);
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => show(() => (Loaded = component)),
        () => show(() => Failed),
      );
    }, []);
    return Shown ? <Shown {...props} /> : null;
  };
}

interface DialogProps {
  onClose: () => void;
}

/** A browser may remember that a script failed until the page is reloaded. */
function FailedDialog({ onClose }: DialogProps): VNode {
  return (
    <Dialog title={messages.failedPageTitle()} onClose={onClose}>
      <p>{messages.failedPage()}</p>
      <button class="button primary" onClick={() => location.reload()}>
        {messages.tryAgain()}
      </button>
    </Dialog>
  );
}

export const dialogOnDemand = <Props extends DialogProps>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> => onDemand<Props>(load, FailedDialog);
