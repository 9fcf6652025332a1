import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { fromKept } from '../../src/core/document/maps/layout';
import { resolveLevels } from '../../src/core/formats/import/levels';
import { placeLevels } from '../../src/core/formats/import/place';
import { recognize } from '../../src/core/formats/importers';
import { Rules } from '../../src/core/rules/rules';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { drawnSet, exportLayout, exportTileset } from '../support/exporting';
import { oriented, pngRows } from '../support/pictures';
import { scratch } from '../support/scratch';
import { drawnByTiled, hasTiled } from '../support/tiled-program';
import { grid, tile } from '../support/tilesets';

const set = drawnSet(
  [
    tile('grass', 'door', { image: 'gg/gg', tags: ['land'] }),
    tile('none', 'air', { empty: true }),
    tile('hut', 'air', {
      size: { width: 2, height: 1 },
      orientations: 'all',
      image: 'ab.c/defh',
      on: ['land'],
      blocks: [{ x: 1, y: 0, width: 1, height: 1 }],
      properties: { owner: 'Ann', beds: 2, rent: 0.5, lit: true },
    }),
    tile('bush', 'air', { image: 'x./.x' }),
  ],
  {
    version: 2,
    maps: [
      {
        width: 3,
        height: 2,
        layers: [{ id: 'plan', hidden: true, scale: 2 }, { id: 'ground' }, { id: 'props' }],
      },
    ],
  },
);
const rules = new Rules(set);
const layouts = [
  ['bush bush'],
  ['grass grass grass', 'grass grass grass'],
  ['hut@0+0,0 hut@0+1,0 hut@5+0,0', 'bush none hut@5+0,1'],
].map((rows) => {
  const { map, cells } = grid(rules, rows);
  return { width: map.width, height: map.height, variants: rules.variants.names, cells };
});

function exported(name, options?) {
  const disk = scratch();
  return { disk, ...exportLayout(set, { map: set.maps[0], layouts }, disk.path(name), options) };
}

describe('a map with layers', () => {
  it('is drawn from the bottom up, without its plan', () => {
    const { disk, omissions } = exported('m.png');
    const turned = oriented(['abgc', 'defh'], 5);
    expect(pngRows(disk.bytes('m.png'))).toEqual(
      ['abgc', 'defh', 'xggg', 'gxgg'].map((row, y) => row + turned[y]),
    );
    expect(omissions).toEqual([]);
  });

  it('has every layer in JSON', () => {
    const { cells, layers } = exported('m.json').disk.json('m.json');
    expect(layers).toEqual([
      { id: 'plan', hidden: true, scale: 2, width: 2, height: 1, cells: [...layouts[0].cells] },
      { id: 'ground', width: 3, height: 2, cells },
      { id: 'props', width: 3, height: 2, cells: [...layouts[2].cells] },
    ]);
  });

  it('has a table for each drawn layer in CSV', () => {
    const ground = 'grass@0,grass@0,grass@0\n'.repeat(2);
    const props = '"hut@0+0,0","hut@0+1,0","hut@5+0,0"\nbush@0,,"hut@5+0,1"\n';
    expect(String(exported('m.csv').disk.bytes('m.csv'))).toBe(
      `ground\n${ground}\nprops\n${props}`,
    );
  });

  it('gives Tiled named layers, no tile for an empty one, and typed properties', () => {
    const { layers, tilesets } = exported('m.tmj').disk.json('m.tmj');
    expect(layers.map(({ name }) => name)).toEqual(['ground', 'props']);
    expect(layers[1].data[4]).toBe(0);
    const own = [
      ['owner', 'string', 'Ann'],
      ['beds', 'int', 2],
      ['rent', 'float', 0.5],
      ['lit', 'bool', true],
    ];
    expect(
      tilesets[0].tiles.map(({ id, properties }) => [id, ...properties.map(Object.values)]),
    ).toEqual([
      [0, ['tilewright', 'string', 'grass@0'], ['tags', 'string', 'land']],
      [1, ['tilewright', 'string', 'bush@0']],
      [2, ['tilewright', 'string', 'hut@0+0,0'], ...own],
      [3, ['tilewright', 'string', 'hut@0+1,0'], ['blocks', 'bool', true], ...own],
    ]);
  });

  it('gives the same parts when a layer comes back from Tiled', async () => {
    const file = new DiskSources().file(exported('m.tmx').disk.path('m.tmx'));
    const read = await readMaps(file, recognize(file));
    const back = placeLevels(resolveLevels(read, 'props'), 'kept', set).tileset.maps.at(-1);
    const { variants, cells } = fromKept(back.layers[0].kept, back);
    expect(Array.from(cells, (it) => variants[it] ?? 'none@0')).toEqual(
      Array.from(layouts[2].cells, (it) => rules.variants.names[it]),
    );
  });

  it.skipIf(!hasTiled).each(['m.tmx', 'm.tmj'])('is drawn by Tiled from %s as by us', (name) => {
    const theirs = drawnByTiled(exported(name, { extrude: 1 }).disk, name);
    const ours = exported('m.png').disk.bytes('m.png');
    expect(PNG.sync.read(theirs).data).toEqual(PNG.sync.read(ours).data);
  });
});

describe('a tileset with big and empty tiles', () => {
  const LEFT_OUT = 'Empty tiles have no art, so they are left out: “none”.';
  const written = (format, name) => {
    const disk = scratch();
    return { disk, ...exportTileset(set, format, disk.path(name)) };
  };

  it('keeps a big tile whole on the sheet', () => {
    const { disk, omissions } = written('sheet', 's.png');
    expect(pngRows(disk.bytes('s.png'))).toEqual(['gg....', 'gg....', 'ab.cx.', 'defh.x']);
    expect(omissions).toEqual([LEFT_OUT]);
  });

  it('lays the sheet out as the editor does, with separate art below', () => {
    const placed = drawnSet(
      [
        tile('a', 'a', { image: 'aa/aa', sheetCell: { x: 2, y: 0 } }),
        tile('b', 'a', {
          image: 'bb/bb',
          sheetCell: { x: 0, y: 0 },
          orientations: 'flip-x',
          images: { 4: 'cc/cc' },
        }),
      ],
      { version: 2 },
    );
    const disk = scratch();
    exportTileset(placed, 'sheet', disk.path('s.png'));
    expect(pngRows(disk.bytes('s.png'))).toEqual(['bb..aa', 'bb..aa', 'cc....', 'cc....']);
  });

  it('keeps each orientation together in a Tiled tileset, and out of its Wang set', () => {
    const { disk, omissions } = written('tsj', 's.tsj');
    const { tiles, columns, wangsets } = disk.json('s.tsj');
    const idOf = new Map(tiles.map(({ id, properties }) => [properties[0].value, id]));
    for (const { name, orientation, part } of rules.variants.named('hut')) {
      const corner = idOf.get(`hut@${orientation}+0,0`);
      expect(idOf.get(name)).toBe(corner + part.offset.x + part.offset.y * columns);
      expect((corner % columns) + part.size.width).toBeLessThanOrEqual(columns);
    }
    expect(wangsets[0].wangtiles).toHaveLength(2);
    expect(omissions).toEqual(
      expect.arrayContaining([LEFT_OUT, 'The Wang set leaves out big tiles: “hut”.']),
    );
  });

  it('tells a game of parts, ground, blocking and properties', () => {
    const { variants, adjacency } = written('runtime', 'r.json').disk.json('r.json');
    expect(variants.slice(0, 4)).toMatchObject([
      { id: 'grass@0', tags: ['land'] },
      { id: 'none@0', empty: true },
      { part: { x: 0, y: 0, width: 2, height: 1 }, on: ['land'], properties: { beds: 2 } },
      { part: { x: 1, y: 0 }, blocks: true },
    ]);
    expect([variants[2].blocks, adjacency.east[2]]).toEqual([undefined, [3]]);
  });

  it('names what mxgmn’s format leaves out', () => {
    const { disk, omissions } = written('mxgmn', 's.xml');
    expect(String(disk.bytes('s.xml'))).not.toContain('hut');
    expect(omissions.slice(0, 2)).toEqual([
      expect.stringContaining('“hut”'),
      expect.stringContaining('“none”'),
    ]);
  });

  it.each(['sheet', 'tsx', 'runtime'])('exports as %s though every tile is empty', (format) => {
    const disk = scratch();
    exportTileset({ ...set, tiles: [set.tiles[1]], maps: [] }, format, disk.path('out'));
    expect(disk.bytes('out').length).toBeGreaterThan(0);
  });
});
