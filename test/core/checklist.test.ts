import { expect, it } from 'vitest';
import { newTileset } from '../../src/core/document/defaults';
import { layersOf, reviseLayers } from '../../src/core/document/layers';
import { rerollLayer } from '../../src/core/edits/layers/layers';
import { withMarker } from '../../src/core/edits/maps/maps';
import { updateLayer, updateMap } from '../../src/core/edits/update';
import { addImages } from '../../src/core/formats/sheet/add-images';
import { analyzeArt } from '../../src/core/inference/analyze-art';
import { proposeSockets, suggestedOptions } from '../../src/core/inference/infer';
import { addCubeTemplate } from '../../src/core/templates/cubes/add-cube-template';
import { terrainToPaint } from '../../src/core/templates/terrain';
import { readBundled } from '../../src/main/services/gallery';
import * as changes from '../../src/renderer/features/checklist/changes';
import { drawing } from '../support/sheets';

const ticksOf = (before, after) =>
  Object.keys(changes).filter((name) => changes[name]({ label: '', before, after }));

const blank = newTileset('Roads', { width: 3, height: 3 });
const images = ['ggg/ggg/ggg', 'grg/grg/grg', 'ggg/rrr/ggg'].map((text, at) => ({
  name: `tile ${at}`,
  image: drawing(text),
}));

it('an import ticks nothing, and inference that merges its tiles only the sockets', () => {
  const imported = addImages(blank, images);
  expect(ticksOf(blank, imported)).toEqual([]);
  const analysis = analyzeArt(imported);
  const options = { ...suggestedOptions(imported, analysis), mergesCopies: true };
  const { tileset } = proposeSockets(imported, analysis, options);
  expect(tileset.tiles).toHaveLength(2);
  expect(ticksOf(imported, tileset)).toEqual(['marks']);
});

it('the blocks and models that come with a template tick nothing', () => {
  const cubes = { ...readBundled('lighthouse'), tiles: [], sockets: [], subsets: [], rules: [] };
  const before = { ...cubes, maps: [] };
  const { tileset } = addCubeTemplate(before, { kind: 'houses', colors: 1 });
  expect(tileset.maps[0].layers[0].built).not.toHaveLength(0);
  expect(ticksOf(before, tileset)).toEqual([]);
});

const primer = readBundled('primer');
const withTile = (change) => ({
  ...primer,
  tiles: primer.tiles.with(0, { ...primer.tiles[0], ...change }),
});
const [{ id, layers }] = primer.maps;
const withLayer = (change) =>
  updateLayer(primer, { id, layerId: layers[0].id }, (layer) => ({ ...layer, ...change }));

it.each([
  ['draws', withTile({ image: drawing('g') })],
  ['weighs', withTile({ weight: 99 })],
  ['rerolls', withLayer({ seed: 99 })],
  ['resizes', withLayer({ width: 30 })],
  ['paints', withLayer({ presets: [...layers[0].presets, { x: 0, y: 0, tiles: ['tree'] }] })],
])('an edit that %s ticks that alone', (name, after) => {
  expect(ticksOf(primer, after)).toEqual([name]);
});

it.each([
  [
    'dungeon',
    ['movesExit'],
    (map) => reviseLayers(map, (it) => withMarker(it, 'exit', { x: 9, y: 9 })),
  ],
  ['cliffs', ['changesJump'], (map) => ({ ...map, movement: { ...map.movement, jumpUp: 9 } })],
  ['realm', ['rerolls', 'rerollsLayer'], (map) => rerollLayer(map, 'rivers')],
])('what the card of %s suggests ticks its step', (name, ticks, change) => {
  const before = readBundled(name);
  expect(ticksOf(before, updateMap(before, before.maps[0].id, change))).toEqual(ticks);
});

it.each([
  ['islands', 'sand'],
  ['dungeon', 'floor'],
  ['old-town', 'paving'],
  ['primer', 'tree'],
])('the first brush of %s is %s, which fits beside itself', (name, tile) => {
  const set = readBundled(name);
  expect(terrainToPaint(set, layersOf(set.maps[0])[0]).id).toBe(tile);
});
