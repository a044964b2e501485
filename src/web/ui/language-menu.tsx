import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LANGUAGE, LANGUAGE_NAMES } from '../../text/messages/language.ts';
import * as messages from '../../text/messages/settings.ts';
import { wantedLanguage } from '../platform/offline.ts';
import { trouble } from '../platform/platform.ts';
import { changeSettings, settings } from '../platform/settings.ts';
import './forms.css';

/** Each language is a build of its own, so the page loads again. Every game is saved at each move. */
function loadChosenLanguage(): void {
  const { language } = settings.value;
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  // Where nothing can be saved, the address has to carry the choice.
  if (language && trouble.value?.code === 'cannot-save') address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
  location.reload();
}

/** The arrow keys change a menu at each step. So the page waits for the button, or for the dialog to close. */
export function LanguageMenu(): VNode {
  const isChosen = settings.value.language !== undefined || new URLSearchParams(location.search).has('lang');
  const [atFirst] = useState(isChosen ? wantedLanguage : '');
  const [chosen, setChosen] = useState(atFirst);
  const isChanged = useRef(false);
  isChanged.current = chosen !== atFirst;
  // A link that closes the dialog must be followed first, or it would cancel the reload.
  useLayoutEffect(() => () => void (isChanged.current && setTimeout(loadChosenLanguage)), []);

  function choose(language: string): void {
    setChosen(language);
    changeSettings({ language: language || undefined });
  }

  return (
    <>
      <label class="field">
        {messages.language()}
        <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">{messages.browsersLanguage()}</option>
          {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {isChanged.current ? (
        <button class="button primary" onClick={loadChosenLanguage}>
          {messages.switchLanguage()}
        </button>
      ) : (
        wantedLanguage !== LANGUAGE && <p class="complaint">{messages.languageNotLoaded()}</p>
      )}
    </>
  );
}
