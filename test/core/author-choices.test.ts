import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawnArt } from '../../src/core/art/art';
import { describeFailure } from '../../src/core/diagnostics/map/failure';
import { cellsIn } from '../../src/core/document/areas';
import { allLayers, mapOfLayer } from '../../src/core/document/layers';
import { variantOrientations } from '../../src/core/document/tiles/variants';
import { masked, unmasked } from '../../src/core/edits/maps/areas';
import * as base from '../../src/core/edits/maps/base';
import { carryOver } from '../../src/core/edits/maps/carry-over';
import { withPresets } from '../../src/core/edits/maps/maps';
import { changePatterns } from '../../src/core/edits/patterns';
import { switchTiles, withNewTilesOn } from '../../src/core/edits/subsets';
import { appendTiles } from '../../src/core/edits/tiles/tiles';
import * as tiles from '../../src/core/edits/tiles/tiles';
import { updateLayer, updateTile } from '../../src/core/edits/update';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { generate } from '../../src/core/generation/generate';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { mergeCopyGroups } from '../../src/core/inference/merge';
import { newSample } from '../../src/core/learn/starter-picture';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { readTileset } from '../../src/main/files/tileset';
import { ROOT } from '../support/cli';
import { soleLayer } from '../support/layered';
import { drawing } from '../support/sheets';
import { layerIn, tile, tileset } from '../support/tilesets';

const rect = (x, y, width, height) => ({ x, y, width, height });
const roads = tileset(
  [
    tile('grass', 'g'),
    tile('bush', 'g'),
    tile('road', 'g r g r', { orientations: 'rotate', symmetry: 'mirror-xy' }),
    tile('bend', 'r r g g', { orientations: 'rotate' }),
    tile('end', 'r g g g', { orientations: 'rotate' }),
    tile('cross', 'r'),
    tile('stray', 'x g g g'),
  ],
  { maps: [{ id: 'level', width: 16, height: 12, seed: 3, border: { north: 'g' } }] },
);

const generated = (set) => finish(generate(new Rules(set), allLayers(set)[0]));
const layoutOf = (set) => generated(set).layout;
function shown(set, area = rect(0, 0, allLayers(set)[0].width, allLayers(set)[0].height)) {
  const { variants, cells, width } = layoutOf(set);
  return cellsIn([area]).map(({ x, y }) => variants[cells[x + y * width]]);
}

/** As the editor makes an edit. */
function edited(set, edit, onHidden?) {
  const [watched] = allLayers(set);
  const layouts = new Map([[watched, layoutOf(set)]]);
  return carryOver(set, edit(set), { layouts, watched, onHidden });
}
const resizedInPlace = (map, size) => soleLayer(base.resizedInPlace(mapOfLayer(map), size));
const onMap = (change) => (set) =>
  updateLayer(set, allLayers(set)[0], (map) => change(map, layoutOf(set)));
const reopened = (set) => parseTilesetFile(printTilesetFile(set));

const PATCH = rect(2, 3, 5, 4);
const reroll = onMap((map, layout) => base.rerolled(map, layout, [PATCH]));
const heavier = (set) => tiles.setWeight(set, 'bush', 30);
const bushes = (set) => shown(set).filter((name) => name === 'bush@0').length;

describe('a rerolled selection', () => {
  const before = reopened(edited(roads, reroll));

  it.each([
    ['a weight', heavier],
    ['a new tile', (set) => tiles.addTile(set, 'rock')],
    ['a tile that may turn', (set) => tiles.reshapeTiles(set, ['bush'], { orientations: 'all' })],
    ['the order', onMap((map) => ({ ...map, order: 'random' }))],
    ['the recovery', onMap((map) => ({ ...map, recovery: 'backtrack' }))],
  ])('outlasts %s, which shows in the rest of the map', (_, edit) => {
    const after = reopened(edited(before, edit));
    expect(shown(after, PATCH)).toEqual(shown(before, PATCH));
    expect(shown(after)).not.toEqual(shown(before));
  });

  it('outlasts several weights in a row', () => {
    const after = edited(edited(before, heavier), (set) => tiles.setWeight(set, 'bush', 60));
    expect(shown(after, PATCH)).toEqual(shown(before, PATCH));
    expect(bushes(after)).toBeGreaterThan(2 * bushes(before));
  });

  it.each([1, 2, 3, 4])(
    'outlasts a weight in a map with demands that are hard to meet: %i',
    (at) => {
      const area = rect(3 * at, 3, 6, 6);
      const rivers = edited(
        readTileset(join(ROOT, 'tilesets/rivers.tileset.json')),
        onMap((map, layout) => base.rerolled(map, layout, [area])),
      );
      const after = edited(rivers, (set) => tiles.setWeight(set, 'meadow', 1800));
      expect(shown(after, area)).toEqual(shown(rivers, area));
    },
  );

  it('outlasts a change of patterns', () => {
    const sample = edited(newSample('Picture'), reroll);
    const after = edited(sample, (set) => changePatterns(set, { n: 2 }));
    expect(shown(after, PATCH)).toEqual(shown(sample, PATCH));
    expect(shown(after)).not.toEqual(shown(sample));
  });

  it('outlasts the merging of a turned copy into its tile', () => {
    const settled = onMap(base.withBase)(before);
    const [original, copy] = settled.tiles;
    const copies = [{ tile: copy, orientation: 1 }];
    const family = { original, copies, symmetry: 'none', orientations: 'rotate' };
    const after = edited(settled, (set) => mergeCopyGroups(set, [family]));
    expect(shown(before, PATCH)).toContain('bush@0');
    expect(shown(after, PATCH)).toEqual(
      shown(before, PATCH).map((name) => name.replace('bush@0', 'grass@1')),
    );
  });

  it('gives way to a zone that is painted over it', () => {
    const zone = { id: 'z', weights: [{ tile: 'bush', weight: 1000 }], area: [PATCH] };
    const after = edited(
      before,
      onMap((map) => ({ ...map, zones: [zone] })),
    );
    expect(bushes(after)).toBeGreaterThan(bushes(before));
  });
});

describe('after one preset', () => {
  const place = { x: 8, y: 6 };
  const name = shown(roads, rect(8, 6, 1, 1))[0] === 'cross@0' ? 'grass@0' : 'cross@0';
  const before = edited(
    roads,
    onMap((map) => withPresets(map, [place], name)),
  );

  it('a weight spares the cells that the preset changed', () => {
    const [first, second, third] = [roads, before, edited(before, heavier)].map((it) => shown(it));
    const changed = [...first.keys()].filter((cell) => first[cell] !== second[cell]);
    expect(changed.length).toBeGreaterThan(1);
    expect(changed.map((cell) => third[cell])).toEqual(changed.map((cell) => second[cell]));
    expect(third).not.toEqual(second);
  });

  it('a tile that may turn is turned', () => {
    const turn = (set) => tiles.reshapeTiles(set, ['bush'], { orientations: 'rotate' });
    expect(shown(edited(before, turn))).toContain('bush@1');
  });

  it('a tile that is marked to fit appears', () => {
    const mark = (set) =>
      updateTile(set, 'stray', (it) => ({ ...it, edges: { ...it.edges, north: ['g'] } }));
    expect(shown(before)).not.toContain('stray@0');
    expect(shown(edited(before, mark))).toContain('stray@0');
  });
});

it('keeps all of a released map through a weight, and tells that the weight cannot show', () => {
  const before = onMap(base.released)(onMap(base.kept)(roads));
  let told = 0;
  expect(shown(edited(before, heavier, () => told++))).toEqual(shown(roads));
  expect(told).toBe(1);
});

describe('a new size', () => {
  const CORNER = rect(0, 0, 10, 12);
  const size = { width: 10, height: 20 };

  it('keeps the cells that remain, and fills the new ones', () => {
    const after = edited(
      roads,
      onMap((map, layout) => resizedInPlace(base.withBase(map, layout), size)),
    );
    expect(generated(reopened(after)).outcome).toBe('solved');
    expect(shown(after, CORNER)).toEqual(shown(roads, CORNER));
  });

  it('keeps a kept map, whose new cells are filled when it is released', () => {
    const after = reopened(onMap((map) => resizedInPlace(map, size))(onMap(base.kept)(roads)));
    expect(generated(after)).toMatchObject({ outcome: 'kept', emptied: { length: 80 } });
    expect(shown(after, CORNER)).toEqual(shown(roads, CORNER));
    const filled = onMap(base.released)(after);
    expect(generated(filled).outcome).toBe('solved');
    expect(shown(filled, CORNER)).toEqual(shown(roads, CORNER));
  });

  it('names all that it cuts off', () => {
    const map = {
      ...allLayers(reroll(roads))[0],
      markers: [{ kind: 'exit', x: 9, y: 0 }],
      zones: [{ id: 'z', weights: [], area: [rect(4, 0, 4, 1)] }],
      mask: [rect(15, 11, 1, 1)],
    };
    expect(base.describeCropped(mapOfLayer(map), { width: 6, height: 12 })).toBe(
      '1 marker, 2 zone cells, 1 masked cell and 4 edited cells',
    );
    expect(base.describeCropped(mapOfLayer(map), { width: 20, height: 12 })).toBe('');
  });
});

it('does not say that a kept map has lost a tile which it never had', () => {
  const cut = onMap(base.kept)(onMap((map) => masked(map, [rect(1, 2, 1, 1)]))(roads));
  const after = onMap((map) => unmasked(map, map.mask))(cut);
  expect(describeFailure(generated(after), allLayers(after)[0])).toBe(
    'The kept map has no tile at (1, 2).',
  );
});

describe('a new symmetry', () => {
  const [own, other] = [drawing('gr/ww'), drawing('rr/rg')];
  const withArt = (images) => ({
    ...roads,
    tileSize: { width: 2, height: 2 },
    tiles: [{ ...roads.tiles[0], orientations: 'all', image: own, images }],
  });
  const given = (set, symmetry) => tiles.reshapeTiles(set, ['grass'], { symmetry });

  it('leaves each remaining variant its look, and can be taken back without loss', () => {
    const keys = fc.subarray([...SQUARE.orientations], { minLength: 1 });
    fc.assert(
      fc.property(keys, fc.constantFrom(...Object.keys(SQUARE.symmetries)), (turns, symmetry) => {
        const before = withArt(Object.fromEntries(turns.map((turn) => [turn, other])));
        const raised = given(before, symmetry);
        for (const turn of variantOrientations(SQUARE, raised.tiles[0])) {
          expect(drawnArt({ tileSize: { width: 16, height: 16 } }, raised.tiles[0], turn)).toEqual(
            drawnArt({ tileSize: { width: 16, height: 16 } }, before.tiles[0], turn),
          );
        }
        expect(given(raised, 'none').tiles).toEqual(before.tiles);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('in a map with a subset', () => {
  const before = switchTiles(roads, layerIn('level'), ['bush'], 'off');
  const on = (after) => withNewTilesOn(before, after, layerIn('level')).subsets[0].tiles;

  it('added tiles are on', () => {
    const added = [{ ...roads.tiles[0], id: 'new', edges: { ...roads.tiles[0].edges } }];
    expect(on(appendTiles(before, added))).toEqual([...before.subsets[0].tiles, 'new']);
  });

  it('a tile that is off stays off under a new name, and so does its copy', () => {
    expect(on(tiles.renameTile(before, 'bush', 'shrub'))).not.toContain('shrub');
    expect(on(tiles.duplicateTile(before, before.tiles[1], 'shrub'))).not.toContain('shrub');
  });
});
