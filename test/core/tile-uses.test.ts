import { expect, it } from 'vitest';
import { digestTileset } from '../../src/core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { findCopyGroups } from '../../src/core/inference/shapes';
import { rasterFrom } from '../../src/core/pixels/raster';
import { layeredFile, plainTile } from '../support/layered';

const MERGING = { findsSymmetry: false, mergesCopies: true, letsTurn: false };
const image = rasterFrom({ width: 16, height: 16 }, (x, y) => 0xff000000 + x + 16 * y);

/** Whether sockets from the art, and a fix in Problems, would merge the twin into the rock. */
function merges(twin, layer) {
  const props = [plainTile('rock', 'air'), plainTile('twin', 'air', twin)];
  const bare = tilesetOfJson(layeredFile({ props }, {}, { props: layer }));
  const tileset = { ...bare, tiles: bare.tiles.map((tile) => ({ ...tile, image })) };
  return [
    findCopyGroups(tileset, new Set(['rock', 'twin']), MERGING).some(({ copies }) => copies.length),
    checkTileset(digestTileset(tileset)).some(({ kind }) => kind === 'duplicate'),
  ];
}

it('merges copies that are used alike', () => {
  expect(merges({}, {})).toEqual([true, true]);
});

it.each([
  [{ on: ['land'] }, {}],
  [{ blocks: true }, {}],
  [{ empty: true }, {}],
  [{ properties: { loot: 3 } }, {}],
  [{}, { fields: [{ tile: 'twin', share: 0.2 }] }],
])('leaves a copy with %j in a layer with %j', (twin, layer) => {
  expect(merges(twin, layer)).toEqual([false, false]);
});
