import { expect, it } from 'vitest';
import { cellsIn } from '../../src/core/document/areas';
import { layersOf } from '../../src/core/document/layers';
import { pieceOf } from '../../src/core/document/maps/pieces';
import { withMarker } from '../../src/core/edits/maps/maps';
import { updateLayer } from '../../src/core/edits/update';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { layeredFile, terrainTiles } from '../support/layered';

const preset = (x, y) => ({ x, y, tiles: ['c0'] });
const zones = [{ id: 'lake', area: [{ x: -14, y: 20, width: 8, height: 1 }] }];
const tileset = tilesetOfJson({
  ...layeredFile({ ground: terrainTiles() }),
  maps: [{ endless: true, presets: [preset(-9, 21), preset(900, 0)], zones }],
});
const [view] = layersOf(pieceOf(tileset.maps[0], { x: -10, y: 20, width: 6, height: 6 }));
const edited = (change) => updateLayer(tileset, view, (it) => ({ ...it, ...change(it) })).maps[0];

it('counts a piece’s places from its own corner, and leaves the others out', () => {
  expect(view.presets).toEqual([preset(1, 1)]);
  expect(view.zones[0].area).toEqual([{ x: 0, y: 0, width: 4, height: 1 }]);
});

it('puts an edit of a piece back in its place, and keeps all that lies beyond', () => {
  const map = edited(({ zones: [lake] }) => ({
    presets: [preset(0, 0)],
    zones: [{ ...lake, area: [{ x: 0, y: 0, width: 1, height: 1 }] }],
  }));
  expect(map).toMatchObject({ width: tileset.maps[0].width, endless: true });
  expect(map.piece).toBeUndefined();
  expect(map.layers[0].presets).toEqual([preset(900, 0), preset(-10, 20)]);
  expect(cellsIn(map.layers[0].zones[0].area).map(({ x }) => x)).toEqual([-14, -13, -12, -11, -10]);
});

it('keeps the whole of a zone that is renamed', () => {
  const map = edited(({ zones: [lake] }) => ({ zones: [{ ...lake, id: 'pond' }] }));
  expect(map.layers[0].zones).toMatchObject([{ ...zones[0], id: 'pond' }]);
});

it('moves the entrance from beyond the piece, and keeps the other markers there', () => {
  const markers = [
    { kind: 'entrance', x: 500, y: 5 },
    { kind: 'waypoint', x: 600, y: 5 },
  ];
  const marked = { ...tileset, maps: [{ ...tileset.maps[0], markers }] };
  const { maps } = updateLayer(marked, view, (it) => withMarker(it, 'entrance', { x: 0, y: 0 }));
  expect(maps[0].markers).toEqual([markers[1], { kind: 'entrance', x: -10, y: 20 }]);
});

it('refuses an edit that would need an edge', () => {
  expect(() => edited(() => ({ mask: [{ x: 0, y: 0, width: 1, height: 1 }] }))).toThrow('a "mask"');
});

it('refuses to store cells', () => {
  expect(() => edited(() => ({ base: { variants: [], rows: [] } }))).toThrow('stores no cells');
});
