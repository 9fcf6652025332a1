import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { storedCells } from '../../src/core/document/maps/layout';
import { resized } from '../../src/core/edits/maps/maps';
import { resolveLevels } from '../../src/core/formats/import/levels';
import { placeLevels } from '../../src/core/formats/import/place';
import { recognize } from '../../src/core/formats/importers';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { readBundled } from '../../src/main/services/gallery';
import { drawnSet, exportLayout, exportTileset, filled, pairsByArt } from '../support/exporting';
import { importTileset } from '../support/importing';
import { oriented, pngRows } from '../support/pictures';
import { scratch } from '../support/scratch';
import { drawnByTiled, hasTiled, run } from '../support/tiled-program';
import { tile } from '../support/tilesets';

const AWKWARD = '../a <b> & "c\'=\\ 草\n';
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

function sideBySide(arts) {
  return arts[0].map((_, y) => arts.map((art) => art[y]).join(''));
}

const turning = (id, sides, image, fields = {}) =>
  tile(id, sides, { orientations: 'all', image, ...fields });

const WANG_SETS = {
  edge: [
    turning('end', 'door a a a', 'ab/cd', { weight: 4 }),
    tile('all', 'a', { image: 'ee/ee' }),
  ],
  corner: [turning('cape', 'a,b b b,a a', 'ab/cd'), tile('sea', 'b,b', { image: 'ee/ee' })],
  mixed: [turning('cape', 'a,b,b b b,a,a a', 'ab/cd'), tile('sea', 'b', { image: 'ee/ee' })],
  'edge, from uneven sides': [turning('odd', 'a,b b,b,a,a a,c,c,b b,c,c,a', 'ab/cd')],
};

describe.skipIf(!hasTiled)('Tiled', () => {
  describe.each(['tmx', 'tmj'])('draws a .%s', (extension) => {
    it('in all eight orientations, with separate art and empty cells, under any name', () => {
      const set = drawnSet(
        [
          turning('f', 'a', 'ab/c.'),
          turning(AWKWARD, 'a', 'ef/gh', { images: { 0: 'wx/yz', 5: 'st/uv' } }),
        ],
        { name: AWKWARD },
      );
      const map = filled(set, [
        EIGHT.map((k) => `f@${k}`).join(' '),
        'f f f f f f f f',
        '. . . . . . . .',
      ]);
      map.layouts[0].cells.set(
        EIGHT.map((k) => 8 + k),
        8,
      );
      const disk = scratch();
      const name = `a: <b> & 草.${extension}`;
      exportLayout(set, map, disk.path(name), { extrude: 2 });
      const own = { 0: ['wx', 'yz'], 5: ['st', 'uv'] };
      expect(pngRows(drawnByTiled(disk, name))).toEqual([
        ...sideBySide(EIGHT.map((k) => oriented(['ab', 'c.'], k))),
        ...sideBySide(EIGHT.map((k) => own[k] ?? oriented(['ef', 'gh'], k))),
        ...Array(2).fill('.'.repeat(16)),
      ]);
    });

    it('of tiles that are not square', () => {
      const tiles = [tile('f', 'a', { orientations: 'flips', image: 'abc/def' })];
      const set = drawnSet(tiles, { tileSize: { width: 3, height: 2 } });
      const disk = scratch();
      exportLayout(set, filled(set, ['f@0 f@2 f@4 f@6']), disk.path(`m.${extension}`));
      expect(pngRows(drawnByTiled(disk, `m.${extension}`))).toEqual([
        'abcfedcbadef',
        'defcbafedabc',
      ]);
    });
  });

  it.each([
    ['dungeon', 'tmx'],
    ['garden', 'tmj'],
  ])('draws the bundled %s as our own picture has it', (id, extension) => {
    const set = readBundled(id);
    const map = id === 'garden' ? resized(set.maps[0], { width: 20, height: 34 }) : set.maps[0];
    const layouts = finish(generateStack(new Rules(set), map)).layers.map(({ layout }) => layout);
    const disk = scratch();
    exportLayout(set, { map, layouts }, disk.path(`m.${extension}`));
    exportLayout(set, { map, layouts }, disk.path('m.png'));
    const [theirs, ours] = [drawnByTiled(disk, `m.${extension}`), disk.bytes('m.png')];
    expect(PNG.sync.read(theirs).data.equals(PNG.sync.read(ours).data)).toBe(true);
  });

  it('reads the same Wang set from a .tsx as our .tsj has', () => {
    const set = drawnSet([...WANG_SETS.edge, tile(AWKWARD, 'a')], { name: AWKWARD });
    const disk = scratch();
    exportTileset(set, 'tsx', disk.path('s.tsx'));
    exportTileset(set, 'tsj', disk.path('s.tsj'));
    run(disk, 'tiled', '--export-tileset', 'json', 's.tsx', 'theirs.json');
    const theirs = disk.json('theirs.json');
    expect(theirs).toMatchObject({ name: AWKWARD, wangsets: disk.json('s.tsj').wangsets });
    expect(theirs.wangsets[0].wangtiles[1]).toEqual({
      tileid: 1,
      wangid: [2, 0, 1, 0, 2, 0, 2, 0],
    });
    expect(theirs.tiles[1].probability).toBe(0.5);
    expect(theirs.tiles[9].properties[0].value).toBe(`${AWKWARD}@0`);
  });

  it('keeps the stamp when it saves a tileset, so that the next export spares it', () => {
    const set = drawnSet(WANG_SETS.edge);
    const disk = scratch();
    exportLayout(set, filled(set, ['all']), disk.path('m.tmx'));
    run(disk, 'tiled', '--export-tileset', 'tsx', 'm.tmx.tsx', 'm.tmx.tsx');
    const saved = disk.text('m.tmx.tsx');
    expect(saved).toContain('tiledversion');
    exportLayout(set, filled(set, ['all all']), disk.path('m.tmx'));
    expect(disk.text('m.tmx.tsx')).toBe(saved);
  });
});

describe('a Wang set', () => {
  it.each(Object.keys(WANG_SETS))('of the type %s comes back with the same pairs', (type) => {
    const set = drawnSet(WANG_SETS[type]);
    const disk = scratch();
    const pairs = pairsByArt(set, disk);
    expect(pairs.length).toBeGreaterThan(8);
    for (const format of ['tsx', 'tsj']) {
      exportTileset(set, format, disk.path(`s.${format}`), { extrude: 1 });
      expect(pairsByArt(importTileset(disk.path(`s.${format}`)).tileset, disk)).toEqual(pairs);
    }
    expect(disk.json('s.tsj').wangsets[0].type).toBe(type.split(',')[0]);
  });

  it.each([
    [
      'a Wang colour fits just itself, unlike: “plug”',
      [tile('t', 'plug jack plug jack')],
      { sockets: [{ id: 'plug', matches: ['jack'] }, { id: 'jack' }] },
    ],
    ['no tile is marked all round', [tile('t', 'a a a -')], {}],
    ['it needs 255 colours', Array.from({ length: 255 }, (_, at) => tile(`t${at}`, `s${at}`)), {}],
    ['patterns, not sockets', [tile('t', 'a')], { patterns: {} }],
  ])('is not written when %s', (reason, tiles, fields) => {
    const disk = scratch();
    const { omissions } = exportTileset(drawnSet(tiles, fields), 'tsj', disk.path('s.tsj'));
    expect(omissions[0]).toContain(`There is no Wang set, since ${reason}`);
    expect(disk.json('s.tsj')).not.toHaveProperty('wangsets');
  });

  it('says which tiles and rules it leaves out', () => {
    const rules = [{ kind: 'ban', from: 't', to: 't' }];
    const set = drawnSet([tile('t', 'a'), tile('bare')], { rules });
    expect(exportTileset(set, 'tsx', scratch().path('s.tsx')).omissions).toEqual([
      'The Wang set leaves out tiles with an unmarked edge: “bare”.',
      'The format has no place for 1 allow or ban rule.',
    ]);
  });
});

it('writes turned variants as flips of one tile, and markers as objects', () => {
  const set = drawnSet([turning('f', 'a', 'ab/cd')]);
  const disk = scratch();
  const markers = [{ kind: 'exit', x: 1, y: 0 }];
  exportLayout(set, filled(set, ['f@0 f@1 f@5 .'], { markers }), disk.path('m.tmj'));
  const { layers, tilesets } = disk.json('m.tmj');
  expect(layers[0].data).toEqual([1, 0xa0000001, 0xe0000001, 0]);
  expect(layers[1].objects).toMatchObject([{ type: 'exit', x: 2, y: 0, width: 2, height: 2 }]);
  expect(tilesets[0].tiles).toMatchObject([{ properties: [{ name: 'tilewright', value: 'f@0' }] }]);
});

it.each(['tmx', 'tmj'])('gets the same variants and markers back from a .%s', async (extension) => {
  // Flat art looks the same in every orientation, so only the names and flags can tell.
  const set = drawnSet([
    turning('f', 'a', 'aa/aa', { images: { 1: 'wx/yz' } }),
    turning('l', 'a', 'ab/cd', { symmetry: 'diagonal-up' }),
  ]);
  const markers = [
    { kind: 'entrance', x: 0, y: 1 },
    { kind: 'waypoint', x: 7, y: 0 },
  ];
  const rows = ['f', 'l'].map((id) => EIGHT.map((k) => `${id}@${k}`).join(' '));
  const original = filled(set, rows, { markers });
  const disk = scratch();
  exportLayout(set, original, disk.path(`m.${extension}`));

  const file = new DiskSources().file(disk.path(`m.${extension}`));
  const read = await readMaps(file, recognize(file));
  const back = allLayers(placeLevels(resolveLevels(read), 'kept', set).tileset).at(-1);
  expect(storedCells(new Rules(set).variants, back, back.kept)).toEqual(original.layouts[0].cells);
  expect(back.markers).toEqual(markers);
});
