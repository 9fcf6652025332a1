/** The built main and preload bundles, against the stand-in. The tests play the page's part. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CONTENT_SECURITY_POLICY } from '../../src/main/content-security-policy';
import { connect } from '../../src/protocol/wire';
import { scratch } from '../support/scratch';
import { launch } from './launch';
import { isPrevented } from './stand-in';

const named = (name) => ({ format: 'tilewright', version: 1, name, tiles: [] });
const files = () => scratch({ 'a b.tileset.json': named('A'), 'c.tileset.json': named('C') });
const turn = () => new Promise(setImmediate);

function begin(start = {}, { folder } = files()) {
  const launched = launch(folder, start);
  onTestFinished(launched.stop);
  return launched;
}

async function ready(launched = begin()) {
  launched.app.emit('ready');
  await turn();
  expect(launched.seen.errors).toEqual([]);
  const [window] = launched.app.windows;
  return { ...launched, window, ...joinAsPage(window) };
}

function joinAsPage(window) {
  const page = { openFile: vi.fn(), runCommand: vi.fn(), confirmClose: vi.fn(), warn: vi.fn() };
  const host = connect(window.webContents.world.tilewright, page);
  return { page, host, show: (unsaved = false) => host.showState({ unsaved, menus: [] }) };
}

const firstName = async ({ host }) => (await host.start()).opened?.tileset.name;

async function question(seen) {
  await vi.waitFor(() => expect(seen.questions).toHaveLength(1), { interval: 5 });
  return seen.questions[0];
}

it('gives a text field a context menu, and nothing else', async () => {
  const { window, seen } = await ready();
  const editFlags = { canPaste: true, canSelectAll: true };
  window.webContents.emit('context-menu', {}, { isEditable: false, editFlags });
  expect(seen.popup).toBeUndefined();
  window.webContents.emit('context-menu', {}, { isEditable: true, editFlags });
  const roles = (items) => items.flatMap(({ role }) => role ?? []).join(' ');
  expect(roles(seen.popup)).toBe('undo redo cut copy paste selectAll');
  expect(roles(seen.popup.filter(({ enabled }) => enabled))).toBe('paste selectAll');
});

describe('a file from the system', () => {
  it.each([
    ['the launcher', false, ({ path }) => ['--no-sandbox', path('a b.tileset.json')]],
    ['a terminal', true, () => ['a b.tileset.json', '--enable-logging']],
    ['a file manager', true, ({ path }) => [pathToFileURL(path('a b.tileset.json')).href]],
  ])('is taken from the arguments that %s gives', async (_who, isPackaged, argsFor) => {
    const disk = files();
    expect(await firstName(await ready(begin({ isPackaged, args: argsFor(disk) }, disk)))).toBe(
      'A',
    );
  });

  it('is the first one shown when macOS names it before the app is ready', async () => {
    const disk = files();
    const launched = begin({ isPackaged: true }, disk);
    expect(isPrevented(launched.app, 'open-file', disk.path('c.tileset.json'))).toBe(true);
    expect(await firstName(await ready(launched))).toBe('C');
  });

  it('waits for a page that is still loading, and unlocks only that file', async () => {
    const disk = files();
    const { app, page, host, show } = await ready(begin({}, disk));
    isPrevented(app, 'open-file', disk.path('c.tileset.json'));
    await host.start();
    expect(page.openFile).not.toHaveBeenCalled();
    await show();
    await show();
    expect(page.openFile.mock.calls).toEqual([[disk.path('c.tileset.json')]]);
    expect((await host.openRecent(disk.path('c.tileset.json'))).tileset.name).toBe('C');
    await expect(host.openRecent(disk.path('a b.tileset.json'))).rejects.toThrow('not chosen');
  });

  it('is handed by a second instance to the first, which comes to the front', async () => {
    const disk = files();
    const notice = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => notice.mockRestore());
    const second = begin({ isAlreadyRunning: true, args: ['c.tileset.json'] }, disk);
    second.app.emit('ready');
    await turn();
    expect(second.app).toMatchObject({ exitCode: 0, windows: [] });
    expect(notice.mock.calls[0][0]).toContain('already running');

    const { app, window, page, show } = await ready(begin({}, disk));
    await show();
    window.mode = 'minimized';
    app.emit('second-instance', {}, [], '/elsewhere', null);
    expect(window).toMatchObject({ mode: 'normal', hasFocus: true });
    app.emit('second-instance', {}, ['--shuffled'], '/elsewhere', second.app.handedOver);
    await show();
    expect(page.openFile.mock.calls).toEqual([[disk.path('c.tileset.json')]]);
    expect(app.windows).toHaveLength(1);
  });

  it('is looked for at home by an installed app', async () => {
    const { host, seen } = await ready(begin({ isPackaged: true }));
    expect(await host.open()).toBeNull();
    expect(seen.fileDialogs).toMatchObject([{ defaultPath: homedir() }]);
  });
});

describe('the window’s place', () => {
  const laptop = { x: 0, y: 25, width: 1280, height: 775 };
  const monitor = { x: -2560, y: 0, width: 2560, height: 1440 };
  const onMonitor = { x: -2000, y: 300, width: 1700, height: 700 };

  it('is remembered, and brought back from a screen that is gone', async () => {
    const disk = files();
    const first = await ready(begin({ screens: [laptop, monitor] }, disk));
    expect(first.window.bounds).toEqual(laptop);
    Object.assign(first.window, { bounds: onMonitor, mode: 'maximized' }).close();

    const again = await ready(begin({ screens: [laptop, monitor] }, disk));
    expect(again.window).toMatchObject({ bounds: onMonitor, mode: 'maximized' });
    const unplugged = await ready(begin({ screens: [laptop] }, disk));
    expect(unplugged.window.bounds).toEqual({ x: 0, y: 100, width: 1280, height: 700 });
  });

  it('is the middle of the screen when the settings make no sense', async () => {
    const disk = scratch({ '.config/settings.json': { theme: 'light', window: { bounds: 1e99 } } });
    const { window, host } = await ready(begin({}, disk));
    expect(window.bounds).toEqual({ x: 240, y: 70, width: 1440, height: 900 });
    expect((await host.start()).theme).toBe('light');
  });
});

describe('closing', () => {
  it('does not hold up a quit, and so a logout, when all is saved', async () => {
    const { app, show } = await ready();
    await show();
    app.quit();
    expect(app.exitCode).toBe(0);
  });

  it.each(['close', 'quit'])('asks about unsaved work on %s, and then ends', async (way) => {
    const { app, window, seen, page, host, show } = await ready();
    const leave = () => (way === 'quit' ? app.quit() : window.close());
    page.confirmClose.mockImplementation(async () => (await host.askToSave('A')) === 'discard');
    await show(true);
    leave();
    const asked = await question(seen);
    leave();
    expect(asked.buttons[asked.cancelId]).toBe('Cancel');
    asked.press('Cancel');
    await vi.waitFor(() => expect(page.confirmClose).toHaveResolved());
    await show(true);
    expect(app.exitCode).toBeUndefined();

    leave();
    (await question(seen)).press('Don’t save');
    await vi.waitFor(() => expect(app.exitCode).toBe(0));
    expect(page.confirmClose).toHaveBeenCalledTimes(2);
  });

  it('offers a way out of a page that hangs', async () => {
    const { app, window, seen, page, show } = await ready();
    page.confirmClose.mockReturnValue(new Promise(() => {}));
    await show(true);
    window.close();
    window.close();
    (await question(seen)).press('Close anyway');
    await vi.waitFor(() => expect(app.exitCode).toBe(0));
  });
});

describe('a page that crashes', () => {
  it('is reloaded on the file that it had open, even in the middle of closing', async () => {
    const disk = files();
    const { app, window, seen, page, host, show } = await ready(
      begin({ args: ['a b.tileset.json'] }, disk),
    );
    await host.start();
    seen.chosenFile = disk.path('c.tileset.json');
    await host.watchTileset((await host.open()).opened.path);
    await show(true);
    page.confirmClose.mockReturnValue(new Promise(() => {}));
    window.close();

    window.webContents.crash('oom');
    await turn();
    const asked = await question(seen);
    expect(asked.message).toBe('The editor ran out of memory.');
    asked.press('Reload');
    await turn();
    expect(await firstName(joinAsPage(window))).toBe('C');
    expect(window.webContents.ipc.listenerCount('tilewright')).toBe(1);
    await turn();

    window.webContents.crash('crashed');
    (await question(seen)).press('Quit');
    await vi.waitFor(() => expect(app.exitCode).toBe(0));
  });

  it('can be reloaded without the file that may have caused it', async () => {
    const { window, seen, host, show } = await ready(begin({ args: ['c.tileset.json'] }, files()));
    await host.watchTileset((await host.start()).opened.path);
    await show();
    window.webContents.crash('oom');
    (await question(seen)).press('Reload without the last file');
    await turn();
    expect(await firstName(joinAsPage(window))).toBeUndefined();
  });

  it('is reloaded on a file that the system has named meanwhile', async () => {
    const disk = files();
    const { app, window, seen, show } = await ready(begin({}, disk));
    await show();
    window.webContents.crash('crashed');
    const asked = await question(seen);
    isPrevented(app, 'open-file', disk.path('c.tileset.json'));
    asked.press('Reload');
    await turn();
    expect(await firstName(joinAsPage(window))).toBe('C');
  });

  it('ends the app with the cause if it never loaded', async () => {
    const complaint = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => complaint.mockRestore());
    const { app, seen } = begin();
    app.emit('ready');
    await app.whenReady();
    app.windows[0].webContents.crash('launch-failed');
    expect(app.exitCode).toBe(1);
    expect(seen.errors).toEqual(['its page ended while loading (launch-failed)']);
    expect(complaint).toHaveBeenCalledWith(`Tilewright could not start: ${seen.errors[0]}`);
  });
});

describe('the security checklist', () => {
  it('isolates the page, which goes nowhere and opens nothing', async () => {
    const { window, seen } = await ready();
    const { webContents, options } = window;
    expect(options.webPreferences).toEqual({
      preload: expect.any(String),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    });
    expect(existsSync(options.icon)).toBe(true);
    expect(seen.menu).toBeNull();
    expect(Object.keys(webContents.world)).toEqual(['tilewright', 'tilewrightDrop']);
    expect(Object.keys(webContents.world.tilewright)).toEqual(['send', 'onMessage']);
    expect(isPrevented(webContents, 'will-navigate')).toBe(true);
    expect(webContents.openHandler({})).toEqual({ action: 'deny' });
  });

  it('serves the page’s own files under the policy, and no others', async () => {
    const { window, seen } = await ready();
    const get = (path) => seen.serve({ url: new URL(path, window.webContents.url).href });
    expect(seen.schemes).toEqual([
      { scheme: 'tilewright', privileges: { standard: true, secure: true } },
    ]);
    const page = await get('');
    expect(page.headers.get('Content-Security-Policy')).toBe(CONTENT_SECURITY_POLICY);
    const script = await get(/src="(.+?)"/.exec(await page.text())[1]);
    expect(script.headers.get('Content-Type')).toContain('text/javascript');
    for (const path of [
      '/',
      '/gone.js',
      '/..%2fmain/cli.js',
      '/../main/cli.js',
      '//x/index.html',
    ]) {
      expect((await get(path)).status, path).toBe(404);
    }
  });

  it('grants the clipboard to the editor, and nothing else to anyone', async () => {
    const { window, seen } = await ready();
    const answers = (permission) => {
      const grant = vi.fn();
      seen.requestPermission(window.webContents, permission, grant);
      return [grant.mock.calls[0][0], seen.checkPermission(window.webContents, permission)];
    };
    expect(answers('clipboard-read')).toEqual([true, true]);
    expect(answers('clipboard-sanitized-write')).toEqual([true, true]);
    expect(answers('media')).toEqual([false, false]);
    window.webContents.url = 'about:blank';
    expect(answers('clipboard-read')).toEqual([false, false]);
  });

  it('hears only the editor’s frame', async () => {
    const { window, host, show } = await ready();
    const { url } = window.webContents;
    window.webContents.url = 'about:blank';
    await host.setTheme.asEvent('light');
    window.webContents.url = url;
    await show();
    expect((await host.start()).theme).toBe('dark');
  });

  it('learns a dropped file’s path from the preload, but not from a made-up file', async () => {
    const disk = files();
    const { window, host } = await ready(begin({}, disk));
    const name = 'c.tileset.json';
    const drop = async (file) => {
      window.webContents.world.tilewrightDrop([file]);
      return (await host.importDropped([{ name, bytes: disk.bytes(name) }])).opened.path;
    };
    expect(await drop({ name, path: disk.path(name) })).toBeUndefined();
    expect(await drop({ name, onDisk: disk.path(name) })).toBe(disk.path(name));
  });
});
