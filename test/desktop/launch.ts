/** Runs the built desktop bundle in this process, with the stand-in where Electron would be. */
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../support/cli';
import { createStandIn } from './stand-in';
import type { Machine } from './stand-in';

export interface Start extends Machine {
  /** After the program's name, and the app's folder where there is one. */
  args?: string[];
  /** The app's folder, by default a new copy of the checkout's build. */
  root?: string;
}

/** The app is not ready until the test emits `ready`. `stop` puts this process back as it was. */
export function launch(
  folder: string,
  { args = [], root = copyBuild(folder), ...machine }: Start = {},
) {
  const standIn = createStandIn(machine);
  const electron = join(root, 'node_modules', 'electron');
  mkdirSync(electron, { recursive: true });
  writeFileSync(
    join(electron, 'index.js'),
    Object.keys(standIn.electron)
      .map((name) => `exports.${name} = globalThis.standIn.${name};\n`)
      .join(''),
  );

  const { argv, env } = process;
  const cwd = process.cwd();
  const settings = env.TILEWRIGHT_CONFIG_DIR;
  env.TILEWRIGHT_CONFIG_DIR = join(folder, '.config');
  Object.assign(globalThis, { standIn: standIn.electron });
  Object.assign(process, {
    argv: ['electron', ...(machine.isPackaged ? [] : [root]), ...args],
    defaultApp: machine.isPackaged ? undefined : true,
  });
  process.chdir(folder);
  // Unlike an import, this also fails on a top-level await, which would hang Electron.
  createRequire(import.meta.url)(join(root, 'out', 'main', 'desktop.js'));

  const stop = () => {
    standIn.app.exit();
    Object.assign(process, { argv, defaultApp: undefined });
    process.chdir(cwd);
    if (settings === undefined) delete env.TILEWRIGHT_CONFIG_DIR;
    else env.TILEWRIGHT_CONFIG_DIR = settings;
  };
  return { ...standIn, stop };
}

/** Node runs a module once for each path. Under node_modules, no test runner rewrites it. */
function copyBuild(folder: string) {
  const place = mkdtempSync(join(folder, '.app-'));
  symlinkSync(join(ROOT, 'node_modules'), join(place, 'node_modules'), 'junction');
  const root = join(place, 'own', 'node_modules', 'tilewright');
  for (const name of ['package.json', 'out', 'resources', 'tilesets']) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  return root;
}
