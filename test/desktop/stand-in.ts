/**
 * A stand-in for Electron, NOT Electron. stand-in.test.ts holds its shapes to Electron's own
 * declarations, but its behaviour is only our reading of the documentation.
 */
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type * as Electron from 'electron';

type Some<Whole, Name extends keyof Whole> = Pick<Whole, Name>;
type ArgumentOf<Method extends (...args: never[]) => unknown> = NonNullable<Parameters<Method>[0]>;

export interface Machine {
  isPackaged?: boolean;
  isAlreadyRunning?: boolean;
  /** The work area of each screen. The first is the primary one. */
  screens?: Electron.Rectangle[];
}

/** Emits a cancellable event, and says whether it was cancelled. */
export function isPrevented(target: EventEmitter, name: string, ...args: unknown[]): boolean {
  let defaultPrevented = false;
  const preventDefault = (): void => void (defaultPrevented = true);
  target.emit(name, { preventDefault, defaultPrevented } satisfies Electron.Event, ...args);
  return defaultPrevented;
}

class App
  extends EventEmitter
  implements
    Some<
      Electron.App,
      'isPackaged' | 'isReady' | 'whenReady' | 'requestSingleInstanceLock' | 'quit' | 'exit'
    >
{
  readonly windows: Window[] = [];
  readonly isPackaged: boolean;
  exitCode?: number;
  handedOver: unknown;
  private hasBecomeReady = false;

  constructor(private readonly machine: Machine) {
    super();
    this.isPackaged = machine.isPackaged ?? false;
    this.once('ready', () => (this.hasBecomeReady = true));
  }

  isReady(): boolean {
    return this.hasBecomeReady;
  }

  whenReady(): Promise<void> {
    return new Promise((resolve) => (this.isReady() ? resolve() : this.once('ready', resolve)));
  }

  requestSingleInstanceLock(data?: object): boolean {
    this.handedOver = structuredClone(data);
    return !this.machine.isAlreadyRunning;
  }

  /** A window that refuses to close calls the quit off. */
  quit(): void {
    for (const window of [...this.windows]) window.close();
    if (this.windows.length === 0) this.exitCode ??= 0;
  }

  exit(code = 0): void {
    this.exitCode ??= code;
    for (const window of [...this.windows]) window.destroy();
  }
}

class WebContents
  extends EventEmitter
  implements Some<Electron.WebContents, 'send' | 'getURL' | 'setWindowOpenHandler'>
{
  readonly ipc = new EventEmitter();
  url = '';
  openHandler?: ArgumentOf<Electron.WebContents['setWindowOpenHandler']>;
  /** What the preload has exposed to the page. */
  world: Record<string, unknown> = {};
  private renderer = new EventEmitter();

  getURL(): string {
    return this.url;
  }

  setWindowOpenHandler(handler: NonNullable<WebContents['openHandler']>): void {
    this.openHandler = handler;
  }

  send(channel: string, ...args: unknown[]): void {
    const { renderer } = this;
    const copies = structuredClone(args);
    setImmediate(() => renderer.emit(channel, {}, ...copies));
  }

  /** As the sandbox does: with no Node globals, and nothing to require but Electron. */
  runPreload(path: string): void {
    const renderer = (this.renderer = new EventEmitter());
    this.world = {};
    const electron = {
      contextBridge: {
        exposeInMainWorld: (name: string, api: unknown) => void (this.world[name] = api),
      } satisfies Partial<Electron.ContextBridge>,
      ipcRenderer: {
        on: (channel, listener) =>
          renderer.on(channel, listener) as unknown as Electron.IpcRenderer,
        send: (channel, ...args: unknown[]) => {
          const event = { senderFrame: { url: this.url } satisfies Partial<Electron.WebFrameMain> };
          const copies = structuredClone(args);
          setImmediate(() => this.ipc.emit(channel, event, ...copies));
        },
      } satisfies Partial<Electron.IpcRenderer>,
      webUtils: {
        getPathForFile: (file: object) => ('onDisk' in file ? String(file.onDisk) : ''),
      } satisfies Electron.WebUtils,
    };
    runInNewContext(readFileSync(path, 'utf8'), {
      require(name: string) {
        if (name !== 'electron') throw new Error(`module not found: ${name}`);
        return electron;
      },
    });
  }

  crash(reason: Electron.RenderProcessGoneDetails['reason']): void {
    this.renderer.removeAllListeners();
    const details: Electron.RenderProcessGoneDetails = { reason, exitCode: 1 };
    this.emit('render-process-gone', {}, details);
  }
}

type WindowMethod =
  | 'loadURL'
  | 'close'
  | 'destroy'
  | 'isDestroyed'
  | 'focus'
  | 'restore'
  | 'maximize'
  | 'isMinimized'
  | 'isMaximized'
  | 'getNormalBounds'
  | 'setDocumentEdited';

export class Window extends EventEmitter implements Some<Electron.BrowserWindow, WindowMethod> {
  bounds: Electron.Rectangle;
  mode: 'normal' | 'minimized' | 'maximized' = 'normal';
  hasFocus = false;
  loads = 0;
  private readonly contents = new WebContents();

  constructor(
    private readonly app: App,
    readonly options: Electron.BrowserWindowConstructorOptions,
  ) {
    super();
    if (!app.isReady()) throw new Error('Cannot create BrowserWindow before app is ready');
    const { x = 0, y = 0, width = 800, height = 600 } = options;
    this.bounds = { x, y, width, height };
    app.windows.push(this);
  }

  get webContents(): WebContents {
    if (this.isDestroyed()) throw new TypeError('Object has been destroyed');
    return this.contents;
  }

  async loadURL(url: string): Promise<void> {
    const { webContents, options } = this;
    webContents.url = url;
    webContents.runPreload(options.webPreferences?.preload ?? '');
    this.loads++;
    await new Promise(setImmediate);
  }

  close(): void {
    if (!isPrevented(this, 'close')) this.destroy();
  }

  destroy(): void {
    const { app } = this;
    app.windows.splice(app.windows.indexOf(this), 1);
    this.emit('closed');
    if (app.windows.length === 0) app.emit('window-all-closed');
  }

  isDestroyed = (): boolean => !this.app.windows.includes(this);
  focus = (): void => void (this.hasFocus = this.mode !== 'minimized');
  restore = (): void => void (this.mode = 'normal');
  maximize = (): void => void (this.mode = 'maximized');
  isMinimized = (): boolean => this.mode === 'minimized';
  isMaximized = (): boolean => this.mode === 'maximized';
  getNormalBounds = (): Electron.Rectangle => this.bounds;
  setDocumentEdited = (): void => {};
}

export interface Question extends Electron.MessageBoxOptions {
  press(button: string): void;
}

/** What the app has set up or put on screen. */
interface Seen {
  schemes: Electron.CustomScheme[];
  serve?: Parameters<Electron.Protocol['handle']>[1];
  requestPermission?: ArgumentOf<Electron.Session['setPermissionRequestHandler']>;
  checkPermission?: ArgumentOf<Electron.Session['setPermissionCheckHandler']>;
  /** Undefined is Electron's default menu. */
  menu?: Electron.MenuItemConstructorOptions[] | null;
  popup?: Electron.MenuItemConstructorOptions[];
  /** Those that wait for an answer. */
  questions: Question[];
  errors: string[];
  fileDialogs: (Electron.OpenDialogOptions | Electron.SaveDialogOptions)[];
  /** The answer to each file dialog. Without one it is cancelled. */
  chosenFile?: string;
}

export function createStandIn(machine: Machine = {}) {
  const app = new App(machine);
  const seen: Seen = { schemes: [], questions: [], errors: [], fileDialogs: [] };
  const templates = new WeakMap<object, Electron.MenuItemConstructorOptions[]>();
  const { screens = [{ x: 0, y: 0, width: 1920, height: 1040 }] } = machine;
  const whenReady = <Value>(value: Value): Value => {
    if (!app.isReady()) throw new Error('This cannot be used before the app is ready');
    return value;
  };
  const display = (workArea: Electron.Rectangle) => whenReady({ workArea } as Electron.Display);

  const defaultSession = {
    setPermissionRequestHandler: (handler) => (seen.requestPermission = handler ?? undefined),
    setPermissionCheckHandler: (handler) => (seen.checkPermission = handler ?? undefined),
  } satisfies Partial<Electron.Session>;

  const electron = {
    app,
    BrowserWindow: Window.bind(null, app),
    session: {
      get defaultSession() {
        return whenReady(defaultSession);
      },
    },
    screen: {
      getPrimaryDisplay: () => display(screens[0]),
      getDisplayMatching({ x, width }) {
        const overlap = (area: Electron.Rectangle): number =>
          Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
        return display(screens.toSorted((a, b) => overlap(b) - overlap(a))[0]);
      },
    } satisfies Partial<Electron.Screen>,
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        if (app.isReady()) throw new Error('Schemes must be registered before the app is ready');
        seen.schemes = schemes;
      },
      handle: (_scheme, handler) => void (seen.serve = whenReady(handler)),
    } satisfies Partial<Electron.Protocol>,
    Menu: {
      buildFromTemplate(template) {
        const popup: Electron.Menu['popup'] = () => void (seen.popup = templates.get(menu));
        const menu = { popup } as Electron.Menu;
        templates.set(menu, template as Electron.MenuItemConstructorOptions[]);
        return menu;
      },
      setApplicationMenu: (menu) => void (seen.menu = menu && templates.get(menu)),
    } satisfies Partial<typeof Electron.Menu>,
    dialog: {
      showErrorBox: (_title, content) => void seen.errors.push(content),
      showMessageBox: (...args: unknown[]) =>
        new Promise<Electron.MessageBoxReturnValue>((resolve) => {
          const options = args.at(-1) as Electron.MessageBoxOptions;
          const press = (button: string): void => {
            const response = options.buttons?.indexOf(button) ?? -1;
            if (response < 0) throw new Error(`“${options.message}” has no button ${button}`);
            seen.questions = seen.questions.filter((question) => question.press !== press);
            resolve({ response, checkboxChecked: false });
          };
          seen.questions.push({ ...options, press });
        }),
      async showOpenDialog(...args: unknown[]) {
        seen.fileDialogs.push(args.at(-1) as Electron.OpenDialogOptions);
        return { canceled: !seen.chosenFile, filePaths: seen.chosenFile ? [seen.chosenFile] : [] };
      },
      async showSaveDialog(...args: unknown[]) {
        seen.fileDialogs.push(args.at(-1) as Electron.SaveDialogOptions);
        return { canceled: !seen.chosenFile, filePath: seen.chosenFile ?? '' };
      },
    } satisfies Partial<Electron.Dialog>,
  } satisfies Partial<Record<keyof typeof Electron, unknown>>;

  return { electron, app, seen };
}
