import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { newMap } from '../../src/core/document/defaults';
import { ruleSource } from '../../src/core/document/images';
import { layersOf } from '../../src/core/document/layers';
import { SourceSender } from '../../src/protocol/source-relay';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import { connect } from '../../src/protocol/wire';
import { startHost, tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tileset, tilesetJson } from '../support/tilesets';

// Every request goes to this one host. Only the headers name other places.
let folder, host, url;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
  host = await startHost(folder, ['--browser']);
  url = new URL(host.url);
});

afterAll(async () => {
  await host.stop();
  rmSync(folder, { recursive: true });
});

async function request(path, headers = {}) {
  const sent = get({ host: url.hostname, port: url.port, path, headers, agent: false });
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function openSocket(
  path = `${url.pathname}host/${randomUUID()}`,
  headers = { origin: url.origin },
) {
  const socket = new WebSocket(`ws://${url.host}${path}`, { headers });
  await once(socket, 'open');
  onTestFinished(() => socket.close());
  return socket;
}

function callsOver(socket, page = {}) {
  const onMessage = (receive) => socket.on('message', receive);
  return connect({ send: (bytes) => socket.send(bytes), onMessage }, page);
}

const nearMiss = () => url.pathname.replace(/.\/$/, (end) => (end === 'a/' ? 'b/' : 'a/'));

describe('pages', () => {
  it('are served on loopback under a secret path, with a strict policy', async () => {
    expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
    const { status, headers, body } = await request(url.pathname);
    expect(status).toBe(200);
    expect(body).toContain('<script');
    expect(headers['content-security-policy']).toContain("default-src 'none'");
    expect(headers['referrer-policy']).toBe('no-referrer');
  });

  it('are served under the name localhost too', async () => {
    expect((await request(url.pathname, { host: `localhost:${url.port}` })).status).toBe(200);
  });

  it('are refused without the secret, and do not give it away', async () => {
    for (const path of ['/', '/index.html', nearMiss(), url.pathname.slice(0, 12)]) {
      const { status, ...answer } = await request(path);
      expect(status).toBe(403);
      expect(JSON.stringify(answer)).not.toContain(url.pathname.slice(1, -1));
    }
  });

  it('are refused under another Host or Origin', async () => {
    for (const headers of [
      { host: `other.invalid:${url.port}` },
      { host: '127.0.0.1' },
      { origin: 'http://other.invalid' },
      { origin: 'http://127.0.0.1' },
      { origin: 'null' },
    ]) {
      expect((await request(url.pathname, headers)).status).toBe(403);
    }
  });

  it('come only from the window’s own folder', async () => {
    for (const path of ['../main/cli.js', '..%2fmain%2fcli.js', '%E0%A4%A']) {
      expect((await request(url.pathname + path)).status).toBe(404);
    }
  });
});

describe('the socket', () => {
  it('is refused without the secret, the Host and the Origin', async () => {
    const [path, { origin, port }] = [`${url.pathname}host/a`, url];
    for (const args of [
      ['/host/a', { origin }],
      [`${nearMiss()}host/a`, { origin }],
      [url.pathname, { origin }],
      [path, {}],
      [path, { origin: 'http://other.invalid' }],
      [path, { host: `other.invalid:${port}`, origin: `http://other.invalid:${port}` }],
    ]) {
      await expect(openSocket(...args)).rejects.toThrow('403');
    }
  });

  it('serves guarded calls', async () => {
    const calls = callsOver(await openSocket());
    expect(await calls.start()).toMatchObject({ shell: 'browser', theme: 'dark' });
    await expect(calls.setTheme('pink')).rejects.toThrow('Bad call of setTheme');
    await expect(calls.listFolder(3)).rejects.toThrow('Bad call of listFolder');
  });

  it('outlives a message that makes no sense', async () => {
    const socket = await openSocket();
    const calls = callsOver(socket);
    const closed = once(socket, 'close').then(() => 'closed');
    socket.send('hello');
    for (let round = 0; round < 2; round++) {
      expect(await Promise.race([calls.recentFiles(), closed])).toEqual([]);
    }
  });

  it('asks the page for a file, and lists folders for its dialog', async () => {
    const disk = scratch({ 'a10.txt': '', 'a9.txt': '', 'z/x': '', '.hidden': '' });
    const calls = callsOver(await openSocket(), { chooseFile: () => disk.path('z/game') });
    const job = { tileset: tileset([tile('t')]), format: 'runtime', options: DEFAULT_OPTIONS };
    expect(await calls.exportFile(job)).toMatchObject({ path: disk.path('z/game.json') });
    expect(disk.list('z')).toEqual(['game.atlas.png', 'game.json', 'x']);

    const { entries } = await calls.listFolder(disk.folder);
    expect(entries.map(({ name }) => name)).toEqual(['z', 'a9.txt', 'a10.txt']);
    expect(await calls.locate(disk.path('z'), '../a9.txt')).toEqual({
      path: disk.path('a9.txt'),
      found: 'file',
    });
  });

  it('previews the map that the command line makes', async () => {
    const tiles = [tile('plain', 'a'), tile('bend', 'b b a a', { orientations: 'rotate' })];
    const fields = { maps: [{ width: 9, height: 7, seed: 5 }] };
    const set = tileset(tiles, fields);
    const calls = callsOver(await openSocket());
    const { layers } = await calls.runJob('preview', {
      source: ruleSource(set),
      map: set.maps[0],
    });

    const disk = scratch({ 'a.json': tilesetJson(tiles, fields) });
    const { cells } = JSON.parse(tilewright(disk.folder, 'generate', 'a.json').stdout);
    expect([...layers[0].layout.cells]).toEqual(cells);
  });

  it('takes a source once for the jobs of every lane, and never uses an older one', async () => {
    const [calls, sender] = [callsOver(await openSocket()), new SourceSender()];
    const [one, two] = ['first', 'second'].map((id) => ruleSource(tileset([tile(id, 'a')])));
    const map = newMap({ width: 2, height: 2 });
    const run = (name, source, rest = { map }) =>
      calls.runJob(name, sender.shorten({ source, ...rest }));
    const shown = async (source) => (await run('preview', source)).layers[0].layout.variants;

    expect(await shown(one)).toEqual(['first@0']);
    expect(sender.shorten({ source: one }).source).not.toBe(one);
    expect(await shown(one)).toEqual(['first@0']);
    const atPlace = { map: layersOf(map)[0], place: { x: 0, y: 0 } };
    expect(await run('unplaceable', one, atPlace)).toEqual([]);
    await expect(run('preview', two, { map: 'no map' })).rejects.toThrow('Bad call');
    expect(await shown(two)).toEqual(['second@0']);
    const faulty = { ...two, tiles: 7 };
    for (const attempt of ['sent', 'named'])
      await expect(shown(faulty), attempt).rejects.toThrow('Bad call');
  });
});
