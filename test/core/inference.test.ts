import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { artByName } from '../../src/core/art/art';
import { newMap, newTileset } from '../../src/core/document/defaults';
import { allLayers, isFlat } from '../../src/core/document/layers';
import { addImages, tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { keptCuts, sliceSheet } from '../../src/core/formats/sheet/slice';
import { findFaults } from '../../src/core/formats/tileset-file/references';
import { strandedTiles } from '../../src/core/inference/infer';
import { shade } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { addTemplate } from '../../src/core/templates/add-template';
import { STOCK_TERRAINS } from '../../src/core/templates/terrain';
import { readTileset } from '../../src/main/files/tileset';
import { readGallery } from '../../src/main/services/gallery';
import { ROOT } from '../support/cli';
import { oriented } from '../support/pictures';
import { inferred, sheetOf, unmarked } from '../support/sheets';
import { legalPairs } from '../support/tilesets';

const pictureNumbers = new Map();

/** The same number for the same pixels, so that sets with other names can be compared. */
function numberOf({ pixels }) {
  const key = pixels.join();
  if (!pictureNumbers.has(key)) pictureNumbers.set(key, pictureNumbers.size);
  return pictureNumbers.get(key);
}

const picturesOf = (tileset, names = new Rules(tileset).variants.names) =>
  artByName(tileset, names).map(numberOf);

function picturePairs(tileset) {
  const rules = new Rules(tileset);
  const pictures = picturesOf(tileset);
  return new Set(
    ['east', 'south'].flatMap((side) =>
      rules.variants.list.flatMap((from) =>
        rules.variants.list
          .filter((to) => ['sockets-fit', 'allowed'].includes(rules.verdict(from, side, to)))
          .map((to) => `${pictures[from.index]} ${side} ${pictures[to.index]}`),
      ),
    ),
  );
}

const lacking = (wanted, found) => [...wanted].filter((item) => !found.has(item));
const spelt = ({ edges }) => Object.values(edges).join(' | ');

// The set on a mesh lights each turn apart, so its edges are alike but not the same.
const SOCKETED = readGallery().filter(
  ({ tileset }) =>
    !tileset.patterns && tileset.maps.every((map) => isFlat(map) && !map.mesh && !map.levels),
);

describe.each(SOCKETED)('$id, as a bare sheet', ({ tileset }) => {
  const bundled = { ...tileset, rules: [] };
  const sheet = sheetOf(artByName(bundled, new Rules(bundled).variants.names), 8);
  const cuts = sliceSheet(sheet, { tileSize: bundled.tileSize, margin: 0, spacing: 0 });
  const bare = tilesetOfImages('Bare', keptCuts(cuts));
  const wanted = picturePairs(bundled);

  it('gives back every pair that its sockets allow, and no other', () => {
    const result = inferred(bare, { mergesCopies: false });
    const found = picturePairs(result);
    expect(lacking(wanted, found)).toEqual([]);
    expect(lacking(found, wanted)).toEqual([]);
    expect(result.sockets.length).toBeLessThanOrEqual(2 * bundled.sockets.length);
  });

  it('keeps those pairs when turned copies are merged', () => {
    expect(lacking(wanted, picturePairs(inferred(bare)))).toEqual([]);
  });
});

describe('at tolerance 0', () => {
  const rows = (width, height) =>
    fc.array(fc.string({ unit: fc.constantFrom(...'ggb.'), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    });
  const sets = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }), fc.boolean())
    .chain(([width, height, isSquare]) =>
      fc.array(rows(width, isSquare ? width : height), { minLength: 1, maxLength: 6 }),
    );

  it('tiles fit just where their touching pixels are equal, however they are turned', () => {
    fc.assert(
      fc.property(sets, fc.boolean(), (drawings, letsTurn) => {
        const before = unmarked({ ...drawings.map((lines) => lines.join('/')) });
        const after = inferred(before, { matchBy: 'edges', tolerance: 0, letsTurn });
        const arts = artByName(after, new Rules(after).variants.names);
        const { width, height } = after.tileSize;
        const column = (art, x) => art.pixels.filter((_, at) => at % width === x).join();
        const row = (art, y) => art.pixels.slice(y * width, (y + 1) * width).join();
        const touching = arts.flatMap((a) =>
          arts.flatMap((b) => [
            ...(column(a, width - 1) === column(b, 0)
              ? [`${numberOf(a)} east ${numberOf(b)}`]
              : []),
            ...(row(a, height - 1) === row(b, 0) ? [`${numberOf(a)} south ${numberOf(b)}`] : []),
          ]),
        );
        expect(picturePairs(after)).toEqual(new Set(touching));
        expect(picturesOf(after)).toEqual(expect.arrayContaining(picturesOf(before)));
        expect(findFaults(after)).toEqual([]);
      }),
      { numRuns: 200 },
    );
  });
});

it('spells shores and roads in sockets that are named for a plain tile, or else for their colours', () => {
  const { tiles, sockets } = inferred(
    unmarked({
      sea: 'bbbb/bbbb/bbbb/bbbb',
      shore: 'ggbb/ggbb/ggbb/ggbb',
      road: 'grrg/grrg/gggg/gggg',
    }),
  );
  expect(sockets.map(({ id }) => id).sort()).toEqual(['green', 'red', 'sea']);
  expect(tiles.map(spelt)).toEqual([
    'sea | sea | sea | sea',
    'green,sea | sea | sea,green | green',
    'green,red,green | green | green | green',
  ]);
});

it('finds the terrains under grain that keeps every seam from matching', () => {
  const template = addTemplate(newTileset('Set', { width: 32, height: 32 }), {
    template: 'corner',
    ground: STOCK_TERRAINS[1],
    top: STOCK_TERRAINS[2],
  });
  const noise = fc.sample(fc.noBias(fc.integer({ min: -30, max: 30 })), 16 * 32 * 32);
  const images = template.tiles.map(({ id, image }) => ({
    name: id,
    image: rasterFrom(image, (x, y) => shade(image.pixels[x + 32 * y], noise.pop() / 100)),
  }));
  const grainy = tilesetOfImages('Grainy', images);
  const pairsOf = (tileset) =>
    ['east', 'south'].map((side) => legalPairs(new Rules(tileset), side));

  expect(strandedTiles(inferred(grainy, { matchBy: 'edges', tolerance: 0 })).size).toBe(16);
  for (const options of [{}, { matchBy: 'corners', tolerance: 10 }]) {
    const result = inferred(grainy, options);
    expect(pairsOf(result)).toEqual(pairsOf(template));
    expect(result.sockets).toHaveLength(2);
  }
});

it('sees past grid lines that lighten two sides of every tile', () => {
  const template = addTemplate(newTileset('Set', { width: 16, height: 16 }), {
    template: 'edge',
    ground: STOCK_TERRAINS[0],
    top: STOCK_TERRAINS[1],
  });
  const images = template.tiles.map(({ id, image }) => ({
    name: id,
    image: rasterFrom(image, (x, y) => shade(image.pixels[x + 16 * y], x * y === 0 ? 0.25 : 0)),
  }));
  const pairsOf = (tileset) => legalPairs(new Rules(tileset), 'east');
  expect(pairsOf(inferred(tilesetOfImages('Lined', images)))).toEqual(pairsOf(template));
});

describe('the sockets that a set already has', () => {
  const pipes = readTileset(join(ROOT, 'tilesets/pipes.tileset.json'));

  it('are lent to new tiles whose edges look the same', () => {
    const model = pipes.tiles.find(({ id }) => id === 'reducer');
    const grown = inferred(addImages(pipes, [{ name: 'new', image: model.image }]));
    expect(grown.tiles.at(-1).edges).toEqual(model.edges);
    expect(grown.sockets).toEqual(pipes.sockets);
    expect(grown.tiles.slice(0, -1)).toEqual(pipes.tiles);
  });

  it('stay where the art bears them out', () => {
    expect(inferred(pipes, { findsSymmetry: false, mergesCopies: false })).toBe(pipes);
  });
});

describe('turned copies', () => {
  const BEND = ['grg', 'grr', 'ggg'];
  const turns = (rows, ks) =>
    Object.fromEntries(ks.map((k) => [`t${k}`, oriented(rows, k).join('/')]));
  const bends = unmarked({ ...turns(BEND, [0, 1, 2, 3]), plain: 'ggg/ggg/ggg' });

  it('become one tile with their symmetry and their weights', () => {
    expect(inferred(bends).tiles).toMatchObject([
      { id: 't0', symmetry: 'diagonal-up', orientations: 'rotate', weight: 4 },
      { id: 'plain', symmetry: 'full', orientations: 'fixed', weight: 1 },
    ]);
  });

  it('get no more orientations than they need', () => {
    const { tiles } = inferred(unmarked(turns(['rrg', 'ggg', 'ggg'], [0, 4])));
    expect(tiles).toMatchObject([{ symmetry: 'none', orientations: 'flip-x' }]);
  });

  it('leave rules meaning the same pairs of pictures', () => {
    const name = fc.constantFrom(...bends.tiles.map(({ id }) => id));
    const rule = fc.record({
      kind: fc.constantFrom('allow', 'ban'),
      from: name,
      to: name,
      side: fc.constantFrom(undefined, 'north', 'east', 'south', 'west'),
      exact: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(rule, { maxLength: 5 }), (rules) => {
        const apart = inferred({ ...bends, rules }, { mergesCopies: false, findsSymmetry: false });
        expect(picturePairs(inferred({ ...bends, rules }))).toEqual(picturePairs(apart));
      }),
    );
  });

  it('leave presets and kept cells showing the same pictures', () => {
    const presets = ['t0', 't2', 't3@0'].map((name, x) => ({ x, y: 0, tiles: [name] }));
    const kept = { variants: ['t1@0', 't3@0', 'plain@0'], rows: ['0 1 2'] };
    const merged = inferred({
      ...bends,
      maps: [newMap({ width: 3, height: 1, presets, kept })],
    });
    const [map] = allLayers(merged);
    expect(map.presets.map(({ tiles }) => tiles)).toEqual([['t0@0'], ['t0@2'], ['t0@3']]);
    expect(picturesOf(merged, map.kept.variants)).toEqual(picturesOf(bends, kept.variants));
    expect(findFaults(merged)).toEqual([]);
  });

  it('stay apart where a count or a tag tells them apart', () => {
    const counts = [{ tile: 't1', max: 2 }];
    const tiles = bends.tiles.with(2, { ...bends.tiles[2], tags: ['rare'] });
    const merged = inferred({ ...bends, tiles, maps: [newMap({ counts })] });
    expect(merged.tiles.map(({ id }) => id)).toEqual(['t0', 't1', 't2', 'plain']);
    expect(allLayers(merged)[0].counts).toEqual(counts);
  });

  it('stay apart where a subset tells them apart', () => {
    const subsets = [{ id: 'few', tiles: ['t1', 'plain'] }];
    const merged = inferred({ ...bends, subsets });
    expect([merged.tiles.map(({ id }) => id), merged.subsets]).toEqual([
      ['t0', 't1', 'plain'],
      subsets,
    ]);
  });

  it('stay apart where a zone weighs one of them', () => {
    const zones = [{ id: 'bog', weights: [{ tile: 't1', weight: 9 }], area: [] }];
    const merged = inferred({ ...bends, maps: [newMap({ zones })] });
    expect(merged.tiles.map(({ id }) => id)).toEqual(['t0', 't1', 'plain']);
    expect(allLayers(merged)[0].zones).toEqual(zones);
  });
});

it('carries passages over to the new segments', () => {
  const set = unmarked({ a: 'grrg/grrg/grrg/grrg' });
  const tile = { ...set.tiles[0], passages: [['north.0', 'south']] };
  expect(inferred({ ...set, tiles: [tile] }).tiles[0].passages).toEqual([
    ['north.0', 'north.1', 'north.2', 'south'],
  ]);
});
