/** Electron's entry. */
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homedir } from 'node:os';
import { app, dialog, Menu } from 'electron';
import * as z from 'zod';
import { messageOf } from '../../core/errors';
import { declareScheme, limitPermissions, serveRenderer } from './scheme';
import { EditorWindow } from './window';

/** What a second instance hands over. The arguments that Electron passes on may be reordered. */
const handover = z.object({ file: z.string().optional() }).catch({});

// Run as `electron FOLDER FILE`, the first argument is the app itself.
const named = fileAmong(process.argv.slice(1), process.defaultApp ? 1 : 0);

if (app.requestSingleInstanceLock({ file: named })) {
  start(named);
} else {
  console.error('Tilewright is already running, and its window takes over.');
  app.quit();
}

function start(file?: string): void {
  let window: EditorWindow | undefined;
  const present = (asked?: string): void => {
    if (window) window.present(asked);
    else file = asked ?? file;
  };

  declareScheme();
  // The default menu can reload the page, which would drop its undo history.
  Menu.setApplicationMenu(null);
  // File dialogs start here, and the system starts an installed app in "/" or in its own folder.
  if (app.isPackaged) process.chdir(homedir());

  // macOS names the file that starts the app this way too, before it is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    present(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => present(handover.parse(data).file));
  app.on('window-all-closed', () => app.quit());

  // Awaiting this at the top level of an ES module would never finish.
  app
    .whenReady()
    .then(() => {
      limitPermissions();
      serveRenderer();
      window = new EditorWindow(file, onFatalError);
    })
    .catch(onFatalError);
}

function onFatalError(error: unknown): void {
  console.error(`Tilewright could not start: ${messageOf(error)}`);
  dialog.showErrorBox('Tilewright could not start', messageOf(error));
  app.exit(1);
}

/** The whole path of the file among Chromium's switches, after `skipped` other operands. */
function fileAmong(args: readonly string[], skipped: number): string | undefined {
  const operand = args.filter((arg) => !arg.startsWith('-')).at(skipped);
  if (!operand) return undefined;
  // A Linux file manager may pass a URL.
  return operand.startsWith('file:///') ? fileURLToPath(operand) : resolve(operand);
}
