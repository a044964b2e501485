import type { VNode } from 'preact';
import type { Settings } from '../../records/settings.ts';
import { capitalize } from '../../text/format.ts';
import { changeSettings, settings } from '../platform/settings.ts';
import { Dialog } from './dialog.tsx';
import { Toggle } from './toggle.tsx';

const THEMES: Settings['theme'][] = ['system', 'light', 'dark'];

const SWITCHES = [
  ['sound', 'Sound', 'Short beeps as you play.'],
  ['quickFill', 'Quick Fill', 'Classic: tapping a color puts it in the next hole.'],
  ['maskSecret', 'Hide typed secrets', 'Cartridge: show ? while a player sets a code.'],
  ['stellaKeys', 'Two keypads on one keyboard', "Cartridge, Stella's layout: 123 QWE ASD ZXC and 890 IOP KL; ,./"],
] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <fieldset class="segments">
        <legend>Theme</legend>
        {THEMES.map((theme) => (
          <label key={theme}>
            <input
              type="radio"
              name="theme"
              checked={settings.value.theme === theme}
              onChange={() => changeSettings({ theme })}
            />
            {capitalize(theme)}
          </label>
        ))}
      </fieldset>
      {SWITCHES.map(([name, label, detail]) => (
        <Toggle
          key={name}
          label={label}
          detail={detail}
          isOn={settings.value[name]}
          onChange={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
      <p class="actions">
        <a class="button" href="#/help" onClick={onClose}>
          How to play
        </a>
        <a class="button" href="#/stats" onClick={onClose}>
          Statistics
        </a>
      </p>
    </Dialog>
  );
}
