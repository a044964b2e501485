// Stands in the built page itself. The app is built once for each language, and this fetches only the one that is wanted.

/** The build fills this in: the entry script of each language, English first. */
declare const SCRIPTS: readonly (readonly [language: string, script: string])[];

const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
const scriptFor = (tag?: unknown): (typeof SCRIPTS)[number] | undefined =>
  SCRIPTS.find(([language]) => baseOf(language) === baseOf(String(tag)));

function chosenInSettings(): unknown {
  try {
    return (JSON.parse(localStorage.getItem('codebreaker:settings')!) as { language?: unknown }).language;
  } catch {
    return null;
  }
}

const wishes = [new URLSearchParams(location.search).get('lang'), chosenInSettings(), ...navigator.languages];
const [language, script] = wishes.map(scriptFor).find(Boolean) ?? SCRIPTS[0]!;
const href = `./assets/${script}`;
// Firefox gives a screen reader the language that the page had when it loaded, so this cannot wait for the app.
document.documentElement.lang = document.documentElement.dataset.wanted = language;
document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));

/** With no network, only the language of the service worker, as in `sw.de.js`, is at hand. */
function startStored(): Promise<unknown> {
  const stored = navigator.serviceWorker?.controller?.scriptURL.split('.').at(-2);
  return import(/* @vite-ignore */ `./assets/${(scriptFor(stored) ?? SCRIPTS[0]!)[1]}`);
}

addEventListener('load', () => void import(/* @vite-ignore */ href).catch(startStored));

export {};
