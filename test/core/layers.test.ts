import { describe, expect, it } from 'vitest';
import { allLayers, findLayer, layersOf } from '../../src/core/document/layers';
import { anchorsOutside, resized } from '../../src/core/edits/maps/maps';
import { renameSocket } from '../../src/core/edits/tiles/sockets';
import { renameTile } from '../../src/core/edits/tiles/tiles';
import { updateLayer, updateLayers } from '../../src/core/edits/update';
import { tile, tileset } from '../support/tilesets';

const single = tileset([tile('a', 'x')], {
  maps: [{ width: 4, height: 4, border: { north: 'x' }, presets: [{ x: 3, y: 3, tiles: ['a'] }] }],
});
const [ground] = single.maps[0].layers;
const map = { ...single.maps[0], layers: [ground, { ...ground, id: 'props' }] };
const set = { ...single, maps: [map] };
const [lower, upper] = layersOf(map);

describe('the view of a layer', () => {
  it('has the layer’s settings and its map’s, and is always the same object', () => {
    expect(upper).toMatchObject({ id: 'map', layerId: 'props', width: 4, border: { north: 'x' } });
    expect(findLayer(set, { id: 'map', layerId: 'props' })).toBe(upper);
  });

  it('leaves the document as it is when an edit changes nothing', () => {
    expect(updateLayer(set, upper, (view) => view)).toBe(set);
    expect(updateLayers(set, (view) => ({ ...view }))).toBe(set);
  });

  it('is written back to its own layer alone', () => {
    const edited = { ...upper, presets: [] };
    const after = updateLayer(set, upper, () => edited);
    expect(after.maps[0].layers).toEqual([ground, { ...ground, id: 'props', presets: [] }]);
    expect(findLayer(after, upper)).toBe(edited);
    expect(findLayer(after, lower)).toBe(lower);
  });

  it('passes a map’s setting on to the other layers', () => {
    const after = updateLayer(set, upper, (view) => ({ ...view, wrap: 'x' }));
    expect(after.maps[0].layers).toBe(map.layers);
    expect([after.maps[0], ...allLayers(after)].map(({ wrap }) => wrap)).toEqual(['x', 'x', 'x']);
  });
});

it('renames tiles and sockets in every layer', () => {
  const renamed = renameSocket(renameTile(set, 'a', 'b'), 'x', 'y');
  const expected = { border: { north: 'y' }, presets: [{ tiles: ['b'] }] };
  expect(renamed.maps[0].layers).toMatchObject([expected, expected]);
});

it('resizes every layer', () => {
  const size = { width: 2, height: 2 };
  expect(anchorsOutside(map, size)).toBe(2);
  expect(resized(map, size)).toMatchObject({ ...size, layers: [{ presets: [] }, { presets: [] }] });
});
