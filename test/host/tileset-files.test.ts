import { once } from 'node:events';
import { readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readTileset } from '../../src/main/files/tileset';
import { writeTileset } from '../support/saving';
import { picture, png, pngUrl, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { tile, tileset, tilesetJson } from '../support/tilesets';

const SIZE = { tileSize: { width: 2, height: 1 } };
const withArt = (art) => tilesetJson([tile('té', 'a', art)], SIZE);
const onPosix = it.skipIf(process.platform === 'win32');

describe('reading', () => {
  const text = JSON.stringify(withArt({}), null, 2);

  it('takes a byte-order mark and Windows line ends', () => {
    const { path } = scratch({ 'a.json': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
    expect(readTileset(path('a.json'))).toEqual(tileset([tile('té', 'a')], SIZE));
  });

  it.each(['latin1', 'utf16le'])('refuses %s, and does not misread it', (encoding) => {
    const { path } = scratch({ 'a.json': Buffer.from(text, encoding) });
    expect(refusalOf(() => readTileset(path('a.json')))).toBe(
      `${path('a.json')}: is not UTF-8 text; save it again as UTF-8`,
    );
  });

  it.each([
    ['gone.json', 'cannot be read: no such file or directory'],
    ['sub', 'is not a file'],
    ['sub/huge.json', 'is larger than the limit of 128 MB'],
  ])('refuses %s', (name, reason) => {
    const { path } = scratch({ 'sub/huge.json': '' });
    truncateSync(path('sub/huge.json'), 256 * 2 ** 20 + 1);
    expect(refusalOf(() => readTileset(path(name)))).toBe(`${path(name)}: ${reason}`);
  });

  it('finds art in data URLs, and by paths from the file with either slash', () => {
    const { path } = scratch({
      'sets/a.json': withArt({ image: pngUrl('ab'), images: { 0: 'c d.png', 4: '..\\art/e.png' } }),
      'sets/c d.png': png('cd'),
      'art/e.png': png('e.'),
    });
    const [{ image, images }] = readTileset(path('sets/a.json')).tiles;
    expect([image, images[0], images[4]].map(rowsOf)).toEqual([['ab'], ['cd'], ['e.']]);
  });

  it.each([
    ['gone.png', 'gone.png: cannot be read: no such file or directory'],
    ['a.json', 'a.json: is not a PNG image'],
    ['tall.png', 'is 1×2, but "tileSize" is 2×1'],
    ['data:image/png;base64,AAAA', 'is not a PNG image'],
  ])('names the tile whose art is %s', (source, reason) => {
    const { path } = scratch({
      'a.json': withArt({ images: { 4: source } }),
      'tall.png': png('a', 'b'),
    });
    expect(refusalOf(() => readTileset(path('a.json')))).toBe(
      `${path('a.json')}: tiles[0] ("té").images.4: ${reason}`,
    );
  });

  it('refuses art at a whole path, even when it is there', () => {
    const image = scratch({ 'a.png': png('ab') }).path('a.png');
    const { path } = scratch({ 'a.json': withArt({ image }) });
    expect(refusalOf(() => readTileset(path('a.json')))).toContain('must be a path relative');
  });
});

describe('writing', () => {
  const set = tileset([tile('t', 'a')], SIZE);

  it('makes a file that is whole in itself, and the same on every save', () => {
    const source = scratch({ 'a.json': withArt({ image: 'a.png' }), 'a.png': png('a.') });
    const opened = readTileset(source.path('a.json'));
    const { path, text } = scratch();
    writeTileset(path('first.json'), opened);
    const reopened = readTileset(path('first.json'));
    expect(reopened).toEqual(opened);
    writeTileset(path('second.json'), reopened);
    expect(text('second.json')).toBe(text('first.json'));
  });

  it.each([
    [{ sockets: [] }, 'tiles[0] ("t").edges.north: socket "a" is not declared'],
    [
      { tiles: [{ ...set.tiles[0], image: picture('abc') }] },
      'tiles[0] ("t").image: is 3×1, but "tileSize" is 2×1',
    ],
  ])('never replaces a file with one that would not open (%#)', (changes, reason) => {
    const { path, text } = scratch({ 'a.json': 'old' });
    expect(refusalOf(() => writeTileset(path('a.json'), { ...set, ...changes }))).toContain(
      `${path('a.json')}: ${reason}`,
    );
    expect(text('a.json')).toBe('old');
  });

  onPosix('writes through a link', () => {
    const { path } = scratch({ 'real.json': 'old' });
    symlinkSync('real.json', path('link.json'));
    writeTileset(path('link.json'), set);
    expect(readFileSync(path('real.json'), 'utf8')).toContain('"tilewright"');
  });

  onPosix('does not put a file in the place of a device, pipe or socket', async () => {
    const special = scratch().path('s');
    const server = createServer().listen(special);
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    expect(refusalOf(() => writeTileset(special, set))).toBe(`${special}: is not a file`);
    expect(statSync(special).isSocket()).toBe(true);
  });
});
