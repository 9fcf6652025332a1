import { BrowserWindow, Menu, screen } from 'electron';
import { ICON_FILE, PRELOAD_FILE } from '../paths';
import { Settings } from '../services/settings';
import { CloseGuard } from './close-guard';
import { askAfterCrash, askToForceClose } from './dialogs';
import { textMenuTemplate } from './menu';
import { PageLink } from './page-link';
import { placeWithin } from './placement';
import { EDITOR_URL } from './scheme';

/** The app's one window. */
export class EditorWindow {
  private readonly settings = new Settings();
  private readonly window = this.createWindow();
  private readonly guard: CloseGuard = new CloseGuard({
    hasUnsavedWork: () => this.link.hasUnsavedWork,
    askPage: () => this.link.page.confirmClose(),
    askToForce: () => askToForceClose(this.window),
    destroy: () => this.destroy(),
  });
  private link: PageLink;
  private hasLoaded = false;

  /** `onFatalError` is called if the page cannot be loaded. */
  constructor(
    file: string | undefined,
    private readonly onFatalError: (error: unknown) => void,
  ) {
    const { window } = this;
    const { webContents } = window;
    webContents.on('will-navigate', (event) => event.preventDefault());
    webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    webContents.on('render-process-gone', (_event, { reason }) => void this.recover(reason));
    webContents.on('context-menu', (_event, { isEditable, editFlags, frame, x, y }) => {
      if (!isEditable) return;
      const menu = Menu.buildFromTemplate(textMenuTemplate(editFlags));
      // The place is given, since the keyboard may have asked for the menu.
      menu.popup({ window, frame: frame ?? undefined, x, y });
    });

    // Not left to the page's beforeunload, which in Electron cancels without asking.
    window.on('close', (event) => {
      this.rememberPlace();
      // Cancelling a close also cancels a logout, so it is done only when there is cause.
      if (!this.guard.objects()) return;
      event.preventDefault();
      void this.guard.request();
    });
    window.on('closed', () => this.link.close());
    this.link = this.load(file);
  }

  /** Comes to the front, and opens the file if there is one. */
  present(file?: string): void {
    const { window } = this;
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (file) this.link.open(file);
  }

  private createWindow(): BrowserWindow {
    const remembered = this.settings.read().window;
    const display = remembered
      ? screen.getDisplayMatching(remembered.bounds)
      : screen.getPrimaryDisplay();
    const window = new BrowserWindow({
      ...placeWithin(display.workArea, remembered?.bounds),
      icon: ICON_FILE,
      backgroundColor: '#14161b',
      webPreferences: {
        preload: PRELOAD_FILE,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (remembered?.isMaximized) window.maximize();
    return window;
  }

  private rememberPlace(): void {
    const { window, settings } = this;
    settings.update({
      window: { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() },
    });
  }

  private load(file?: string): PageLink {
    const link = new PageLink(this.window, this.guard, file);
    this.hasLoaded = false;
    this.window.loadURL(EDITOR_URL).then(
      () => (this.hasLoaded = true),
      (error: unknown) => {
        // Closing the window early also ends the load.
        if (!this.window.isDestroyed()) this.onFatalError(error);
      },
    );
    return link;
  }

  /** It asks first, or a tileset that crashes the page would do so for ever. */
  private async recover(reason: string): Promise<void> {
    this.link.close();
    if (this.window.isDestroyed()) return;
    if (!this.hasLoaded) return this.onFatalError(`its page ended while loading (${reason})`);
    const answer = await this.guard.during(askAfterCrash(this.window, reason));
    if (answer === 'quit') return this.window.close();
    const { waitingFile, session } = this.link;
    this.link = this.load(waitingFile ?? (answer === 'forget' ? undefined : session.shownFile()));
  }

  private destroy(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }
}
