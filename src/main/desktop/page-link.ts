import { Menu } from 'electron';
import type { BrowserWindow } from 'electron';
import type { BirpcReturn } from 'birpc';
import * as z from 'zod';
import { BRIDGE, DROP_BRIDGE } from '../../protocol/calls';
import type { HostCalls, Submenu, WindowCalls } from '../../protocol/calls';
import { connect } from '../../protocol/wire';
import { createSession } from '../services/session';
import type { HostSession, Shell } from '../services/session';
import type { CloseGuard } from './close-guard';
import { askToReplace, askToSave, chooseFile } from './dialogs';
import { menuTemplate } from './menu';
import { EDITOR_URL } from './scheme';

const IS_MAC = process.platform === 'darwin';

const droppedPaths = z.array(z.string()).catch([]);

/** The host's side of one load of the page. A page that is reloaded gets a new one. */
export class PageLink {
  hasUnsavedWork = false;
  /** One that the system has named while the page could not listen. */
  waitingFile?: string;
  readonly page: BirpcReturn<WindowCalls, HostCalls>;
  readonly session: HostSession;
  /** Held here, since a window that has closed refuses to give it. */
  private readonly ipc: Electron.IpcMain;
  private state: 'loading' | 'shown' | 'closed' = 'loading';

  constructor(
    private readonly window: BrowserWindow,
    guard: CloseGuard,
    file?: string,
  ) {
    this.ipc = window.webContents.ipc;
    this.session = createSession(this.createShell(guard), file);
    this.page = connect<WindowCalls, HostCalls>(
      {
        send: (bytes) => {
          if (this.state !== 'closed') window.webContents.send(BRIDGE, bytes);
        },
        onMessage: (receive) => this.listen(BRIDGE, (bytes) => receive(bytes as Uint8Array)),
      },
      this.session.calls,
    );
    this.listen(DROP_BRIDGE, (paths) => this.session.noteDrop(droppedPaths.parse(paths)));
  }

  /** Has the page open a file that the system names, as soon as it can listen. */
  open(file: string): void {
    this.waitingFile = this.state === 'shown' ? undefined : file;
    if (this.waitingFile) return;
    this.session.noteNamed(file);
    void this.page.openFile.asEvent(file);
  }

  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.hasUnsavedWork = false;
    for (const channel of [BRIDGE, DROP_BRIDGE]) this.ipc.removeAllListeners(channel);
    // Ends any wait for an answer from the page.
    void this.page.$rejectPendingCalls();
    this.session.close();
  }

  private listen(channel: string, receive: (message: unknown) => void): void {
    this.ipc.on(channel, (event, message: unknown) => {
      if (event.senderFrame?.url === EDITOR_URL) receive(message);
    });
  }

  private createShell(guard: CloseGuard): Shell {
    const { window } = this;
    return {
      kind: 'desktop',
      chooseFile: (request) => guard.during(chooseFile(window, request)),
      askToSave: (name) => guard.during(askToSave(window, name)),
      askToReplace: (request) => guard.during(askToReplace(window, request)),
      warn: (message) => void this.page.warn.asEvent(message),
      sheetChanged: (path) => void this.page.sheetChanged.asEvent(path),
      modelsChanged: (paths) => void this.page.modelsChanged.asEvent(paths),
      tilesetChanged: () => void this.page.tilesetChanged.asEvent(),
      showState: ({ unsaved, menus }) => {
        if (this.state === 'closed') return;
        this.state = 'shown';
        this.hasUnsavedWork = unsaved;
        if (IS_MAC) window.setDocumentEdited(unsaved);
        this.showMenus(menus);
        if (this.waitingFile) this.open(this.waitingFile);
      },
    };
  }

  private showMenus(menus: readonly Submenu[]): void {
    const run = (id: string): void => {
      // Electron flips a tick by itself, even where the command changes nothing.
      this.showMenus(menus);
      void this.page.runCommand.asEvent(id);
    };
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, run, IS_MAC)));
  }
}
