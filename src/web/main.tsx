import { render } from 'preact';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/cards.css';
import './ui/styles/dialog.css';
import './ui/styles/messages.css';
import './ui/styles/right-to-left.css';
import { DIRECTION, LANGUAGE } from '../text/messages/language.ts';
import { prepareOffline } from './platform/offline.ts';
import { App } from './app.tsx';
import { guardDoubleTaps } from './platform/double-tap.ts';
import { keepFocus } from './platform/focus.ts';

Object.assign(document.documentElement, { lang: LANGUAGE, dir: DIRECTION });
const root = document.getElementById('app')!;
render(<App />, root);
keepFocus(root);
guardDoubleTaps();
prepareOffline();
