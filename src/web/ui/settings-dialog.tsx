import type { VNode } from 'preact';
import { vibrates, type Settings } from '../../records/settings.ts';
import * as app from '../../text/messages/app.ts';
import * as messages from '../../text/messages/settings.ts';
import { changeSettings, settings } from '../platform/settings.ts';
import { Dialog } from './dialog.tsx';
import { Segments, Toggle } from './choices.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { NotationButton } from './notation/notation-button.tsx';

const THEMES: Settings['theme'][] = ['system', 'light', 'dark'];

// A desktop browser has the function, but no motor.
const CAN_VIBRATE = 'vibrate' in navigator && navigator.maxTouchPoints > 0;

const SWITCHES = [
  ['sound', messages.sound, null],
  ['vibration', messages.vibration, null],
  // A party's board obeys this too, and has no room for the switch.
  ['quickFill', app.quickFill, null],
  ['maskSecret', messages.maskSecret, messages.maskSecretDetail],
  ['stellaKeys', messages.stellaKeys, messages.stellaKeysDetail],
] as const;

/** Two players share no keyboard at a phone that is held upright. */
const isPhone = (): boolean => matchMedia('(pointer: coarse) and (max-width: 540px)').matches;

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const isOffered = (name: keyof Settings): boolean =>
    name === 'vibration' ? CAN_VIBRATE : name !== 'stellaKeys' || !isPhone();
  return (
    <Dialog title={app.settings()} onClose={onClose}>
      <LanguageMenu />
      <Segments
        legend={messages.theme()}
        values={THEMES}
        chosen={settings.value.theme}
        nameOf={(theme) => messages.themeName({ theme })}
        onChange={(theme) => changeSettings({ theme })}
      />
      <NotationButton />
      {SWITCHES.filter(([name]) => isOffered(name)).map(([name, label, detail]) => (
        <Toggle
          key={name}
          label={label()}
          detail={detail?.()}
          isOn={name === 'vibration' ? vibrates(settings.value) : settings.value[name]}
          onChange={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
      <a class="button" href="#/stats" onClick={onClose}>
        {app.statistics()}
      </a>
    </Dialog>
  );
}
