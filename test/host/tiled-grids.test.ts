import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { layersOf } from '../../src/core/document/layers';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { mapFormatsFor, tilesetFormatsFor } from '../../src/core/formats/exporters';
import { shapeOfMesh } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import { exportLayout, exportTileset } from '../support/exporting';
import {
  differences,
  importLevel,
  LAYOUTS,
  levelFiles,
  noisyArt,
  turnedMap,
} from '../support/grid-levels';
import { importTileset } from '../support/importing';
import { pixelsOf } from '../support/pictures';
import { scratch } from '../support/scratch';
import { layer, SHORE } from '../support/tiled-files';
import { drawnByTiled, hasTiled } from '../support/tiled-program';

/** The top four bits of a gid, by orientation, as Tiled's own turn commands leave them. */
const HEXAGON_FLAGS = [0, 2, 1, 12, 14, 13, 8, 10, 9, 4, 6, 5];
const FLIPS = [0, 8, 4, 12];
const SQUARE_FLAGS = [0, 2, 4, 6, 8, 10, 12, 14];

const hexagonal = (axis, index, side) =>
  `orientation="hexagonal" staggeraxis="${axis}" staggerindex="${index}" hexsidelength="${side}"`;
const ISOMETRIC = 'orientation="isometric"';
const SIZED = 'width="4" height="3"';

function layers(flags, more = '') {
  const gids = (ids) =>
    range(12).map(
      (at) => ids[at % ids.length] && ids[at % ids.length] + flags[at % flags.length] * 2 ** 28,
    );
  return (
    layer(gids([1, 2, 3, 1, 2]), `name="a" ${SIZED}`) +
    layer(gids([0, 10, 13]), `name="b" ${SIZED} ${more}`)
  );
}

const GROUND = layer(Array(12).fill(1), `name="a" ${SIZED}`);
const gidsIn = (text) =>
  [...text.matchAll(/csv">([^<]*)/g)].map(([, data]) => data.split(',').map(Number));

/** How many pixels of Tiled's picture differ from ours, which also has the overhang. */
function missesOf(disk, tileset, filled) {
  exportLayout(tileset, filled, disk.path('out.tmx'));
  exportLayout(tileset, filled, disk.path('out.png'));
  const drawn = pixelsOf(drawnByTiled(disk, 'out.tmx'));
  expect(drawn.pixels.filter(Boolean).length).toBeGreaterThan(200);
  return differences(drawn, pixelsOf(disk.bytes('out.png')), projectionOf(tileset).cell);
}

describe.runIf(hasTiled)('Tiled draws as we do', () => {
  it.each(LAYOUTS)('every turn of our own tiles, on %s %s', (...layout) => {
    const { tileset, filled } = turnedMap(...layout);
    expect(missesOf(scratch(), tileset, filled)).toBe(0);
  });

  it.each([
    [hexagonal('y', 'even', 5), [15, 13], FLIPS, 0],
    // Tiled rotates in fixed point, which now and then takes the next pixel.
    [hexagonal('x', 'odd', 10), [18, 14], HEXAGON_FLAGS, 12],
    [ISOMETRIC, [16, 8], SQUARE_FLAGS, 0],
    ['orientation="staggered" staggeraxis="x" staggerindex="even"', [15, 9], SQUARE_FLAGS, 0],
  ])('a level with %s, which keeps its ids and flags', async (attributes, cell, flags, most) => {
    const disk = scratch(levelFiles(attributes, cell, layers(flags)));
    const { tileset, filled } = await importLevel(disk.path('level.tmx'));
    expect(missesOf(disk, tileset, filled)).toBeLessThanOrEqual(most);
    const text = disk.text('out.tmx');
    expect(gidsIn(text)).toEqual(gidsIn(disk.text('level.tmx')));
    const given = [...attributes.split(' '), `tilewidth="${cell[0]}" tileheight="${cell[1]}"`];
    for (const attribute of [...given, 'source="sheet.tsx"']) expect(text).toContain(attribute);
  });

  it.each([
    [ISOMETRIC, 8],
    [hexagonal('y', 'even', 8), 16],
  ])('tile objects and a moved layer, with %s', async (attributes, height) => {
    const objects = `<objectgroup name="things">
      <object id="1" gid="2" x="20" y="22" width="20" height="${height + 7}"/>
      <object id="2" gid="2147483658" x="26" y="18" width="13" height="${2 * height}"/></objectgroup>`;
    const files = levelFiles(
      attributes,
      [16, height],
      layers([0], 'offsetx="3" offsety="2"') + objects,
    );
    files['sheet.tsx'] = files['sheet.tsx'].replace('name=', 'objectalignment="top" name=');
    files['level.tmx'] = files['level.tmx'].replace(
      'name="props"',
      '$& objectalignment="bottomleft"',
    );
    const disk = scratch(files);
    const { tileset, filled } = await importLevel(disk.path('level.tmx'));
    exportLayout(tileset, filled, disk.path('out.tmx'));
    exportLayout(tileset, filled, disk.path('out.png'));
    expect(disk.text('out.tmx')).toContain('gid="2" x="20" y="22"');
    expect(disk.text('out.tmx')).toContain('gid="2147483658" x="26" y="18"');
    // Tiled's picture grows by the offset, and ours does not.
    const { width, pixels, ...rest } = pixelsOf(drawnByTiled(disk, 'out.tmx'));
    const size = { width: width - 3, height: rest.height - 2 };
    const cut = Uint32Array.from(
      range(size.width * size.height),
      (at) => pixels[(at % size.width) + Math.floor(at / size.width) * width],
    );
    expect(
      differences({ ...size, pixels: cut }, pixelsOf(disk.bytes('out.png')), tileset.cell),
    ).toBe(0);
  });

  it.each([LAYOUTS[1], LAYOUTS[4]])('our tiles in a layer of objects, on %s', (...layout) => {
    const { tileset, filled } = turnedMap(...layout);
    const map = {
      ...filled.map,
      layers: [{ ...filled.map.layers[0], game: { holds: 'objects' } }],
    };
    // They lie apart, since objects of one depth are drawn in no sure order.
    const cells = filled.layouts[0].cells.map((it, at) => ([0, 3, 12].includes(at) ? it : -1));
    expect(missesOf(scratch(), tileset, { map, layouts: [{ ...filled.layouts[0], cells }] })).toBe(
      0,
    );
  });

  it('a redrawn tile of the game’s, and a turn that its flags would put elsewhere', async () => {
    const disk = scratch(levelFiles(hexagonal('y', 'odd', 8), [16, 16], layers([0])));
    const { tileset, map, filled } = await importLevel(disk.path('level.tmx'));
    const [first, second, ...others] = tileset.tiles;
    const { width, height } = tileset.tileSize;
    const tiles = [
      { ...first, image: noisyArt(width, height, 9) },
      { ...second, orientations: 'all' },
      ...others,
    ];
    const layouts = filled.layouts.map((it) => ({
      ...it,
      variants: it.variants.map((name) => name.replace(`${second.id}@0`, `${second.id}@6`)),
    }));
    expect(missesOf(disk, { ...tileset, tiles }, { map, layouts })).toBe(0);
    expect(
      gidsIn(disk.text('out.tmx'))[0]
        .slice(0, 3)
        .map((gid) => gid === 3),
    ).toEqual([false, false, true]);
  });
});

it('reads a hexagon’s flags as its orientations', async () => {
  const gids = HEXAGON_FLAGS.map((flags) => 1 + flags * 2 ** 28);
  const disk = scratch(levelFiles(hexagonal('y', 'odd', 8), [16, 16], layer(gids)));
  const [{ variants, cells }] = (await importLevel(disk.path('level.tmx'))).filled.layouts;
  expect(Array.from(cells, (it) => variants[it])).toEqual(range(12).map((k) => `tile 0@${k}`));
});

it('gives a flipped diamond the sockets that show, and keeps it upright', async () => {
  const gids = [...Array(11).fill(3), 3 + 2 ** 31];
  const disk = scratch(levelFiles(ISOMETRIC, [16, 8], layer(gids), SHORE));
  const { tiles } = (await importLevel(disk.path('level.tmx'))).tileset;
  const [shore, flipped] = ['water edge W', 'water edge W flipped'].map((id) =>
    tiles.find((it) => it.id === id),
  );
  expect([shore.edges.east, flipped.edges.south]).toEqual([
    ['water', 'water'],
    ['water', 'water'],
  ]);
  expect(flipped.orientations).toBe('fixed');
});

it('changes the stagger of an infinite map that begins in an odd row, and moves its objects', async () => {
  const body = `<layer name="a"><data encoding="csv"><chunk x="-2" y="-3" width="2" height="2">1,2,3,1</chunk></data></layer>
    <objectgroup name="things"><object id="1" type="exit" x="-8" y="-16"/></objectgroup>`;
  const disk = scratch(levelFiles(`${hexagonal('y', 'odd', 8)} infinite="1"`, [16, 16], body));
  const { tileset, map, filled } = await importLevel(disk.path('level.tmx'));
  expect(map).toMatchObject({
    width: 2,
    height: 2,
    stagger: 'even-rows',
    markers: [{ x: 1, y: 1 }],
  });
  exportLayout(tileset, filled, disk.path('out.tmx'));
  expect(disk.text('out.tmx')).toMatch(/staggerindex="even"[^]*type="exit" x="24" y="20"/);
});

it('shrinks art that is too large, and still refers to the game’s tiles', async () => {
  const disk = scratch(levelFiles(hexagonal('x', 'odd', 131), [262, 120], layers([0, 8])));
  const { tileset, filled, warnings } = await importLevel(disk.path('level.tmx'));
  expect([tileset.cell.width, warnings.join()]).toEqual([131, expect.stringContaining('shrinks')]);
  exportLayout(tileset, filled, disk.path('out.tmx'));
  expect(gidsIn(disk.text('out.tmx'))).toEqual(gidsIn(disk.text('level.tmx')));
  expect(disk.text('out.tmx')).toContain('tilewidth="262" tileheight="120"');
});

it.each([LAYOUTS[1], LAYOUTS[2], LAYOUTS[4]])(
  'finds our variants in our own export, on %s',
  async (...layout) => {
    const [disk, { tileset, filled }] = [scratch(), turnedMap(...layout)];
    exportLayout(tileset, filled, disk.path('out.tmj'));
    const namesIn = ({ variants, cells }) => Array.from(cells, (it) => variants[it]);
    const again = await importLevel(disk.path('out.tmj'), tileset);
    expect(namesIn(again.filled.layouts[0])).toEqual(namesIn(filled.layouts[0]));
    expect(layersOf(again.map)[0].stagger).toBe(filled.map.stagger);
  },
);

it.each([LAYOUTS[3], LAYOUTS[4]])(
  'brings a tileset back with its grid and cell, on %s',
  (...layout) => {
    const [disk, { tileset }] = [scratch(), turnedMap(...layout)];
    const { omissions } = exportTileset(tileset, 'tsx', disk.path('set.tsx'));
    const { tileset: again, warnings } = importTileset(disk.path('set.tsx'));
    const { grid, tileSize, cell } = tileset;
    expect([again, again.maps[0].grid, warnings]).toMatchObject([
      { grid, tileSize, cell },
      grid,
      [],
    ]);
    if (grid === 'isometric') expect(again.tiles[0].edges).toEqual(tileset.tiles[0].edges);
    else expect(omissions[0]).toMatch(/no Wang set, since Tiled labels four sides/);
  },
);

it.each([
  [hexagonal('y', 'odd', 20), undefined, /side of 20 pixels is longer than their cell/],
  ['orientation="oblique"', undefined, /only orthogonal, isometric, staggered and hexagonal/],
  [
    ISOMETRIC,
    turnedMap(...LAYOUTS[0]).tileset,
    /its cells are isometric, and those of the tileset "turns" are pointy hexagonal/,
  ],
])('refuses a level with %s', async (attributes, into, cause) => {
  const disk = scratch(levelFiles(attributes, [16, 16], GROUND));
  await expect(importLevel(disk.path('level.tmx'), into)).rejects.toThrow(cause);
});

it('passes over a hexagon’s side that its cell has no room for', () => {
  const [disk, { tileset }] = [scratch(), turnedMap(...LAYOUTS[3])];
  const wide = { ...tileset, cell: { x: 0, y: 0, width: 12, height: 22, side: 8 } };
  exportTileset(wide, 'tsx', disk.path('set.tsx'));
  const text = disk.text('set.tsx').replace(/(tilewright-side".*value=")8/, '$120');
  writeFileSync(disk.path('set.tsx'), text);
  expect(importTileset(disk.path('set.tsx')).tileset.cell).toMatchObject({ width: 12, side: 6 });
});

it('offers only the formats that can hold a grid, and refuses the others', () => {
  const { tileset, filled } = turnedMap(...LAYOUTS[0]);
  expect(mapFormatsFor({})).toEqual(expect.arrayContaining(['ldtk', 'tmx', 'tscn']));
  expect(mapFormatsFor(filled.map)).not.toContain('ldtk');
  expect(tilesetFormatsFor(tileset)).not.toContain('mxgmn');
  expect(
    mapFormatsFor(shapeOfMesh(organicMesh(1, 1))).filter((it) => /^(t|ldtk)/.test(it)),
  ).toEqual([]);
  expect(() => exportLayout(tileset, filled, scratch().path('out.ldtk'))).toThrow(
    /LDtk project \(\.ldtk\), holds only squares in rows and columns\. Export \.tmx/,
  );
});
