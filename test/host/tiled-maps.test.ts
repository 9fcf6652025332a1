import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { fromKept } from '../../src/core/document/maps/layout';
import { InputError } from '../../src/core/errors';
import { listFaults } from '../../src/core/formats/import/faults';
import { resolveLevels } from '../../src/core/formats/import/levels';
import { mainWangSet } from '../../src/core/formats/import/own-tiles';
import { placeLevels, placeWithOwnTiles } from '../../src/core/formats/import/place';
import { recognize } from '../../src/core/formats/importers';
import { miniature } from '../../src/core/formats/png/miniature';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { importTileset } from '../support/importing';
import { oriented, picture, rowsOf } from '../support/pictures';
import { scratch } from '../support/scratch';
import { ART, layer, SHEET, SHORE, tmx, tsx } from '../support/tiled-files';
import { tile, tileset } from '../support/tilesets';

const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];
const FLAGS = [0, H + D, H + V, V + D, H, H + V + D, V, D];
const GIDS = Array.from({ length: 64 }, (_, at) => [1, 3, 0, H + 2][at % 4]);
/** Node cannot write zstd. These are GIDS and a million zeros, packed by the zstd program. */
const ZSTD = 'KLUv/QRYnQAAUAEAAAADAAIAAIACAO2ZlAygCC6fnWE=';
const ZSTD_ZEROS = 'KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAxIKAMyuyjk=';

async function read(contents, set = tsx(SHORE)) {
  const { path } = scratch({ level: contents, 'yard.tsx': set, 'sheet.png': SHEET });
  const file = new DiskSources().file(path('level'));
  return (await readMaps(file, recognize(file)))[0];
}

async function place(
  contents,
  { use = 'kept', into = undefined, set = undefined, only = undefined } = {},
) {
  const map = await read(contents, set);
  const levels = resolveLevels([map], only, into?.sources);
  const placed = into
    ? placeLevels(levels, use, into)
    : placeWithOwnTiles(levels, use, mainWangSet(levels));
  return { ...placed, levels, map: placed.tileset.maps.at(-1) };
}

const layoutsOf = ({ map }) => map.layers.map(({ kept }) => fromKept(kept, map));
const namesOf = (placed, index = 0) => {
  const { cells, variants } = layoutsOf(placed)[index];
  return Array.from(cells, (at) => variants[at] ?? '.');
};
const drawn = (placed) => rowsOf(miniature(placed.tileset, placed.map, layoutsOf(placed), 64));
const faultsOf = (placed) => listFaults(placed, placed.levels);
const bytes = Buffer.from(Uint32Array.from(GIDS).buffer);
const packed = (compression, data) =>
  tmx(
    8,
    8,
    `<layer name="L"><data encoding="base64" compression="${compression}">\n  ${data.toString('base64')}\n</data></layer>`,
  );
const tmj = (fields) => ({
  ...{ width: 8, height: 8, tilewidth: 2, tileheight: 2 },
  tilesets: [{ firstgid: 1, name: 'Yard', tilewidth: 2, tileheight: 2, image: 'sheet.png' }],
  layers: [{ type: 'tilelayer', ...fields }],
});

it.each([
  ['CSV', tmx(8, 8, layer(GIDS))],
  [
    'elements',
    tmx(
      8,
      8,
      `<layer><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`,
    ),
  ],
  ['base64', packed('', bytes)],
  ['zlib', packed('zlib', deflateSync(bytes))],
  ['gzip', packed('gzip', gzipSync(bytes))],
  ['zstd', packed('zstd', ZSTD)],
  ['a JSON list', tmj({ data: GIDS })],
  ['a JSON list of signed numbers', tmj({ data: GIDS.map((gid) => gid | 0) })],
  ['JSON with zstd', tmj({ data: ZSTD, encoding: 'base64', compression: 'zstd' })],
])('reads a layer in %s', async (_, contents) => {
  expect([...(await read(contents)).layers[0].gids]).toEqual(GIDS);
});

it.each(FLAGS.map((flags, k) => [k, flags]))('lays a tile in orientation %i', async (k, flags) => {
  const placed = await place(tmx(1, 1, layer([flags + 2])));
  expect(namesOf(placed)).toEqual([`water@${k}`]);
  expect(drawn(placed)).toEqual(oriented(ART[1], k));
});

it('cuts an infinite map to its tiles, and moves its markers along', async () => {
  const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="1">${gids}</chunk>`;
  const body = `<layer><data encoding="csv">${chunk(-2, -1, '0,1')}${chunk(0, 0, '2,0')}</data></layer>
    <objectgroup name="O"><object type="entrance" x="-2" y="-2" width="2" height="2"/>
    <object class="Exit" gid="1" x="0" y="2" width="2" height="2"/>
    <object type="waypoint" x="50" y="0"/><object name="chest" x="0" y="0"/></objectgroup>`;
  const placed = await place(tmx(9, 9, body, 'infinite="1"'));
  expect(namesOf(placed)).toEqual(['grass@0', '.', '.', 'water@0']);
  expect(placed.map.markers).toMatchObject([
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 1, y: 1 },
  ]);
  expect(placed.map.layers[1].game.objects).toMatchObject([
    { kind: 'waypoint', box: { x: 52, y: 2 } },
    { name: 'chest', box: { x: 2, y: 2 } },
  ]);
  expect(placed.warnings[0]).toBe(
    'The infinite map is cut to its tiles: (0, 0) here is (-1, -1) in Tiled.',
  );
});

describe('several layers', () => {
  const LAYERS = `${layer([1, 1, 1])}<group name="G">${layer([4, 0, 2], 'name="Top"')}</group>
    <group name="Off" visible="0">${layer([3, 3, 3], 'name="Plan"')}</group><imagelayer name="Sky"/>`;

  it('stay apart, in their groups, and are drawn as Tiled draws them', async () => {
    const placed = await place(tmx(3, 1, LAYERS));
    expect(drawn(placed)).toEqual(['ahaabc', 'aaaade']);
    expect(placed.map.layers.map(({ id, game }) => [id, game?.group]).slice(1)).toEqual([
      ['G/Top', 'G'],
      ['Off/Plan', 'Off'],
      ['Sky', undefined],
    ]);
    expect(namesOf(placed, 2)).toEqual(Array(3).fill('water edge W@0'));
  });

  it('can be taken one alone', async () => {
    const placed = await place(tmx(3, 1, LAYERS), { only: 'G/Top' });
    expect(namesOf(placed)).toEqual(['tile 3@0', '.', 'water@0']);
  });

  it('keep the sockets of the ground, even under a tile that hides it', async () => {
    const other = `<tileset firstgid="9" name="Props" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>`;
    const placed = await place(tmx(3, 1, other + layer([1, 3, 2]) + layer([10, 12, 10])));
    expect(drawn(placed)).toEqual(['bcfhbc', 'deijde']);
    expect(faultsOf(placed)).toEqual([]);
  });
});

describe('cells find the open tileset’s variants', () => {
  const imported = () =>
    importTileset(scratch({ 'a.tsx': tsx(SHORE), 'sheet.png': SHEET }).path('a.tsx')).tileset;
  const setOf = (...tiles) => ({ ...tileset(tiles), tileSize: { width: 2, height: 2 } });
  const withArt = (set, arts) => ({
    ...set,
    tiles: set.tiles.map((it, at) => ({ ...it, image: picture(...arts[at]) })),
  });

  it('by name where tiles look alike, or have been repainted', async () => {
    const into = withArt(imported(), [ART[1], ART[1], ['zz', 'zz']]);
    expect(namesOf(await place(tmx(2, 1, layer([2, 3])), { into }))).toEqual([
      'water@0',
      'water edge W@0',
    ]);
  });

  it('by art in any orientation, and not by a name that another set happens to share', async () => {
    const set = setOf(tile('tile 0', 'a'), tile('bend', '-', { orientations: 'all' }));
    const into = withArt(set, [['zz', 'zz'], oriented(ART[1], 1)]);
    const placed = await place(tmx(3, 1, layer([1, 2, H + V + 2])), { into });
    expect(namesOf(placed)).toEqual(['.', 'bend@3', 'bend@1']);
    expect(faultsOf(placed)[0].message).toBe('The tileset lacks "tile 0" of "Yard".');
  });

  it('by the exported name, with the flips laid on its orientation', async () => {
    const set = tsx(
      '<tile id="0"><properties><property name="tilewright" value="bend@1"/></properties></tile>',
    );
    const into = setOf(tile('bend', '-', { orientations: 'all' }));
    const placed = await place(tmx(3, 1, layer([1, H + D + 1, H + 1])), { into, set });
    expect(namesOf(placed)).toEqual(['bend@1', 'bend@2', 'bend@7']);
  });
});

it('makes presets of the tiles, and leaves the blank cells to the solver', async () => {
  const [map] = allLayers((await place(tmx(3, 1, layer([1, 0, 2])), { use: 'presets' })).tileset);
  expect(map).toMatchObject({ width: 3, height: 1, mask: [] });
  expect(map.presets.map(({ x, tiles }) => [x, ...tiles])).toEqual([
    [0, 'grass@0'],
    [2, 'water@0'],
  ]);
});

it('faults neither a blank cell nor a tile of probability 0 that was placed by hand', async () => {
  const set = tsx(`<tile id="0" probability="0"/>${SHORE}`);
  expect(faultsOf(await place(tmx(3, 1, layer([1, 0, 2])), { set }))).toEqual([]);
});

it('checks a map that was exported as wrapping across its edge too', async () => {
  const wraps = '<properties><property name="wrap" value="x"/></properties>';
  const placed = await place(tmx(3, 1, wraps + layer([1, 3, 2])));
  expect(faultsOf(placed).map(({ places }) => places)).toEqual([[{ kind: 'cells', cells: [2] }]]);
  expect(placed.warnings.join()).not.toContain('wrap');
});

const nested = (depth) => '<group>'.repeat(depth) + '</group>'.repeat(depth);
const chunks = (...xs) => ({
  ...tmj({ chunks: xs.map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) }),
  infinite: true,
});

it.each([
  [
    packed('zlib', deflateSync(Buffer.alloc(1e6))),
    /"L": its zlib data is damaged, or holds more than 64/,
  ],
  [packed('gzip', gzipSync(Buffer.alloc(1e6))), /its gzip data is damaged/],
  [packed('zstd', ZSTD_ZEROS), /its zstd data is damaged/],
  [packed('zstd', ZSTD.slice(0, 24)), /its zstd data is damaged/],
  [packed('lzma', bytes), /unknown compression "lzma"/],
  [packed('', '%%'), /not base64/],
  [tmx(2, 2, layer([1, 1, 1])), /data for 3 cells, but its size asks for 4/],
  [tmx(1, 1, layer(['one'])), /"one" is not a tile's number/],
  [tmx(1, 1, layer([0])), /no tile in any tile layer/],
  [tmx(1, 1, layer([1]), 'orientation="oblique"'), /the orientation "oblique"/],
  [tmx(1e6, 1e6, layer([1])), /the limit is 2048 cells a side/],
  [tmj({ width: 1e5, height: 1e5, data: '' }), /33,554,432 cells in all layers/],
  [chunks(0, 1e9), /the limit is 2048 cells a side/],
  [tmx(1, 1, '<layer/>'.repeat(300)), /256 layers/],
  [tmx(1, 1, layer([1])).replace('yard.tsx', 'gone.tsx'), /gone\.tsx: cannot be read/],
  [tmx(1, 1, layer([1])).replace('yard.tsx', 'level'), /is not a Tiled tileset/],
  [tmx(1, 1, nested(300)), /nested more than 64 levels deep/],
])('refuses bad map %# with its name and the cause', async (contents, cause) => {
  const error = await (async () => read(contents))().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
  expect(error.message).toContain('level: ');
});
