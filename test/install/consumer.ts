/** A game's project, outside the checkout, that depends on Tilewright. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Browser } from '@playwright/test';
import { ROOT, tilewright } from '../support/cli';
import { Designer } from '../window/designer';
import { browserShell } from '../window/shells';

const DUNGEON = 'tilesets/dungeon.tileset.json';

/** Squares, diamonds, hexagons, a mesh, cubes, and cubes on a mesh. */
const ON_EACH_GRID = ['dungeon', 'hamlet', 'realm', 'old-town', 'lighthouse', 'harbour'].map(
  (name) => `node_modules/tilewright/tilesets/${name}.tileset.json`,
);
/** The gallery has no hexagons with a flat top. */
const FLAT_HEXAGONS = join(ROOT, 'test/fixtures/frozen/hex-flat.tileset.json');

const PRINT_CELLS = `
import { readFileSync } from 'node:fs';
import { generate, loadTileset } from 'tilewright';

const { cells } = generate(loadTileset(JSON.parse(readFileSync(process.argv[2], 'utf8'))), { seed: 3 });
console.log(JSON.stringify([...cells]));
`;

const GAME = `
import { generate, loadTileset } from 'tilewright';
import dungeon from 'tilewright/${DUNGEON}' with { type: 'json' };

const tileset = loadTileset(dungeon);
const map = generate(tileset, { seed: 3 });
console.log(JSON.stringify([...map.cells]));

// @ts-expect-error Were the types lost, anything would pass.
export const wrong = () => generate(tileset, { wrap: 'sideways' });
`;

/** By way of a shell, which finds npm on Windows too. Returns the standard output. */
export function run(cwd: string, command: string) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
  });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Installs from `source`, and then uses the command line, the library and the editor. */
export async function installAndUse(folder: string, source: string, browser: Browser) {
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  write('package.json', JSON.stringify({ type: 'module', dependencies: { tilewright: source } }));
  run(folder, 'npm install --prefer-offline --no-audit --no-fund');
  const installed = join(folder, 'node_modules', 'tilewright');

  write('cells.js', PRINT_CELLS);
  const [cells] = [...ON_EACH_GRID, FLAT_HEXAGONS].map((file) => {
    const expected = JSON.parse(tilewright(folder, 'generate', file, '--seed', 3).stdout);
    const made = run(folder, `npx --no tilewright generate "${file}" --seed 3`);
    expect(JSON.parse(made), file).toEqual(expected);
    expect(JSON.parse(run(folder, `node cells.js "${file}"`)), file).toEqual(expected.cells);
    return expected.cells;
  });

  write('game.ts', GAME);
  for (const [module, moduleResolution] of [
    ['esnext', 'bundler'],
    ['nodenext', 'nodenext'],
  ]) {
    const shared = { strict: true, target: 'es2023', resolveJsonModule: true, types: [] };
    const compilerOptions = { ...shared, module, moduleResolution, skipDefaultLibCheck: true };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['game.ts'] }));
    run(folder, `node "${join(ROOT, 'node_modules/typescript/bin/tsc')}"`);
  }
  expect(JSON.parse(run(folder, 'node game.js'))).toEqual(cells);

  const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const shell = await browserShell(browser, { folder, cli: join(installed, bin.tilewright) });
  try {
    await shell.load();
    const designer = new Designer(shell);
    await shell.page.getByRole('button', { name: /^Pipes/ }).click();
    await expect(shell.page).toHaveTitle('Pipes – Tilewright');
    await expect(designer.status).toContainText('Solved');
  } finally {
    await shell.close();
  }
}
