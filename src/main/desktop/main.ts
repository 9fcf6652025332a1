/** Electron's entry. */
import { resolve } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '../../core/errors';
import createWorker from '../services/inquiry-worker?nodeWorker';
import { declareScheme, serveRenderer } from './scheme';
import { openWindow } from './window';

declareScheme();
app.on('window-all-closed', () => app.quit());

// The launcher passes the file this way, since Electron mixes its own switches into argv.
const named = process.env.TILEWRIGHT_OPEN;

// Awaiting this at the top level of an ES module would never finish.
app
  .whenReady()
  .then(() => {
    serveRenderer();
    return openWindow({ file: named ? resolve(named) : undefined, createWorker });
  })
  .catch((error: unknown) => {
    dialog.showErrorBox('Tilewright could not start', messageOf(error));
    app.exit(1);
  });
