import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawnArt } from '../../src/core/art/art';
import { parseVariantName } from '../../src/core/document/tiles/variants';
import { setTileSize } from '../../src/core/edits/tiles/art';
import { deleteTile, duplicateTile, renameTile } from '../../src/core/edits/tiles/tiles';
import { updateTile } from '../../src/core/edits/update';
import { tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { drawnCells, linkSheet } from '../../src/core/formats/sheet/link';
import { drawnOnTiles, reloadSheet } from '../../src/core/formats/sheet/reload';
import { keptCuts, sliceSheet } from '../../src/core/formats/sheet/slice';
import { digestOf } from '../../src/core/pixels/raster';
import { refusalOf } from '../support/refusal';
import { drawing, inferred, sheetOf } from '../support/sheets';

const grid = { tileSize: { width: 2, height: 2 }, margin: 0, spacing: 0 };
const [GRASS, WATER, SNOW, LAVA, NONE] = ['gg/gg', 'bb/bb', 'ww/ww', 'rr/rr', '../..'];
const [SHORE, TURNED_SHORE] = ['bb/gg', 'gb/gb'];

const sheet = (cells, columns = cells.length) => ({ image: sheetOf(cells.map(drawing), columns) });
const link = (set, from) => linkSheet(set, { path: '/art.png', sheet: from, grid });
const imported = (from) =>
  link(tilesetOfImages('Set', keptCuts(sliceSheet(from.image, grid))), from);
const reload = (set, from, overwrites) => reloadSheet(set, set.links[0], from, overwrites);
const artOf = ({ tiles }) => Object.fromEntries(tiles.map(({ id, image }) => [id, image]));
const art = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([id, text]) => [id, drawing(text)]));

test('the digest that files hold stays the same', () => {
  expect(digestOf(drawing('rg/bw'))).toBe('f5d99c230ffac5c3');
});

test('new art comes in, and all else stays', () => {
  const before = renameTile(inferred(imported(sheet([GRASS, SHORE]))), 'tile 1', 'shore');
  const { tileset, redrawn } = reload(before, sheet([GRASS, 'ww/gg']));
  expect(redrawn).toEqual(['shore']);
  expect(tileset.tiles).toEqual([before.tiles[0], { ...before.tiles[1], image: drawing('ww/gg') }]);
  expect(tileset.sockets).toBe(before.sockets);
});

test('a deleted tile stays deleted, and a duplicate is the designer’s own', () => {
  const set = deleteTile(imported(sheet([GRASS, WATER])), 'tile 1');
  const { tileset } = reload(duplicateTile(set, set.tiles[0], 'copy'), sheet([SNOW, LAVA]));
  expect(artOf(tileset)).toEqual(art({ 'tile 0': SNOW, copy: GRASS }));
});

test('a sheet that grows wider keeps its cells, and its new ones become tiles', () => {
  const set = imported(sheet([GRASS, WATER], 1));
  const { tileset, added } = reload(set, sheet([GRASS, SNOW, LAVA, SNOW], 2));
  expect(added).toHaveLength(1);
  expect(artOf(tileset)).toEqual(art({ 'tile 0': GRASS, 'tile 1': LAVA, [added[0]]: SNOW }));
});

test('a tile that leaves the sheet is kept, and follows it again when it is back', () => {
  const shrunk = reload(imported(sheet([GRASS, WATER])), sheet([GRASS]));
  expect(shrunk.missing).toEqual(['tile 1']);
  expect(artOf(shrunk.tileset)).toEqual(art({ 'tile 0': GRASS, 'tile 1': WATER }));
  const back = reload(shrunk.tileset, sheet([GRASS, LAVA]));
  expect(artOf(back.tileset)).toEqual(art({ 'tile 0': GRASS, 'tile 1': LAVA }));
});

test('tiles that are moved on the sheet keep their own art', () => {
  const set = imported(sheet([GRASS, WATER, SNOW]));
  const moved = reload(set, sheet([WATER, SNOW]));
  expect(moved).toMatchObject({ redrawn: [], added: [], missing: ['tile 0'] });
  const { tileset } = reload(moved.tileset, sheet([LAVA, SNOW]));
  expect(artOf(tileset)).toEqual(art({ 'tile 0': GRASS, 'tile 1': LAVA, 'tile 2': SNOW }));
});

const [DAISY, WAVE, DRIFT] = ['gg/gw', 'bb/bw', 'ww/wb'];

test.each([
  ['inserted in front', [LAVA, GRASS, WAVE, SNOW], [GRASS, WAVE, SNOW]],
  ['inserted before the first', [LAVA, DAISY, WATER, SNOW], [DAISY, WATER, SNOW]],
  ['inserted before the last', [GRASS, WATER, LAVA, DRIFT], [GRASS, WATER, DRIFT]],
  ['inserted behind it', [GRASS, WAVE, LAVA, SNOW], [GRASS, WAVE, SNOW]],
  ['inserted, and no pixel stays', [LAVA, GRASS, 'rw/wr', SNOW], [GRASS, 'rw/wr', SNOW]],
  ['deleted', [WAVE, SNOW], [GRASS, WAVE, SNOW]],
])('a retouched tile is followed when another cell is %s', (_, cells, expected) => {
  for (const columns of [2, 4]) {
    const set = imported(sheet([GRASS, WATER, SNOW], columns));
    const { tileset } = reload(set, sheet(cells, columns));
    const added = cells.includes(LAVA) ? [LAVA] : [];
    expect(tileset.tiles.map(({ image }) => image)).toEqual([...expected, ...added].map(drawing));
  }
});

test('a repeat that is made into something else becomes a tile', () => {
  const { tileset } = reload(imported(sheet([GRASS, GRASS])), sheet([GRASS, SNOW]));
  expect(artOf(tileset)).toEqual(art({ 'tile 0': GRASS, 'tile 1': SNOW }));
});

test.each([
  ['before', [GRASS, GRASS], [SNOW, GRASS]],
  ['after', [NONE, GRASS, GRASS], [NONE, GRASS, SNOW]],
])('a copy %s a tile’s own cell becomes a tile when it is drawn on', (_, copied, drawn) => {
  const saved = reload(imported(sheet([NONE, GRASS])), sheet(copied)).tileset;
  for (const set of [saved, link(saved, sheet(copied))]) {
    const { tileset, redrawn, added } = reload(set, sheet(drawn));
    expect(redrawn).toEqual([]);
    expect(artOf(tileset)).toEqual(art({ 'tile 1': GRASS, [added[0]]: SNOW }));
    const later = reload(tileset, sheet(drawn.with(1, LAVA))).tileset;
    expect(artOf(later)).toEqual(art({ 'tile 1': LAVA, [added[0]]: SNOW }));
  }
});

test.each([
  ['deleted', (set) => deleteTile(set, 'tile 1')],
  ['drawn on', (set) => updateTile(set, 'tile 1', (tile) => ({ ...tile, image: drawing(LAVA) }))],
])('a redrawn copy of the cell of a tile that was %s comes in', (_, edit) => {
  const set = edit(imported(sheet([NONE, GRASS, WATER])));
  const copied = reload(set, sheet([GRASS, GRASS, WATER])).tileset;
  expect(copied.tiles).toEqual(set.tiles);
  const { tileset, contested } = reload(copied, sheet([SNOW, GRASS, WATER]));
  expect(contested).toEqual([]);
  expect(artOf(tileset)).toEqual({ ...artOf(set), 'tile 0': drawing(SNOW) });
});

test('a merged copy has art of its own for as long as it differs', () => {
  const merged = inferred(imported(sheet([SHORE, TURNED_SHORE])));
  expect(merged.tiles).toHaveLength(1);
  const apart = reload(merged, sheet(['ww/gg', TURNED_SHORE]));
  expect(apart.parted).toEqual(['tile 0']);
  expect(apart.tileset.tiles).toMatchObject([
    { image: drawing('ww/gg'), images: { 1: drawing(TURNED_SHORE) } },
  ]);
  const again = reload(apart.tileset, sheet(['ww/gg', 'gw/gw']));
  expect(again.tileset.tiles).toEqual([{ ...merged.tiles[0], image: drawing('ww/gg') }]);
});

test('what was drawn in the editor is replaced only on request', () => {
  const set = updateTile(imported(sheet([GRASS, WATER])), 'tile 0', (tile) => ({
    ...tile,
    image: drawing(LAVA),
  }));
  expect(reload(set, sheet([GRASS, SNOW])).contested).toEqual([]);
  const changed = sheet([SNOW, WATER]);
  const { tileset, contested } = reload(set, changed);
  expect(contested).toEqual(['tile 0']);
  expect(tileset.tiles).toBe(set.tiles);
  expect(drawnOnTiles(tileset, tileset.links[0])).toEqual(['tile 0']);
  expect(reload(tileset, sheet([SHORE, WATER])).contested).toEqual(['tile 0']);
  expect(reload(tileset, changed, true).tileset.tiles[0].image).toEqual(drawing(SNOW));
});

test('a sheet is linked afterwards by its art, in any orientation that a tile takes', () => {
  const set = { ...inferred(imported(sheet([SHORE, TURNED_SHORE]))), links: undefined };
  const [{ cells }] = link(set, sheet([LAVA, TURNED_SHORE, SHORE])).links;
  expect(cells.map(({ variant }) => variant)).toEqual([undefined, 'tile 0@1', 'tile 0@0']);
});

test('a tileset that was given another tile size is not reloaded', () => {
  const set = setTileSize(imported(sheet([GRASS])), { width: 4, height: 4 });
  expect(refusalOf(() => reload(set, sheet([SNOW])))).toBe(
    "has 2×2 tiles, but the tileset's are 4×4",
  );
});

test('after any saves, each cell is shown by its variant, and another reload changes nothing', () => {
  const cell = fc.constantFrom(GRASS, SNOW, NONE, SHORE, TURNED_SHORE, 'gg/bb', 'rg/bw', 'br/wg');
  const sheets = fc.array(fc.array(cell, { maxLength: 6 }), { minLength: 2, maxLength: 5 });
  const property = fc.property(sheets, (versions) => {
    const [first, ...later] = versions.map((cells) => sheet([...cells, WATER], 3));
    let set = inferred(imported(first));
    for (const next of later) {
      const { tileset, contested } = reload(set, next);
      expect(contested).toEqual([]);
      expect(tileset.tiles.length).toBeGreaterThanOrEqual(set.tiles.length);
      set = tileset;
      for (const { x, y, image } of drawnCells(next, grid)) {
        const { variant } = set.links[0].cells.find((cell) => cell.x === x && cell.y === y);
        const { tileId, orientation } = parseVariantName(variant);
        const tile = set.tiles.find(({ id }) => id === tileId);
        expect(drawnArt({ tileSize: { width: 16, height: 16 } }, tile, orientation)).toEqual(image);
      }
      expect(reload(set, next).tileset).toBe(set);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});
