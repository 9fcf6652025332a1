import { describe, expect, it } from 'vitest';
import { layersOf } from '../../src/core/document/layers';
import {
  newlyPainted,
  withNewTilesFitted,
  withSharedMask,
  withTilesJoined,
} from '../../src/core/edits/layers/layer-upkeep';
import {
  addLayer,
  deleteLayer,
  duplicateLayer,
  moveLayer,
  renameLayer,
  rerollLayer,
  setLocked,
  setPlanScale,
} from '../../src/core/edits/layers/layers';
import { masked, painted, unmasked } from '../../src/core/edits/maps/areas';
import { kept, resizedInPlace } from '../../src/core/edits/maps/base';
import { carryOver } from '../../src/core/edits/maps/carry-over';
import { withMarker } from '../../src/core/edits/maps/maps';
import { followLayer, setZoneWeight, withZoneOver } from '../../src/core/edits/maps/zones';
import { deleteSubset, renameSubset } from '../../src/core/edits/subsets';
import {
  addTile,
  deleteTile,
  renameTile,
  setTags,
  setWeight,
} from '../../src/core/edits/tiles/tiles';
import { updateLayer, updateMap } from '../../src/core/edits/update';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { StackPreviewer } from '../../src/core/generation/stack-preview';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';

const [WIDTH, HEIGHT] = [24, 16];
const parse = (file) => parseTilesetFile(JSON.stringify(file));
const reopened = (set) => parseTilesetFile(printTilesetFile(set));
const ref = (layerId) => ({ id: 'map', layerId });
const rect = (x, y, width, height) => [{ x, y, width, height }];
const idsOf = (set) => set.maps[0].layers.map(({ id }) => id);
const inMap = (change) => (set) => updateMap(set, 'map', change);
const inLayer = (id, change) => (set) => updateLayer(set, ref(id), change);
const paint = (id, area, tile) => inLayer(id, (layer) => painted(layer, area, { tiles: [tile] }));

const props = [
  plainTile('none', 'air', { empty: true, weight: 2 }),
  plainTile('tree', 'air', { on: ['land'] }),
  plainTile('boat', 'air', { on: ['water'] }),
];
const biomes = [plainTile('sea', 'any', { tags: ['sea'] }), plainTile('hill', 'any')];
const SIZE = { width: WIDTH, height: HEIGHT };
const wooded = parse(layeredFile({ ground: terrainTiles(), props }, SIZE));
const planned = parse(
  layeredFile({ plan: biomes, ground: terrainTiles(), props }, SIZE, {
    plan: { hidden: true, scale: 5 },
    ground: {
      zones: [
        {
          id: 'deep',
          where: { layer: 'plan', tag: 'sea' },
          weights: [{ tile: 'c0', weight: 1e4 }],
        },
      ],
    },
  }),
);
const flat = parse({
  ...layeredFile({ ground: terrainTiles() }),
  subsets: undefined,
  maps: ['map', 'other'].map((id) => ({ id, ...SIZE })),
});

const preview = (set, index = 0) => finish(new StackPreviewer().preview(set, set.maps[index]));

/** By layer, then by cell: the tile. */
function tilesOf(set, index = 0) {
  const { layers } = preview(reopened(set), index);
  return Object.fromEntries(
    layers.map(({ layout: { cells, variants } }, at) => [
      set.maps[index].layers[at].id,
      Array.from(cells, (cell) => variants[cell]?.split('@')[0]),
    ]),
  );
}

/** As the editor makes it, with the map on screen. */
function edited(set, edit) {
  const [views, { layers }] = [layersOf(set.maps[0]), preview(set)];
  const shown = views.map((view, at) => [view, layers[at].layout]);
  const layouts = new Map(shown.filter(([view]) => !view.kept));
  return carryOver(set, edit(set), { layouts, watched: views[0] });
}

const cellsWhere = (test) => [...Array(WIDTH * HEIGHT).keys()].filter(test);

describe('the list of layers', () => {
  it('adds a blank layer, and leaves the ground and the other maps as they were', () => {
    const added = edited(flat, (set) => addLayer(set, ref('props')));
    expect(tilesOf(added)).toEqual({
      ground: tilesOf(flat).main,
      props: Array(WIDTH * HEIGHT).fill('empty'),
    });
    expect(tilesOf(added, 1)).toEqual(tilesOf(flat, 1));
    expect(preview(added).reachability.regions).toEqual(preview(flat).reachability.regions);
  });

  it('puts a plan at the bottom, and keeps the cells that lay there', () => {
    const added = edited(flat, (set) => addLayer(set, ref('plan'), 'plan'));
    expect(idsOf(added)).toEqual(['plan', 'ground']);
    expect(tilesOf(added).ground).toEqual(tilesOf(flat).main);
  });

  it('is flat again once the added layer is deleted', () => {
    const undone = inMap((map) => deleteLayer(map, 'props'))(addLayer(flat, ref('props')));
    expect(printTilesetFile(undone)).not.toContain('"layers"');
  });

  it('lets zones follow a new name', () => {
    const renamed = edited(
      planned,
      inMap((map) => renameLayer(map, 'plan', 'biomes')),
    );
    expect(renamed.maps[0].layers[1].zones[0].where.layer).toBe('biomes');
    expect(Object.values(tilesOf(renamed))).toEqual(Object.values(tilesOf(planned)));
  });

  it.each([
    [(map) => deleteLayer(map, 'plan'), 'the zone “deep” of “ground” follows “plan”'],
    [(map) => moveLayer(map, 'plan', 2), '“plan” cannot go there: the zone “deep”'],
    [(map) => renameLayer(map, 'plan', 'props'), 'There is already a layer named “props”.'],
    [(map) => deleteLayer(deleteLayer(map, 'props'), 'ground'), 'needs a layer that is drawn'],
    [(map) => withZoneOver(layersOf(map)[1], 'deep', rect(0, 0, 1, 1)), 'follows “plan”'],
  ])('refuses what would break the map (%#)', (edit, message) => {
    expect(() => edit(planned.maps[0])).toThrow(message);
  });

  it('rerolls one layer, and not those below it', () => {
    const rerolled = edited(
      planned,
      inMap((map) => rerollLayer(map, 'props')),
    );
    const [was, is] = [tilesOf(planned), tilesOf(rerolled)];
    expect([is.plan, is.ground]).toEqual([was.plan, was.ground]);
    expect(is.props).not.toEqual(was.props);
  });

  it('keeps the presets of a plan over the same ground at a new scale', () => {
    const set = paint('plan', rect(1, 0, 1, 1), 'sea')(planned);
    const { presets } = setPlanScale(set.maps[0], 'plan', 2).layers[0];
    expect(presets.map(({ x, y }) => [x, y]).join(' ')).toBe('2,0 3,0 4,0 2,1 3,1 4,1');
  });

  it.each([
    ['a copy', (set) => duplicateLayer(set, ref('ground'), 'copy')],
    ['a drawn plan', inMap((map) => setPlanScale(map, 'plan'))],
    ['a lock', inMap((map) => setLocked(map, 'props', true))],
    ['a followed tag’s last tile deleted', (set) => deleteTile(set, 'sea')],
    ['that tile renamed', (set) => renameTile(set, 'sea', 'ocean')],
    ['the tag removed that props stand on', (set) => setTags(set, 'c15', [])],
    ['the empty tile deleted', (set) => deleteTile(set, 'none')],
    ['a subset renamed', (set) => renameSubset(set, 'props', 'things')],
    ['a subset deleted', (set) => deleteSubset(set, 'plan')],
    ['a smaller size', inMap((map) => resizedInPlace(map, { width: 7, height: 3 }))],
  ])('leaves a file that opens after %s', (_, edit) => {
    const set = edited(edited(planned, paint('plan', rect(4, 3, 1, 1), 'sea')), edit);
    expect(reopened(set)).toEqual(set);
    expect(preview(set).layers).toHaveLength(idsOf(set).length);
  });
});

describe('an edit of a lower layer', () => {
  it.each([
    ['c0', 'boat'],
    ['c15', 'tree'],
  ])('changes the props only where the ground has changed, and new %s gets a %s', (tile, prop) => {
    const was = tilesOf(wooded);
    const is = tilesOf(edited(wooded, paint('ground', rect(4, 3, 12, 9), tile)));
    const moved = cellsWhere((cell) => was.props[cell] !== is.props[cell]);
    expect(moved.filter((cell) => was.ground[cell] === is.ground[cell])).toEqual([]);
    const fresh = cellsWhere((cell) => is.ground[cell] === tile && was.ground[cell] !== tile);
    const share = fresh.filter((cell) => is.props[cell] === prop).length / fresh.length;
    expect(share).toBeGreaterThan(0.2);
  });

  it('is not made again by a later edit of the upper one', () => {
    const first = edited(wooded, paint('ground', rect(4, 3, 12, 9), 'c15'));
    const second = edited(first, paint('props', rect(5, 4, 1, 1), 'none'));
    expect(tilesOf(second).props).toEqual(tilesOf(first).props.with(4 * WIDTH + 5, 'none'));
  });

  it('gives a zone that follows the plan its weights in the cells that it gains', () => {
    const was = tilesOf(planned);
    const hill = was.plan.findIndex((tile, cell) => tile === 'hill' && cell % 5 < 4);
    const [x, y] = [hill % 5, Math.floor(hill / 5)];
    const is = tilesOf(edited(planned, paint('plan', rect(x, y, 1, 1), 'sea')));
    const isUnder = (cell, margin) =>
      Math.abs((cell % WIDTH) - 5 * x - 2) <= 2 + margin &&
      Math.abs(Math.floor(cell / WIDTH) - 5 * y - 2) <= 2 + margin;
    const inner = cellsWhere((cell) => isUnder(cell, -1));
    expect(new Set(inner.map((cell) => is.ground[cell]))).toEqual(new Set(['c0']));
    const far = cellsWhere((cell) => !isUnder(cell, 5));
    for (const id of ['ground', 'props'])
      expect(far.map((cell) => is[id][cell])).toEqual(far.map((cell) => was[id][cell]));
  });

  it('leaves a kept layer alone, and finds what has lost its footing', () => {
    const { layout } = preview(wooded).layers[1];
    const set = inLayer('props', (layer) => kept(layer, layout))(wooded);
    const flooded = edited(set, paint('ground', rect(0, 0, WIDTH, HEIGHT), 'c0'));
    const trees = tilesOf(set).props.filter((tile) => tile === 'tree');
    expect(preview(flooded).layers[1].unfounded).toHaveLength(trees.length);
  });
});

it('never rerolls the ground for an edit above it that cannot be solved', () => {
  const counts = [
    { tile: 'tree', min: tilesOf(wooded).ground.filter((it) => it === 'c15').length + 1 },
  ];
  const set = edited(
    wooded,
    inLayer('props', (layer) => ({ ...layer, counts })),
  );
  expect(preview(set).outcome).not.toBe('solved');
  expect(tilesOf(set).ground).toEqual(tilesOf(wooded).ground);
});

describe('a preview that follows another', () => {
  const sourceOf = (set) => (set.tiles === planned.tiles ? planned : set);

  it.each([
    ['the props', paint('props', rect(2, 2, 1, 1), 'none'), [true, true, false]],
    ['the ground', paint('ground', rect(2, 2, 1, 1), 'c15'), [true, false, false]],
    ['a weight', (set) => setWeight(set, 'tree', 5), [false, false, false]],
  ])('solves again only what an edit of %s reaches', (_, edit, areReused) => {
    const previewer = new StackPreviewer();
    const sets = [planned, edit(planned)];
    const [first, second] = sets.map((set) =>
      finish(previewer.preview(sourceOf(set), structuredClone(set.maps[0]))),
    );
    expect(second).toEqual(preview(sets[1]));
    expect(second.layers.map((layer, at) => layer === first.layers[at])).toEqual(areReused);
  });

  it('gives what a fresh one does, and skips the props while their ground stays land', () => {
    const meadow = plainTile('meadow', 'land', { tags: ['land'], weight: 0 });
    const source = parse(layeredFile({ ground: [...terrainTiles(), meadow], props }, SIZE));
    const [previewer, random] = [new StackPreviewer(), new Random(1)];
    let set = source;
    const click = (cell, tile) => {
      set = edited(set, paint('ground', rect(cell % WIDTH, Math.floor(cell / WIDTH), 1, 1), tile));
      const shown = finish(previewer.preview(source, structuredClone(set.maps[0])));
      expect(shown).toEqual(preview(set));
      return shown.layers[1];
    };
    const { ground } = tilesOf(source);
    const land = cellsWhere((cell) => ground[cell] === 'c15');
    expect(click(land[0], 'meadow')).toBe(click(land[1], 'meadow'));
    for (const cell of land.slice(2).filter((_, at) => at % 7 === 0))
      click(cell, `c${random.below(16)}`);
  });
});

describe('a stack that was edited in place', () => {
  const based = edited(planned, paint('plan', rect(0, 0, 1, 1), 'sea'));

  it('shows a new weight of any layer', () => {
    const is = tilesOf(edited(based, (set) => setWeight(set, 'none', 1e9)));
    expect(new Set(is.props)).toEqual(new Set(['none']));
    expect(is.ground).toEqual(tilesOf(based).ground);
  });

  it('shows a new weight in a zone that follows a layer', () => {
    const landed = inLayer('ground', (layer) => setZoneWeight(layer, 'deep', 'c15', 1e12));
    expect(tilesOf(edited(based, landed)).ground[WIDTH + 1]).toBe('c15');
  });

  it('keeps its cells when it grows', () => {
    const grown = inMap((map) => resizedInPlace(map, { width: WIDTH, height: HEIGHT + 7 }));
    const [was, is] = [tilesOf(based), tilesOf(grown(based))];
    expect(is.plan).toHaveLength(5 * 5);
    for (const id of ['plan', 'ground', 'props'])
      expect(is[id].slice(0, was[id].length / 2)).toEqual(was[id].slice(0, was[id].length / 2));
  });

  it('makes the layers anew that follow a rerolled one', () => {
    const reroll = inMap((map) => rerollLayer(map, 'plan'));
    const bases = edited(based, reroll).maps[0].layers.map(({ base }) => base);
    expect(bases).toEqual(Array(3).fill(undefined));
  });

  it('drops every base for a new seed', () => {
    const reseeded = edited(
      based,
      inLayer('plan', (layer) => ({ ...layer, seed: 9 })),
    );
    expect(reseeded.maps[0].layers.map(({ base }) => base)).toEqual(Array(3).fill(undefined));
  });
});

describe('what follows from an edit of one layer', () => {
  const shared = (set, id, change) => withSharedMask(set, inLayer(id, change)(set), ref(id));
  const masksOf = (set) => set.maps[0].layers.map(({ mask }) => mask);
  const hole = rect(1, 1, 2, 2);

  it('masks and unmasks a cell in all drawn layers that are not locked', () => {
    const cut = shared(planned, 'props', (layer) => masked(layer, hole));
    expect(masksOf(cut)).toEqual([[], hole, hole]);
    expect(masksOf(shared(cut, 'ground', (it) => unmasked(it, hole)))).toEqual([[], [], []]);
    const locked = inMap((map) => setLocked(map, 'ground', true))(cut);
    const apart = shared(locked, 'props', (layer) => unmasked(layer, hole));
    expect(masksOf(apart)).toEqual([[], hole, []]);
    expect(() => shared(apart, 'props', (it) => withMarker(it, 'exit', hole[0]))).toThrow(
      'is masked in “ground”',
    );
  });

  it.each([
    ['a tile of the ground', {}],
    ['a big tile', { size: { width: 2, height: 2 } }],
  ])('lets %s that is painted stand on a new layer', (_, fields) => {
    const file = layeredFile(
      { ground: [...terrainTiles(), plainTile('hut', 'land', fields)] },
      SIZE,
    );
    const before = addLayer(parse(file), ref('huts'));
    const after = paint('huts', rect(3, 3, 1, 1), 'hut')(before);
    expect(newlyPainted(before, after, ref('huts'))).toEqual(['hut']);
    const joined = withTilesJoined(after, ref('huts'), ['hut']);
    expect(joined.subsets.at(-1).tiles).toEqual(['hut', 'empty']);
    expect(preview(joined).outcome).toBe('solved');
    expect(tilesOf(joined).ground).toEqual(tilesOf(before).ground);
  });

  it('gives a new tile the socket of the empty one', () => {
    const fitted = withNewTilesFitted(wooded, addTile(wooded, 'rock'), ref('props'));
    expect(fitted.tiles.at(-1).edges.north).toEqual(['air']);
  });

  it('tags the tile that a zone is to follow', () => {
    const set = followLayer(planned, ref('ground'), 'deep', { layer: 'plan', tag: 'hill' });
    expect(set.tiles.find(({ id }) => id === 'hill').tags).toEqual(['hill']);
  });
});
