import { describe, expect, it } from 'vitest';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { rankMissingTiles } from '../../src/core/diagnostics/conflict/ranking';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { CellOptions } from '../../src/core/diagnostics/map/cell-options';
import { failureOfStack } from '../../src/core/diagnostics/map/failure';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { ruleSource } from '../../src/core/document/images';
import { layersOf } from '../../src/core/document/layers';
import { deleteExample, renameExample } from '../../src/core/edits/examples';
import { addLayer } from '../../src/core/edits/layers/layers';
import { ruleLayerBy } from '../../src/core/edits/patterns';
import { RUNTIME_EXPORTER } from '../../src/core/formats/runtime/runtime';
import {
  parseTilesetFile,
  printTilesetFile,
  tilesetOfJson,
} from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { cellsOf, stackedLayer } from '../../src/core/layers/stacking';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { Batch } from '../../src/core/stats/batch';
import { thumbnailOf } from '../../src/core/stats/thumbnail';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';

const lawn = plainTile('lawn', 'land', { tags: ['land'], symmetry: 'full' });
const sea = plainTile('sea', 'land', { tags: ['water'], symmetry: 'full' });
const air = plainTile('air', 'air', { empty: true });
const tree = plainTile('tree', 'air', { on: ['land'], blocks: true });
const hall = plainTile('hall', 'air', { size: { width: 3, height: 2 }, on: ['land'] });
const SIZE = { width: 6, height: 4 };
/** Land in the west half. */
const COAST = { variants: ['lawn@0', 'sea@0'], rows: Array(4).fill('0 0 0 1 1 1') };

function world(props, settings = {}, map = {}) {
  return tilesetOfJson(layeredFile({ ground: [lawn, sea], props }, { ...SIZE, ...map }, settings));
}

function made(tileset) {
  const [rules, [map]] = [new Rules(ruleSource(tileset)), tileset.maps];
  const stack = finish(generateStack(rules, map));
  const top = stackedLayer(rules, map, map.layers.length - 1, cellsOf(stack.layers));
  const names = stack.layers.map(({ layout }) =>
    Array.from(layout.cells, (it) => layout.variants[it]),
  );
  return { rules, stack, top, names, failure: failureOfStack(rules, map, stack) };
}

describe('the check', () => {
  it('enlarges the map for a big tile without losing the kept cells', () => {
    const wall = { ...hall, size: { width: 7, height: 1 } };
    const tileset = world([air, wall], { ground: { kept: COAST } });
    const fix = checkTileset(tileset)
      .flatMap(({ fixes }) => fixes)
      .find(({ kind }) => kind === 'enlarge-map');
    expect(applyFix(tileset, fix).maps[0].layers[0].kept.rows[0]).toBe('0 0 0 1 1 1 .');
  });

  it('finds nothing in a sound stack with a plan, props and a big tile', () => {
    const plan = [plainTile('wet', 'plan', { tags: ['wet'] }), plainTile('dry', 'plan')];
    const props = [
      air,
      tree,
      { ...hall, orientations: 'all' },
      { ...tree, id: 'buoy', on: ['water'] },
    ];
    const file = layeredFile({ plan, ground: terrainTiles(), props }, SIZE, {
      plan: { hidden: true, scale: 2 },
    });
    expect(checkTileset(tilesetOfJson(file))).toEqual([]);
  });

  const zones = [{ id: 'shore', where: { layer: 'ground', tag: 'sand' } }];
  it.each([
    [
      'oversized-tile',
      world([air, hall], {}, { width: 2 }),
      /“hall” is 3×2, larger than the 2×4 layer “props” of map “map”/,
    ],
    [
      'no-footing',
      world([air, { ...tree, on: ['sand'] }]),
      /“tree” has nothing to stand on in layer “props”.*No earlier layer has a tile tagged “sand”/,
    ],
    [
      'no-footing',
      tilesetOfJson(layeredFile({ props: [air, tree], ground: [lawn] })),
      /Only the later layer “ground”/,
    ],
    [
      'unknown-tag',
      world([air], { props: { zones } }),
      /No tile of layer “ground” has the tag “sand”.*only “land” and “water”/,
    ],
    [
      'unfillable-layer',
      world([tree]),
      /No tile fits layer “props” of map “map” where there is no land below/,
    ],
    [
      'kept-map',
      world([air, tree], {
        ground: { kept: COAST },
        props: { kept: { variants: ['air@0', 'tree@0'], rows: Array(4).fill('1 0 0 0 0 1') } },
      }),
      /kept layer “props”.* 4 unsupported tiles. tree at \(5, 0\) has no land/,
    ],
  ])('finds %s, with its layer and a fix that ends it (%#)', (kind, tileset, words) => {
    const found = checkTileset(tileset);
    expect(found.map((it) => it.kind)).toEqual([kind]);
    expect(`${found[0].message} ${found[0].advice}`).toMatch(words);
    expect(found[0].places.at(-1)).toMatchObject({ kind: 'map', layerId: 'props' });
    expect(checkTileset(applyFix(tileset, found[0].fixes[0]))).toEqual([]);
  });

  it('names an unmarked big tile once', () => {
    const file = layeredFile({ ground: [lawn, { ...hall, on: undefined }] });
    file.tiles[1].edges = {};
    file.sockets.pop();
    const errors = checkTileset(tilesetOfJson(file)).filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message }) => message)).toEqual([
      'Nothing fits the four edges of “hall”, which are unmarked.',
    ]);
  });

  it('says what to do about a zone that follows a later layer', () => {
    const later = [{ id: 'z', where: { layer: 'props', tag: 't' } }];
    expect(() => world([air], { ground: { zones: later } })).toThrow(
      /layers\[0\].*where.layer: .*move it before this one/,
    );
  });
});

describe('an explanation', () => {
  it('does not blame the layers below for a big tile that is larger than the map', () => {
    const zones = [{ id: 'shore', where: { layer: 'ground', tag: 'land' } }];
    const wall = { ...hall, size: { width: 7, height: 1 } };
    const tileset = world([air, wall], { props: { zones, counts: [{ tile: 'hall', min: 1 }] } });
    expect(made(tileset).stack.outcome).toBe('impossible');
  });

  const overCoast = (props, tiles = [air, tree, hall]) =>
    world(tiles, { ground: { kept: COAST }, props });
  it.each([
    [
      overCoast({ presets: [{ x: 4, y: 1, tiles: ['tree'] }] }),
      /tree at \(4, 1\) must stand on land, but at \(4, 1\) there is sea below/,
      'stand-anywhere',
    ],
    [
      overCoast({ presets: [{ x: 0, y: 3, tiles: ['hall'] }] }),
      /hall at \(0, 3\) is 3×2 and must be whole/,
      'move-preset',
    ],
    [
      overCoast({ counts: [{ tile: 'tree', min: 13 }] }),
      /tree must stand on land, which lies below only 12 of 24 cells/,
      'stand-anywhere',
    ],
    [overCoast({}, [tree]), /no empty tile/, 'add-empty-tile'],
  ])('names the layer and the cause, and its fix works (%#)', (tileset, words, kind) => {
    const { top, failure } = made(tileset);
    const { message, fixes } = explain(tileset, top, failure);
    expect([message, fixes[0].kind]).toEqual([expect.stringMatching(words), kind]);
    expect(message).toMatch(/^No solution for the "props" layer exists/);
    expect(made(applyFix(tileset, fixes[0])).failure).toBeUndefined();
  });

  it('does not call a layer impossible that another ground would allow', () => {
    const { failure } = made(
      world([air, tree], { props: { counts: [{ tile: 'tree', min: 24 }] } }),
    );
    expect(failure).toMatchObject({ kind: 'budget', layerId: 'props' });
    expect(failure.message).toMatch(/^Over the layers below as they are, .* try another seed/);
  });

  it('tells the inspector why a prop or a big tile cannot be in a cell', () => {
    const { rules, top, stack } = made(overCoast({ counts: [{ tile: 'air', min: 24 }] }));
    const why = (name, x, y) =>
      new CellOptions(rules, top, stack.layers[1].layout, { x, y }).reasonsAgainst(
        rules.variants.named(name)[0],
      );
    expect(why('tree', 4, 0)).toEqual(['It must stand on land, but at (4, 0) there is sea below.']);
    expect(why('hall', 0, 3)[0]).toMatch(/must be whole, but would reach past/);
    expect(why('hall', 0, 0)).toContain(
      'It needs the next part of hall on its east, where air is.',
    );
  });

  it('proposes no tile for the inside of a big one', () => {
    const big = { ...hall, on: undefined, orientations: 'rotate' };
    const tileset = tilesetOfJson(
      layeredFile({ ground: [big, { ...air, weight: 0.001 }] }, { width: 13, height: 11 }),
    );
    const { tiles } = rankMissingTiles(tileset, layersOf(tileset.maps[0])[0]);
    expect(
      tiles.flatMap(({ gap }) => Object.values(gap).flatMap(({ edge }) => edge)),
    ).not.toContain(null);
  });
});

describe('a report on a stack', () => {
  const markers = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 5, y: 0 },
  ];
  const presets = [{ x: 1, y: 0, tiles: ['hall'] }];
  const lawns = { variants: ['lawn@0'], rows: Array(4).fill('0 0 0 0 0 0') };
  const tileset = world(
    [air, { ...hall, weight: 0, blocks: true }],
    { ground: { kept: lawns }, props: { presets } },
    { markers },
  );

  it('has shares by layer, and routes round the props', () => {
    const batch = new Batch(tileset, tileset.maps[0]);
    for (const seed of [1, 2]) finish(batch.take(seed));
    const { solved, routeLength, layers } = batch.stats();
    const shares = layers.map(({ tiles }) =>
      tiles.flatMap(({ id, share }) => (share ? [[id, share]] : [])),
    );
    expect([solved, routeLength.mean]).toEqual([2, 9]);
    expect(shares).toEqual([
      [['lawn', 1]],
      [
        ['air', 0.75],
        ['hall', 0.25],
      ],
    ]);
  });

  it('says which layer failed', () => {
    const crowded = world([air, tree], { props: { counts: [{ tile: 'tree', min: 25 }] } });
    const batch = new Batch(crowded, crowded.maps[0]);
    finish(batch.take(1));
    expect(batch.stats()).toMatchObject({
      impossible: 1,
      layers: [{ failures: 0 }, { failures: 1 }],
    });
  });

  it('has thumbnails of every drawn layer', () => {
    const { layouts } = thumbnailOf(tileset, tileset.maps[0], () => {});
    expect(layouts).toEqual(made(tileset).stack.layers.map(({ layout }) => layout));
  });
});

describe('a layer that patterns rule', () => {
  const example = (id, rows) => ({ id, width: 4, height: 4, variants: COAST.variants, rows });
  const examples = [
    example('stripes', Array(4).fill('0 1 0 1')),
    example('checks', ['0 1 0 1', '1 0 1 0', '0 1 0 1', '1 0 1 0']),
  ];
  const learned = (fields, ground) =>
    tilesetOfJson({
      ...layeredFile({ ground: [lawn, sea], props: [air, tree] }, SIZE, { ground }),
      examples,
      ...fields,
    });
  const isStriped = ([cells]) => cells.every((name, at) => (name === cells[0]) === (at % 2 === 0));
  const own = learned({}, { patterns: { n: 2, examples: ['stripes'] } });

  it('takes props without more ado', () => {
    const tileset = learned({ patterns: { n: 2 }, examples: [examples[0]] });
    const { names, failure } = made(tileset);
    expect([failure, isStriped(names), checkTileset(tileset)]).toEqual([undefined, true, []]);
    expect(names[1]).toContain('tree@0');
  });

  it('may have its own, from some examples, and keeps them in the file', () => {
    expect(isStriped(made(own).names)).toBe(true);
    expect(parseTilesetFile(printTilesetFile(own))).toEqual(own);
    expect(() => learned({}, { patterns: { examples: ['ghost'] } })).toThrow(
      /there is no example "ghost"/,
    );
  });

  it('keeps them when a second layer is added, though no example has the empty tile', () => {
    const flat = learned({
      patterns: { n: 2 },
      examples: [examples[0]],
      maps: [{ id: 'map', ...SIZE }],
    });
    expect(isStriped(made(addLayer(flat, { id: 'map', layerId: 'top' })).names)).toBe(true);
  });

  it('is named by an export whose rules are not its own', () => {
    const omissionsOf = (tileset) =>
      RUNTIME_EXPORTER.plan(tileset, { name: 'set.json' }).omissions[0];
    expect(omissionsOf(own)).toMatch(/sockets, which do not hold in: .map\/ground/);
    expect(omissionsOf(learned({ patterns: { n: 2 } }))).toMatch(
      /patterns, which do not hold in: .map\/props/,
    );
  });

  it('may go back to sockets', () => {
    const tileset = learned({ patterns: { n: 2 }, examples: [examples[0]] });
    const ground = { id: 'map', layerId: 'ground' };
    const freed = ruleLayerBy(tileset, ground, 'sockets');
    expect(isStriped(made(freed).names)).toBe(false);
    expect(ruleLayerBy(freed, ground, 'patterns')).toEqual(tileset);
  });

  it('follows its examples when they are renamed or deleted', () => {
    expect(isStriped(made(renameExample(own, 'stripes', 'bars')).names)).toBe(true);
    const [{ message }] = checkTileset(deleteExample(own, 'stripes'));
    expect(message).toMatch(
      /^In layer “ground” of map “map”, no map exists: there is no whole 2×2 pattern/,
    );
  });

  it('is mended in its own settings', () => {
    const presets = [0, 1].map((y) => ({ x: 0, y, tiles: [y ? 'sea' : 'lawn'] }));
    const tileset = learned(
      { tileSize: { width: 8, height: 8 } },
      { patterns: { n: 2, examples: ['stripes'] }, presets },
    );
    const { fixes } = explain(
      tileset,
      { ...layersOf(tileset.maps[0])[0], below: [] },
      made(tileset).failure,
    );
    const fixed = applyFix(tileset, fixes[0]);
    expect([fixed.patterns, made(fixed).failure]).toEqual([undefined, undefined]);
  });
});
