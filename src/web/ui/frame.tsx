import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as messages from '../../text/messages/app.ts';
import { Icon } from './icon.tsx';
import './frame.css';
import { dialogOnDemand } from './on-demand.tsx';

const SettingsDialog = dialogOnDemand(async () => (await import('./settings-dialog.tsx')).SettingsDialog);

/**
 * Chromium does not report that a bare div was replaced, and Orca then goes on searching the page that is gone. In
 * Firefox a role has the opposite effect: Orca misses the new page's heading.
 */
const ROLE = navigator.userAgent.includes('Chrome') ? 'group' : undefined;

interface Props {
  title: string;
  /** A second, smaller line. */
  subtitle?: string | false;
  /** A game fills the window; a sheet scrolls. */
  kind: 'game' | 'sheet' | 'home';
  /** A class for the page's own layout. */
  name?: string;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** What every page has: a title, a bar with Home, Help and Settings, and the main area. */
export function Frame({ title, subtitle, kind, name = '', controls, children }: Props): VNode {
  const [isSetting, setIsSetting] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    document.title = kind === 'home' ? title : messages.windowTitle({ page: title });
    // Tells a screen reader that the page has changed.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);

  return (
    <div role={ROLE} class={`frame ${kind} ${name} ${controls ? 'has-controls' : ''}`}>
      <header class="bar">
        {kind !== 'home' && (
          <a class="button quiet icon" href="#/" aria-label={messages.home()} title={messages.home()}>
            <Icon name="home" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
          {subtitle && <small>{subtitle}</small>}
        </h1>
        {controls}
        <a class="button quiet icon" href="#/help" aria-label={messages.help()} title={messages.help()}>
          <Icon name="help" />
        </a>
        <button
          class="button quiet icon"
          aria-label={messages.settings()}
          title={messages.settings()}
          onClick={() => setIsSetting(true)}
        >
          <Icon name="settings" />
        </button>
      </header>
      <main>{children}</main>
      {isSetting && <SettingsDialog onClose={() => setIsSetting(false)} />}
    </div>
  );
}
