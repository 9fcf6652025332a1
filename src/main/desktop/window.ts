import { BrowserWindow, Menu, screen } from 'electron';
import { BRIDGE, DROP_BRIDGE } from '../../protocol/calls';
import type { HostCalls, Submenu, WindowCalls } from '../../protocol/calls';
import { connect } from '../../protocol/wire';
import type { Channel } from '../../protocol/wire';
import { PRELOAD_FILE } from '../paths';
import { createSession } from '../services/session';
import type { Launch } from '../services/session';
import type { Shell } from '../services/shell';
import { CloseGuard } from './close-guard';
import { askToForceClose, askToSave, chooseFile } from './dialogs';
import { menuTemplate } from './menu';
import { EDITOR_URL } from './scheme';

const IS_MAC = process.platform === 'darwin';

export async function openWindow(launch: Launch): Promise<void> {
  // The default menu can reload the page, which would drop unsaved work.
  Menu.setApplicationMenu(null);
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(1440, room.width),
    height: Math.min(900, room.height),
    minWidth: Math.min(960, room.width),
    minHeight: Math.min(600, room.height),
    backgroundColor: '#14161b',
    webPreferences: {
      preload: PRELOAD_FILE,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const { webContents } = window;
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));

  let hasUnsavedWork = false;
  const guard: CloseGuard = new CloseGuard({
    hasUnsavedWork: () => hasUnsavedWork && !webContents.isCrashed(),
    askPage: () => page.confirmClose(),
    askToForce: () => askToForceClose(window),
    destroy() {
      if (!window.isDestroyed()) window.destroy();
    },
  });
  const shell: Shell = {
    kind: 'desktop',
    chooseFile: (request) => guard.during(chooseFile(window, request)),
    askToSave: (name) => guard.during(askToSave(window, name)),
    warn: (message) => void page.warn.asEvent(message),
    sheetChanged: (path) => void page.sheetChanged.asEvent(path),
    showState({ unsaved, menus }) {
      hasUnsavedWork = unsaved;
      if (IS_MAC) window.setDocumentEdited(unsaved);
      showMenus(menus, (id) => void page.runCommand.asEvent(id));
    },
  };
  const session = createSession(shell, launch);
  const page = connect<WindowCalls, HostCalls>(ipcChannel(window), session.calls);
  webContents.ipc.on(DROP_BRIDGE, (event, paths: string[]) => {
    if (event.senderFrame?.url === EDITOR_URL) session.noteDrop(paths);
  });

  // Not left to the page's beforeunload, which in Electron cancels without asking.
  window.on('close', (event) => {
    event.preventDefault();
    void guard.request();
  });
  window.on('closed', () => session.close());
  await window.loadURL(EDITOR_URL);
}

function showMenus(menus: readonly Submenu[], run: (id: string) => void): void {
  const onClick = (id: string): void => {
    // Electron flips a tick by itself, even where the command changes nothing.
    showMenus(menus, run);
    run(id);
  };
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, onClick, IS_MAC)));
}

function ipcChannel(window: BrowserWindow): Channel {
  const { webContents } = window;
  return {
    send(bytes) {
      if (!window.isDestroyed()) webContents.send(BRIDGE, bytes);
    },
    onMessage(receive) {
      webContents.ipc.on(BRIDGE, (event, bytes: Uint8Array) => {
        if (event.senderFrame?.url === EDITOR_URL) receive(bytes);
      });
    },
  };
}
