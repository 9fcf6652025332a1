/** Saves in a process of their own, which the system refuses, cuts short or kills. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { printTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { ROOT } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tileset } from '../support/tilesets';

const KILLS = 200;
const FILE = 'work/a.json';
const FIRST = printTilesetFile(tileset([tile('t', 'a')], { name: '0', bulk: 'x'.repeat(200_000) }));
const version = (number) => FIRST.replace('"name": "0"', `"name": "${number}"`);

const outDir = mkdtempSync(join(tmpdir(), 'tilewright-'));
const HOST = join(outDir, 'host.mjs');

beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, 'test/fixtures/saving-host.ts'),
      outDir,
      minify: true,
      rolldownOptions: { output: { entryFileNames: 'host.mjs' } },
    },
  }),
);

afterAll(() => rmSync(outDir, { recursive: true }));

function workplace() {
  const disk = scratch({ [FILE]: FIRST, 'config/settings.json': {} });
  const env = { ...process.env, TILEWRIGHT_CONFIG_DIR: disk.path('config') };
  return { ...disk, options: { env, encoding: 'utf8' } };
}

describe.skipIf(process.platform === 'win32')(
  'a refused save leaves the old file and no other',
  () => {
    it('when the disk takes only part of it', () => {
      const { path, options, text, list } = workplace();
      // Like a full disk, this limit lets a write succeed in part, and fails only the next one.
      const limited = [
        '-c',
        'ulimit -f 64; exec "$@"',
        'sh',
        process.execPath,
        HOST,
        path(FILE),
        '1',
      ];
      expect(spawnSync('sh', limited, options).stderr).toBe(
        `${path(FILE)}: cannot be written: file too large\n`,
      );
      expect([text(FILE), list('work')]).toEqual([FIRST, ['a.json']]);
    });

    it.each([
      ['the folder is read-only', 0o555, 0o666],
      ['only others may write the file', 0o777, process.getuid?.() === 0 ? 0o644 : 0o464],
    ])('when %s', (_, folderMode, fileMode) => {
      const { folder, path, options, text, list } = workplace();
      for (const open of [folder, path('config'), path('config/settings.json')])
        chmodSync(open, 0o777);
      chmodSync(path(FILE), fileMode);
      chmodSync(path('work'), folderMode);
      const { stderr } = spawnSync(
        process.execPath,
        [HOST, path(FILE), '1', 'unprivileged'],
        options,
      );
      chmodSync(path('work'), 0o755);
      expect(stderr).toBe(`${path(FILE)}: cannot be written: permission denied\n`);
      expect([text(FILE), list('work')]).toEqual([FIRST, ['a.json']]);
    });
  },
);

it.runIf(import.meta.env.MODE === 'kills')(
  `leaves the old file or the new one at each of ${KILLS} kills`,
  { timeout: 300_000 },
  async () => {
    const disk = workplace();
    const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(7), fc.nat(1000))), KILLS);
    let inMidWrite = 0;
    let number = 0;

    for (const [changes, microseconds] of moments) {
      const host = spawn(process.execPath, [HOST, disk.path(FILE), 'Infinity'], disk.options);
      // Counted in changes to the folder, so that a kill falls within a save at any machine's speed.
      let changesLeft = changes;
      const watcher = watch(disk.path('work'), () => {
        if (changesLeft-- > 0) return;
        watcher.close();
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
        host.kill('SIGKILL');
      });
      const [confirmed, errors] = await Promise.all([
        text(host.stdout),
        text(host.stderr),
        once(host, 'close'),
      ]);
      watcher.close();
      expect([errors, host.signalCode]).toEqual(['', 'SIGKILL']);

      const old = Number(confirmed.trim().split('\n').at(-1) || number);
      number = [old, old + 1].find((it) => disk.text(FILE) === version(it));
      expect(number).toBeDefined();
      const drafts = disk.list('work').filter((name) => name !== 'a.json');
      expect(drafts.length).toBeLessThanOrEqual(1);
      inMidWrite += drafts.length;
    }
    // Otherwise the kills would have missed what they are meant to hit.
    expect(inMidWrite).toBeGreaterThan(KILLS / 20);
    expect(number).toBeGreaterThan(KILLS / 20);

    spawnSync(process.execPath, [HOST, disk.path(FILE), '1'], disk.options);
    const [backup, ...others] = disk.list('config/backups');
    expect([disk.list('work'), disk.list('config'), others]).toEqual([
      ['a.json'],
      ['backups', 'settings.json'],
      [],
    ]);
    expect([disk.text(`config/backups/${backup}`), disk.text(FILE)]).toEqual([
      version(number),
      version(number + 1),
    ]);
  },
);
