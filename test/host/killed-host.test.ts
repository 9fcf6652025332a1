/** The built host, driven over its socket. interrupted-saves.test.ts kills a lighter one far more often. */
import { once } from 'node:events';
import { watch } from 'node:fs';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { printTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { JournalRun } from '../../src/protocol/journal';
import { connect } from '../../src/protocol/wire';
import { startHost } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tileset } from '../support/tilesets';

const KILLS = import.meta.env.MODE === 'kills' ? 50 : 2;
const FILE = 'work/a.json';
const BULK = 'x'.repeat(200_000);

const version = (number) => tileset([tile('t', 'a')], { name: String(number), bulk: BULK });

async function launch(disk) {
  const host = await startHost(disk.folder, ['--browser', disk.path(FILE)]);
  onTestFinished(() => host.stop());
  const socket = new WebSocket(`${host.url.replace('http', 'ws')}host/page`, {
    origin: new URL(host.url).origin,
  });
  await once(socket, 'open');
  const onMessage = (receive) => socket.on('message', receive);
  const calls = connect({ send: (bytes) => socket.send(bytes), onMessage }, {});
  socket.on('close', () => calls.$close(new Error('killed')));
  return { calls, kill: () => host.stop('SIGKILL') };
}

it(
  'leaves the old file or the new one, and offers the work that was being saved',
  { timeout: KILLS * 30_000 },
  async () => {
    const disk = scratch({ [FILE]: printTilesetFile(version(0)) });
    const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(7), fc.nat(1000))), KILLS);
    let host = await launch(disk);

    for (const [changes, microseconds] of moments) {
      const { calls, kill } = host;
      const { opened } = await calls.start();
      let saved = Number(opened.tileset.name);
      let journalled = saved;
      const editAndSave = async (run, file) => {
        await calls.writeJournal(run.next(version(saved + 1), file));
        journalled = saved + 1;
        const next = await calls.save(version(saved + 1), file);
        saved++;
        return editAndSave(run, next);
      };
      // Counted in changes to the folder, so that a kill falls within a save at any machine's speed.
      let [changesLeft, killed] = [changes];
      const watcher = watch(disk.path('work'), () => {
        if (changesLeft-- > 0) return;
        watcher.close();
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
        killed = kill();
      });
      const { path, digest } = opened;
      await expect(editAndSave(new JournalRun(), { path, digest })).rejects.toThrow('killed');
      expect(await killed).toBe('');
      const whole = [saved, saved + 1].map((number) => printTilesetFile(version(number)));
      expect(whole.includes(disk.text(FILE))).toBe(true);

      host = await launch(disk);
      const [left, ...others] = await host.calls.recoverableWork();
      expect(others).toEqual([]);
      const { tileset: recovered } = await host.calls.readRecoverable(left.id);
      expect([version(journalled), version(saved + 1)]).toContainEqual(recovered);
      await host.calls.deleteRecoverable(left.id);
    }
  },
);
