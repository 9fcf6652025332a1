import { describe, expect, it } from 'vitest';
import { cellsIn } from '../../src/core/document/areas';
import { layersOf } from '../../src/core/document/layers';
import { withTilesJoined } from '../../src/core/edits/layers/layer-upkeep';
import { addLayer } from '../../src/core/edits/layers/layers';
import { attachesInFront } from '../../src/core/edits/maps/attach';
import { updateLayer } from '../../src/core/edits/update';
import { addModules } from '../../src/core/formats/modules/add-modules';
import { gridOf } from '../../src/core/grid/grids';
import {
  DEFAULT_MODULE_OPTIONS,
  proposeModules,
  suggestedModuleOptions,
} from '../../src/core/inference/modules/infer-modules';
import { turnedVoxels } from '../../src/core/models/voxel-transforms';
import { indexAt } from '../../src/core/points';
import { isLegal, Rules } from '../../src/core/rules/rules';
import { bareKit, drawn, firstMap, FORT, inferred, TOWN } from '../support/kits';

const SOCKETS_ONLY = { setsScene: false };
const tileOf = (set, id) => set.tiles.find((it) => it.id === id);

/** The tiles that may lie on that side of one, as it is drawn. */
function neighbours(set, id, side) {
  const rules = new Rules(set);
  const from = rules.variants.find(id, 0)!;
  const fitting = rules.variants.list.filter((to) => isLegal(rules.verdict(from, side, to)));
  return [...new Set(fitting.map(({ tileId }) => tileId))].sort();
}

describe('the cell of a kit', () => {
  it.each([
    [
      [0, 0, 0],
      [1, 0, 1],
    ],
    [
      [0, 0, -2],
      [1, 0, -1],
    ],
    [
      [-1, -1, -1],
      [0, -1, 0],
    ],
  ])('is found with its corner at %j', (corner, origin) => {
    expect(bareKit(FORT, corner).modelCell).toEqual({ size: [2, 2, 2], origin });
  });

  it('gives a wide model more cells, and a tall one more levels only where modules stack', () => {
    const hall = drawn('pppppppp pppppppp pppppppp pppppppp');
    const town = bareKit({ ...TOWN, hall }, [0, 0, 0]);
    expect([tileOf(town, 'hall').size, tileOf(town, 'tower').size]).toEqual([
      { width: 2, height: 1 },
      undefined,
    ]);
    expect(tileOf(bareKit({ ...FORT, tower: TOWN.tower }), 'tower').size.levels).toBe(2);
  });

  it('takes a model of air for the empty module', () => {
    const { tiles } = bareKit({ ...FORT, sky: drawn('.... .... .... ....') });
    expect(tiles.filter(({ empty }) => empty).map(({ id }) => id)).toEqual(['sky']);
  });
});

describe.each([
  ['voxels', undefined],
  ['meshes', [-1, 0, -1]],
])('sockets from %s', (_, corner) => {
  const [fort, town] = [FORT, TOWN].map((kit) => inferred(kit, corner, SOCKETS_ONLY));

  it('join what looks alike', () => {
    expect(neighbours(fort, 'wall', 'north')).toEqual(['corner', 'nook', 'step', 'wall']);
    expect(neighbours(fort, 'wall', 'up')).toEqual(['step', 'wall', 'wall cap']);
    expect(neighbours(town, 'road', 'north')).toEqual(['road', 'road bend', 'road fork']);
  });

  it('put a spire on its tower alone, and only walls on the lawn', () => {
    expect(neighbours(fort, 'spire', 'down')).toEqual(['corner', 'step']);
    expect(neighbours(fort, 'lawn', 'up')).toEqual([
      'corner',
      'empty',
      'nook',
      'solid',
      'step',
      'wall',
    ]);
  });

  it('let lots of any ground lie by a street, and keep streets apart', () => {
    expect(neighbours(town, 'road', 'west')).toEqual(['park', 'plaza', 'shed', 'tower']);
    expect(town.sockets.filter(({ walkable }) => walkable).map(({ id }) => id)).toEqual(['road']);
  });

  it('find symmetry, and mirror only what needs it', () => {
    const shapes = ['solid', 'wall', 'corner', 'step'].map((id) => tileOf(fort, id));
    expect(shapes.map((it) => `${it.symmetry} ${it.orientations}`)).toEqual([
      'full fixed',
      'mirror-y rotate',
      'diagonal-down rotate',
      'none all',
    ]);
    expect(new Set(fort.sockets.map(({ color }) => color)).size).toBe(fort.sockets.length);
  });
});

it('gives an added module the sockets of its like, and leaves the rest alone', () => {
  const fort = inferred(FORT, undefined, SOCKETS_ONLY);
  const added = addModules(fort, [{ name: 'north wall', model: turnedVoxels(FORT.wall, 1) }]);
  const marked = proposeModules(added, suggestedModuleOptions(added));
  expect(neighbours(marked, 'north wall', 'east')).toEqual([
    'corner',
    'nook',
    'north wall',
    'step',
    'wall',
  ]);
  expect({ ...marked, tiles: marked.tiles.slice(0, -1) }).toEqual(fort);
});

it('lets an added prop stand on the floor that is there', () => {
  const added = addModules(inferred(FORT, undefined, SOCKETS_ONLY), [
    { name: 'well', model: drawn('.... .rr. .rr. ....') },
  ]);
  expect(neighbours(proposeModules(added, suggestedModuleOptions(added)), 'well', 'down')).toEqual([
    'lawn',
  ]);
});

it('lets a module with air over it stand alone on a new layer', () => {
  const town = inferred(TOWN, undefined, SOCKETS_ONLY);
  const props = { id: town.maps[0].id, layerId: 'props' };
  const joined = withTilesJoined(addLayer(town, props), props, ['shed']);
  expect(neighbours(town, 'shed', 'east')).not.toContain('empty');
  expect(neighbours(joined, 'shed', 'east')).toContain('empty');
});

describe('a lawn with soil under it', () => {
  const [soil, grass] = ['kkkk kkkk kkkk kkkk', 'gggg gggg gggg gggg'];
  const lawn = drawn(soil, soil, soil, grass);

  it('is the ground of the first map', () => {
    const fort = inferred({ ...FORT, lawn });
    const { ids } = firstMap(fort, 2);
    expect(new Set(ids.slice(0, fort.maps[0].width ** 2))).toEqual(new Set(['lawn']));
    expect(ids).toContain('spire');
  });

  it('that was painted after it was marked keeps its sockets when a module is added', () => {
    const fort = inferred(FORT);
    const tiles = fort.tiles.map((it) => (it.id === 'lawn' ? { ...it, model: lawn } : it));
    const added = addModules({ ...fort, tiles }, [
      { name: 'well', model: drawn('.... .rr. .rr. ....') },
    ]);
    const marked = proposeModules(added, suggestedModuleOptions(added));
    expect(neighbours(marked, 'well', 'down')).toEqual(['lawn']);
    expect(firstMap(marked, 2).outcome).toBe('solved');
  });
});

describe('the first map', () => {
  it('of walls has ground all over, spires, and nothing that floats', () => {
    const fort = inferred(FORT);
    const level = fort.maps[0].width ** 2;
    const { ids } = firstMap(fort, 2);
    expect(new Set(ids.slice(0, level))).toEqual(new Set(['lawn']));
    expect(ids.filter((id) => id === 'spire').length).toBeGreaterThanOrEqual(16);
    expect(ids.filter((id, at) => id !== 'empty' && ids[at - level] === 'empty')).toEqual([]);
  });

  it('of a town has one level of streets, houses and parks', () => {
    const town = inferred(TOWN);
    expect(town.maps[0]).toMatchObject({ levels: 1, connect: 'all' });
    const { ids } = firstMap(town, 2);
    for (const id of ['road', 'tower', 'park'])
      expect(ids.filter((it) => it === id).length).toBeGreaterThan(10);
  });
});

it('turns the front of a building to the street, and lets a statue stand anywhere', () => {
  const paving = 'pppp pppp pppp pppp';
  const house = drawn(paving, '.... .ss. .sr. ....', ...Array(3).fill('.... .ss. .ss. ....'));
  const statue = drawn(paving, '.... .r.. .... ....');
  const town = inferred({ ...TOWN, house, statue }, [0, 0, 0]);
  expect(neighbours(town, 'house', 'south')).toEqual(['road', 'road bend', 'road fork']);
  expect(neighbours(town, 'house', 'east')).toEqual(expect.arrayContaining(['house', 'park']));
  expect(neighbours(town, 'house', 'north')).toEqual([
    'house',
    'park',
    'plaza',
    'shed',
    'statue',
    'tower',
  ]);
  expect(neighbours(town, 'statue', 'south')).toContain('plaza');
  expect(firstMap(town, 2).ids.filter((id) => id === 'house').length).toBeGreaterThan(10);
});

it('gives a lot that is added to a town no building’s front or back', () => {
  const house = drawn('pppp pppp pppp pppp', ...Array(4).fill('.... .ss. .sr. ....'));
  const { kiosk, ...kit } = { house, ...TOWN, kiosk: TOWN.shed };
  const town = inferred(kit, [0, 0, 0], SOCKETS_ONLY);
  const [{ model }] = bareKit({ ...kit, kiosk }, [0, 0, 0]).tiles.filter(
    ({ id }) => id === 'kiosk',
  );
  const added = addModules(town, [{ name: 'kiosk', model: model! }]);
  const marked = proposeModules(added, suggestedModuleOptions(added));
  expect(tileOf(town, 'house').edges.north).toEqual(['back']);
  expect(tileOf(marked, 'kiosk').edges).toEqual(tileOf(town, 'shed').edges);
});

describe('a fort', () => {
  const fort = inferred(FORT);

  const added = addModules(fort, [{ name: 'well', model: drawn('.... .rr. .rr. ....') }]);
  const marked = proposeModules(added, suggestedModuleOptions(added));

  it('takes an added module outside its walls, and mirrors it', () => {
    const map = layersOf(marked.maps[0])[0];
    const [place, image] = [3, 14].map((x) => gridOf(map).onLevel({ x, y: 17 }, 1));
    const preset = updateLayer(marked, map, (it) => ({
      ...it,
      presets: [{ ...place, tiles: ['well'] }],
    }));
    const { outcome, ids, layout } = firstMap(preset, 2);
    expect([outcome, ids[indexAt(layout, image)]]).toEqual(['solved', 'well']);
  });

  it('keeps its walls and its keep when a module is added', () => {
    const tiles = marked.tiles.map((it) => (it.id === 'well' ? { ...it, weight: 1000 } : it));
    const { ids, layout } = firstMap({ ...marked, tiles }, 2);
    const built = marked.maps[0].layers[0].zones.filter(({ id }) => /^(ring wall|keep)$/.test(id));
    const cells = built.flatMap(({ area }) => cellsIn(area));
    expect(ids).toContain('well');
    expect(cells.length).toBeGreaterThan(100);
    expect(cells.map((it) => ids[indexAt(layout, it)])).not.toContain('well');
  });

  it('leaves another map its subsets when it is laid out again', () => {
    const subsets = fort.subsets!.map((it) => ({ ...it, tiles: ['wall'] }));
    const maps = [fort.maps[0], { ...fort.maps[0], id: 'second' }];
    const again = proposeModules({ ...fort, subsets, maps }, DEFAULT_MODULE_OPTIONS);
    const [first, second] = again.maps.map(({ layers: [{ zones }] }) => {
      const { subset } = zones.find(({ id }) => id === 'ring wall')!;
      return again.subsets!.find(({ id }) => id === subset)!.tiles;
    });
    expect(first).toContain('nook');
    expect(second).toEqual(['wall']);
  });

  it('takes a preset in the cell against a face, if it fits there and not in the one that is hit', () => {
    const [rules, [map]] = [new Rules(fort), layersOf(fort.maps[0])];
    const { cells } = firstMap(fort, 2).layout;
    const grid = gridOf(map);
    const attaches = (id, [x, y, z], [dx, dz] = [0, 1]) =>
      attachesInFront(
        rules,
        map,
        cells,
        { tiles: [id] },
        {
          hit: grid.onLevel({ x, y }, z),
          front: grid.onLevel({ x: x + dx, y }, z + dz),
        },
      );
    const [lawn, ringWall] = [
      [0, 9, 0],
      [2, 9, 1],
    ] as [number, number, number][];
    expect(attaches('wall', lawn)).toBe(true);
    expect(attaches('corner', ringWall, [-1, 0])).toBe(true);
    // These fit where they are, clear a cell, would hang in the air, or have no room.
    expect(attaches('lawn', lawn)).toBe(false);
    expect(attaches('empty', lawn)).toBe(false);
    expect(attaches('corner', [2, 9, 2], [-1, 0])).toBe(false);
    expect(attaches('wall', [2, 9, 0])).toBe(false);
  });
});

it('changes nothing when it is asked again, with or without the map', () => {
  const fort = inferred(FORT);
  expect(proposeModules(fort, suggestedModuleOptions(fort))).toEqual(fort);
  expect(proposeModules(fort, { ...suggestedModuleOptions(fort), setsScene: true })).toEqual(fort);
});
