import { render } from 'preact';
import './styles/base.css';
import './styles/controls.css';
import { prepareOffline } from './browser/offline.ts';
import { App } from './shell/app.tsx';

render(<App />, document.getElementById('app')!);
prepareOffline();
