import type { VNode } from 'preact';
import type { Settings } from '../../records/settings.ts';
import * as app from '../../text/messages/app.ts';
import * as messages from '../../text/messages/settings.ts';
import { changeSettings, settings } from '../platform/settings.ts';
import { Dialog } from './dialog.tsx';
import { Segments, Toggle } from './choices.tsx';

const THEMES: Settings['theme'][] = ['system', 'light', 'dark'];

const SWITCHES = [
  ['sound', messages.sound, messages.soundDetail],
  ['quickFill', app.quickFill, messages.quickFillDetail],
  ['maskSecret', messages.maskSecret, messages.maskSecretDetail],
  ['stellaKeys', messages.stellaKeys, messages.stellaKeysDetail],
] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={app.settings()} onClose={onClose}>
      <Segments
        legend={messages.theme()}
        values={THEMES}
        chosen={settings.value.theme}
        nameOf={(theme) => messages.themeName({ theme })}
        onChange={(theme) => changeSettings({ theme })}
      />
      {SWITCHES.map(([name, label, detail]) => (
        <Toggle
          key={name}
          label={label()}
          detail={detail()}
          isOn={settings.value[name]}
          onChange={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
      <p class="actions">
        <a class="button" href="#/help" onClick={onClose}>
          {app.howToPlay()}
        </a>
        <a class="button" href="#/stats" onClick={onClose}>
          {app.statistics()}
        </a>
      </p>
    </Dialog>
  );
}
