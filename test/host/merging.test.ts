import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flagsOf } from '../../src/core/document/areas';
import { allLayers, layersOf } from '../../src/core/document/layers';
import { fromKept } from '../../src/core/document/maps/layout';
import { kept, released, rerolled } from '../../src/core/edits/maps/base';
import {
  reseeded,
  withMarker,
  withoutMarkers,
  withoutPresets,
  withPresets,
} from '../../src/core/edits/maps/maps';
import { withSeams } from '../../src/core/edits/maps/seams';
import { renameTile } from '../../src/core/edits/tiles/tiles';
import { updateMap, updateTile } from '../../src/core/edits/update';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { readTileset } from '../../src/main/files/tileset';
import { editorOn, mergeBranches } from '../support/branches';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { bundledText, HALLS } from '../support/solving';
import { tile, tilesetJson } from '../support/tilesets';

const FILE = 'a.json';
const SIDE = 20;
const [NW, NE, SW, SE] = [1, SIDE - 2].flatMap((y) => [1, SIDE - 2].map((x) => ({ x, y })));

/** The tiles of weight 0 are on no map until a preset names them. */
const GROUND = [
  ...HALLS,
  tile('cross', 'door', { weight: 0, tags: ['way'] }),
  tile('vault', 'wall', { weight: 0 }),
];
const PROPS = [tile('air', 'air', { empty: true }), tile('lamp', 'air', { on: ['way'] })];
const LAYERS = [
  { id: 'ground', subset: 'ground' },
  { id: 'props', subset: 'props' },
];

function diskWith(map = {}) {
  const tiles = [...GROUND, ...(map.layers ? PROPS : [])];
  const subsets = Object.entries({ ground: GROUND, props: PROPS }).map(([id, list]) => ({
    id,
    tiles: list.map((it) => it.id),
  }));
  const maps = [{ width: SIDE, height: SIDE, ...map }];
  const json = tilesetJson(tiles, { version: 2, maps, ...(map.layers && { subsets }) });
  return scratch({ [FILE]: printTilesetFile(parseTilesetFile(JSON.stringify(json))) });
}

const placing = (name, cell, layerId?) => (editor) =>
  editor.editLayer((map) => withPresets(map, [cell], name), layerId);
const rerolling = (cell) => (editor) =>
  editor.editLayer((map, layout) =>
    rerolled(map, layout, [{ x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 }]),
  );
const marking = (kind, cell) => (editor) => editor.editLayer((map) => withMarker(map, kind, cell));
const keeping = (editor) =>
  editor.tileset.maps[0].layers.reduce((it, { id }) => it.editLayer(kept, id), editor);
const inTurn =
  (...edits) =>
  (editor) =>
    edits.reduce((it, edit) => edit(it), editor);

/** The merge is clean and legal, and has each branch's cells wherever that changed any. */
function expectBoth(disk, ...edits) {
  const before = editorOn(disk, FILE).cells();
  const { conflicts, branches } = mergeBranches(disk, FILE, edits);
  expect(conflicts).toBe(0);
  const merged = editorOn(disk, 'merged.json');
  const [ours, theirs] = branches.map((it) => it.cells());
  const pick = (old, a, b) => (a === old ? b : a);
  expect(merged.cells()).toEqual(
    before.map((cells, at) =>
      cells.map((old, cell) => pick(old, ours[at][cell], theirs[at][cell])),
    ),
  );
  for (const { outcome, violations, emptied, unfounded } of merged.shown.layers) {
    expect(['solved', 'kept']).toContain(outcome);
    expect([...violations, ...emptied, ...unfounded]).toEqual([]);
  }
  return merged;
}

const placesOf = (items) => items.map(({ x, y }) => ({ x, y }));

describe.each([
  ['a map', {}],
  ['a layered map', { layers: LAYERS }],
])('presets of tiles that %s lacks merge', (_, map) => {
  it.each([
    ['with no presets or base before', (editor) => editor],
    ['with an edit before', placing('fork@1', { x: 10, y: 10 })],
    ['when it is kept', keeping],
  ])('%s', (_, prepare) => {
    for (const [here, there] of [
      [NW, SE],
      [NE, SW],
      [SW, SE],
    ]) {
      const disk = diskWith(map);
      prepare(editorOn(disk, FILE)).save();
      const merged = expectBoth(disk, placing('cross@0', here), placing('vault@0', there));
      const [cells] = merged.cells();
      expect([here, there].map(({ x, y }) => cells[x + y * SIDE])).toEqual(['cross@0', 'vault@0']);
      expect(placesOf(merged.tileset.maps[0].layers[0].presets)).toEqual(
        expect.arrayContaining([here, there]),
      );
    }
  });
});

describe('two branches merge', () => {
  it('after several edits and saves each, and then again', () => {
    const disk = diskWith({ layers: LAYERS });
    const saving = (editor) => editor.save();
    const work = (cell, name) =>
      inTurn(
        placing(name, cell),
        saving,
        rerolling(cell),
        placing('fork@2', { x: cell.x + 1, y: cell.y + 1 }),
      );
    expectBoth(disk, work(NW, 'cross@0'), work(SE, 'vault@0'));
    writeFileSync(disk.path(FILE), disk.bytes('merged.json'));
    expect(disk.text(FILE)).toContain('"over": {"x"');
    expectBoth(disk, work(NE, 'cross@0'), inTurn(rerolling(SE), rerolling(SE)));
  });

  it('edits of different layers', () => {
    const lit = inTurn(placing('cross@0', SE), placing('lamp@0', SE, 'props'));
    const merged = expectBoth(diskWith({ layers: LAYERS }), placing('air@0', NW, 'props'), lit);
    expect(placesOf(merged.tileset.maps[0].layers[1].presets)).toEqual([NW, SE]);
  });

  it('painted seams, masks and zones', () => {
    const paint = (cell) => (editor) =>
      editor.editLayer((map) => ({
        ...withSeams(map, [{ ...cell, side: 'east' }], 'door'),
        mask: [{ x: cell.x, y: cell.y + 1, width: 2, height: 1 }],
        zones: [{ ...map.zones[0], area: [{ ...cell, width: 1, height: 1 }] }],
      }));
    const disk = diskWith({ zones: [{ id: 'z' }] });
    const [layer] = expectBoth(disk, paint(NW), paint(SE)).tileset.maps[0].layers;
    expect([layer.seams, layer.zones[0].area].map(placesOf)).toEqual([
      [NW, SE],
      [NW, SE],
    ]);
    expect(layer.mask).toHaveLength(2);
  });

  it('markers that are moved and added', () => {
    const markers = [
      { kind: 'entrance', ...NW },
      { kind: 'exit', ...SE },
    ];
    const [start, end] = [
      { x: 2, y: 2 },
      { x: 17, y: 17 },
    ];
    const ours = inTurn(marking('entrance', start), marking('waypoint', NE));
    const merged = expectBoth(diskWith({ markers }), ours, marking('exit', end));
    expect(merged.tileset.maps[0].markers).toEqual([
      { kind: 'entrance', ...start },
      { kind: 'exit', ...end },
      { kind: 'waypoint', ...NE },
    ]);
  });

  it('the erasing and the repainting of neighbours in a short list', () => {
    const presets = [NW, SE].map((cell) => ({ ...cell, tiles: ['vault'] }));
    const erasing = (editor) => editor.editLayer((map) => withoutPresets(map, [NW]));
    const merged = expectBoth(diskWith({ presets }), erasing, placing('cross@0', SE));
    expect(merged.tileset.maps[0].layers[0].presets).toEqual([{ ...SE, tiles: ['cross@0'] }]);
  });

  it('changes of neighbouring tiles, however short', () => {
    const weighing = (id, weight) => (editor) =>
      editor.edit((set) => updateTile(set, id, (old) => ({ ...old, weight })));
    const tiles = [{ id: 'a' }, { id: 'b' }];
    const text = JSON.stringify({ format: 'tilewright', version: 2, tiles, maps: [{ width: 2 }] });
    const disk = scratch({ [FILE]: printTilesetFile(parseTilesetFile(text)) });
    expect(mergeBranches(disk, FILE, [weighing('a', 2), weighing('b', 3)]).conflicts).toBe(0);
    expect(readTileset(disk.path('merged.json')).tiles.map((it) => it.weight)).toEqual([2, 3]);
  });

  it('a renamed tile with an edit of a kept map', () => {
    const disk = diskWith();
    keeping(editorOn(disk, FILE)).save();
    const renaming = (editor) => editor.edit((set) => renameTile(set, 'fork', 'tee'));
    expect(mergeBranches(disk, FILE, [renaming, placing('vault@0', SE)]).conflicts).toBe(0);
    expect(editorOn(disk, 'merged.json').cells()[0]).toEqual(
      expect.arrayContaining(['tee@0', 'vault@0']),
    );
  });

  it('mends that meet across the edge of a map that wraps, and the solver settles them', () => {
    const disk = diskWith({ wrap: 'both' });
    const corners = [0, SIDE - 1].map((at) => ({ x: at, y: at }));
    const edits = [placing('cross@0', corners[0]), placing('fork@0', corners[1])];
    expect(mergeBranches(disk, FILE, edits).conflicts).toBe(0);
    const merged = editorOn(disk, 'merged.json');
    const [cells] = merged.cells();
    expect([merged.shown.outcome, cells[0], cells.at(-1)]).toEqual(['solved', 'cross@0', 'fork@0']);
  });

  it('presets in the bundled dungeon, as it is shipped', () => {
    const disk = scratch({ [FILE]: bundledText('dungeon') });
    expectBoth(disk, placing('floor@0', { x: 2, y: 2 }), placing('crystals@0', { x: 22, y: 18 }));
  });
});

it('conflicts over one cell, and opens if both sides are kept', () => {
  const disk = diskWith();
  expect(
    mergeBranches(disk, FILE, [placing('cross@0', NW), placing('vault@0', NW)]).conflicts,
  ).toBeGreaterThan(0);
  writeFileSync(disk.path(FILE), disk.text('merged.json').replace(/^[<=>]{7}.*\n/gm, ''));
  const merged = editorOn(disk, FILE);
  expect([merged.shown.outcome, merged.cells()[0][NW.x + NW.y * SIDE]]).toEqual([
    'solved',
    'vault@0',
  ]);
});

it('reads back what any run of edits and saves has made', () => {
  const cell = fc.record({
    x: fc.nat(SIDE - 3).map((it) => it + 1),
    y: fc.nat(SIDE - 3).map((it) => it + 1),
  });
  const kinds = fc.constantFrom('entrance', 'exit', 'waypoint');
  const inLayer = (change) => (editor) => editor.editLayer(change);
  const edit = fc.oneof(
    fc.tuple(fc.constantFrom('cross@0', 'vault@0'), cell).map((it) => placing(...it)),
    fc.tuple(kinds, cell).map((it) => marking(...it)),
    cell.map(
      (at) => (editor) => (editor.tileset.maps[0].layers[0].kept ? editor : rerolling(at)(editor)),
    ),
    cell.map((at) => inLayer((map) => withSeams(map, [{ ...at, side: 'west' }], 'door'))),
    fc.constantFrom(
      inLayer((map, layout) => (map.kept ? released(map) : kept(map, layout))),
      inLayer((map) => withoutPresets(map, map.presets.slice(0, 1))),
      inLayer((map) => withoutMarkers(map, map.markers.slice(0, 1))),
      inLayer((map) => ({ ...map, markers: map.markers.toReversed() })),
      (editor) => editor.edit((set) => updateMap(set, 'map', (map) => reseeded(map, map.seed + 1))),
    ),
  );
  const namesIn = (stored, size) =>
    Array.from(fromKept(stored, size).cells, (it) => stored.variants[it]);
  const meaningOf = (set) =>
    allLayers(set).map(({ base, kept, ...layer }) => ({
      ...layer,
      kept: kept && namesIn(kept, layer),
      base: base && {
        cells: namesIn(base, layer).join(),
        roll: base.roll,
        edited: base.editedArea && flagsOf(layer, base.editedArea).join(''),
        over: base.over && namesIn({ ...base.over, variants: base.over.labels }, layer).join(),
      },
    }));
  const markers = [NW, NE, SE].map((at) => ({ kind: 'waypoint', ...at }));
  const layers = LAYERS.with(0, { ...LAYERS[0], presets: [{ ...SW, tiles: ['vault'] }] });
  const property = fc.property(fc.array(edit, { minLength: 8, maxLength: 8 }), (edits) => {
    const disk = diskWith({ layers, markers });
    const editor = editorOn(disk, FILE);
    for (const step of edits) {
      step(editor).save();
      expect(meaningOf(readTileset(disk.path(FILE)))).toEqual(meaningOf(editor.settled()));
    }
    const text = disk.text(FILE);
    expect([editor.save(), disk.text(FILE)][1]).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

it('writes cells afresh once a third have changed', () => {
  const disk = diskWith();
  const all = [{ x: 0, y: 0, width: SIDE, height: SIDE }];
  const editor = placing('cross@0', NW)(editorOn(disk, FILE)).save();
  editor.editLayer((map, layout) => rerolled(map, layout, all)).save();
  const [{ base, changes }] = disk.json(FILE).maps;
  expect(base).toEqual(layersOf(editor.settled().maps[0])[0].base);
  expect(changes.filter((it) => typeof it !== 'string')).toHaveLength(1);
});

it.each([
  [{ layer: 'sky', mask: { ...NW, width: 1, height: 1 } }, 'changes[0]: there is no layer "sky"'],
  [{ zone: { id: 'z', ...NW, width: 1, height: 1 } }, 'changes[0]: there is no zone "z"'],
  [
    { kept: { x: 1, y: 0, cells: ['rock', 'rock'] } },
    '2 cells from (1, 0) would leave the 2×2 map',
  ],
  [{ kept: { x: 0, y: 0, cells: ['gone@0'] } }, 'there is no tile "gone"'],
  [{ kept: { x: 0, y: 1, cells: ['end@0'] } }, 'kept.rows[1]: must list 2 cells'],
  [7, 'changes[0]: must be a heading, or a change'],
])('refuses the change %j', (change, message) => {
  const kept = { variants: ['rock'], rows: ['0 0', '0 1'] };
  const maps = [{ width: 2, height: 2, kept, changes: [change] }];
  const text = JSON.stringify(tilesetJson(GROUND, { version: 2, maps }));
  expect(refusalOf(() => parseTilesetFile(text))).toContain(message);
});
