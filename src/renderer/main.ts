import '@fontsource-variable/inter/wght.css';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import { mount } from 'svelte';
import { messageOf } from '../core/errors';
import App from './app/App.svelte';
import { start } from './app/start';

try {
  mount(App, { target: document.body, props: await start() });
} catch (error) {
  document.body.textContent = `Tilewright could not start: ${messageOf(error)}`;
}
