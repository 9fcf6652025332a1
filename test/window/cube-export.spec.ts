import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { cubeFile, towerTiles } from '../support/cube-sets';
import { expect, test } from './fixtures';

test('cubes go out as a scene, and with their models for a game', async ({ start, folder }) => {
  const designer = await start(
    cubeFile(towerTiles(), { id: 'map', width: 3, height: 2, levels: 2 }),
  );
  await designer.settle();
  const issuesOf = async (name) =>
    (await validateBytes(new Uint8Array(readFileSync(join(folder, name))))).issues;

  await designer.export('Map', 'glTF scene (.glb)', join(folder, 'tower.glb'));
  expect(await issuesOf('tower.glb')).toMatchObject({ numErrors: 0, numWarnings: 0 });
  await designer.export('Tileset', 'Runtime tileset (.json)', join(folder, 'rules.json'));
  expect(await issuesOf('rules.models.glb')).toMatchObject({ numErrors: 0, numWarnings: 0 });
});
