import { render } from 'preact';
import './styles/base.css';
import './styles/controls.css';
import './styles/cards.css';
import './styles/dialog.css';
import './styles/messages.css';
import { prepareOffline } from './browser/offline.ts';
import { App } from './shell/app.tsx';
import { keepFocus } from './shell/keep-focus.ts';

const root = document.getElementById('app')!;
render(<App />, root);
keepFocus(root);
prepareOffline();
