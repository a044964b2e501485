import type { VNode } from 'preact';
import { LANGUAGE, LANGUAGE_NAMES } from '../../text/messages/language.ts';
import * as messages from '../../text/messages/settings.ts';
import { wantedLanguage } from '../platform/offline.ts';
import { trouble } from '../platform/platform.ts';
import { changeSettings, settings } from '../platform/settings.ts';
import './forms.css';

/** Each language is a build of its own, so the page loads again. Every game is saved at each move. */
function switchTo(language: string): void {
  changeSettings({ language: language || undefined });
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  // Where nothing can be saved, the address has to carry the choice.
  if (language && trouble.value?.code === 'cannot-save') address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
  location.reload();
}

export function LanguageMenu(): VNode {
  const isChosen = settings.value.language !== undefined || new URLSearchParams(location.search).has('lang');
  return (
    <>
      <label class="field">
        {messages.language()}
        <select value={isChosen ? wantedLanguage : ''} onChange={(event) => switchTo(event.currentTarget.value)}>
          <option value="">{messages.browsersLanguage()}</option>
          {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {wantedLanguage !== LANGUAGE && <p class="complaint">{messages.languageNotLoaded()}</p>}
    </>
  );
}
