import { resolve } from 'node:path';
import open from 'open';
import { serveEditor } from '../browser/server';
import { readTileset } from '../files/tileset';
import { downloadElectron, findElectron } from './electron-binary';
import { report } from './output';
import { runDesktop } from './run-desktop';

export interface EditorOptions {
  readonly browser?: boolean;
  readonly port?: number;
  readonly open: boolean;
}

export async function launchEditor(
  named: string | undefined,
  options: EditorOptions,
): Promise<void> {
  // A bad file, or a mistyped command, is answered here and not in a window.
  if (named !== undefined) readTileset(named);
  const file = named === undefined ? undefined : resolve(named);

  if (!options.browser) {
    const electron = findElectron() ?? downloadWithNotice();
    if (electron) return runDesktop(electron, file);
    report('Electron’s binary is not available here, so the editor is served to your browser.');
  }
  const url = await serveEditor(options.port ?? 0, file);
  console.log(url);
  if (options.open) await openBrowser(url);
}

/** The notice is for someone who is watching. */
function downloadWithNotice(): string | undefined {
  if (process.stderr.isTTY) report('Downloading Electron, this once. --browser needs no download.');
  const failure = downloadElectron();
  if (failure) report(`Electron could not be downloaded: ${failure}`);
  return findElectron();
}

async function openBrowser(url: string): Promise<void> {
  try {
    await open(url);
  } catch {
    report('No browser could be started. Open the address above in one.');
  }
}
