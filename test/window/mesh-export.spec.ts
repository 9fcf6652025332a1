import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { evenTile, gridFile } from '../support/grid-sets';
import { pngUrl } from '../support/pictures';
import { expect, test } from './fixtures';

test('a mesh is drawn with its art warped, and goes out as glTF', async ({ start, folder }) => {
  const tile = evenTile('square', 'tile', 'any', {
    orientations: 'fixed',
    image: pngUrl('ab', 'cd'),
  });
  // One quad, standing on the corner where its art ends.
  const mesh = {
    points: [
      [0.7, 0],
      [1.4, 0.7],
      [0.7, 1.4],
      [0, 0.7],
    ],
    quads: [[0, 1, 2, 3]],
  };
  const designer = await start(
    gridFile('square', [tile], { mesh }, { tileSize: { width: 2, height: 2 } }),
  );
  await designer.settle();
  // `colorAt` looks at the middle of a unit square.
  const shown = (x, y) => designer.map.colorAt([x - 0.5, y - 0.5]);
  expect([await shown(0.7, 0.3), await shown(1.1, 0.7), await shown(0.3, 0.7)]).toEqual([
    '#610000ff',
    '#620000ff',
    '#630000ff',
  ]);

  const path = join(folder, 'town.glb');
  await designer.export('Map', 'glTF scene (.glb)', path);
  const { issues, info } = await validateBytes(new Uint8Array(readFileSync(path)));
  expect([issues.numErrors, info.totalTriangleCount]).toEqual([0, 2]);
});
