import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readTileset } from '../../src/main/files/tileset';
import { tilewright } from '../support/cli';
import { levelsOf, paveGlb, slabVox, TEXTURE } from '../support/models';
import { scratch } from '../support/scratch';

const OUT = ['--out', 'a.tileset.json'];

it('imports a folder of models with their sockets, and reloads one that was saved since', () => {
  const { folder, path, json } = scratch({
    'yard/models/a.vox': slabVox(1),
    'yard/models/b.vox': slabVox(2),
  });
  expect(tilewright(folder, 'import', 'yard/models', '--infer', ...OUT).status).toBe(0);
  const before = json(OUT[1]);
  expect(before).toMatchObject({
    name: 'yard',
    grid: 'cube',
    tiles: [{ id: 'a' }, { id: 'b' }, { empty: true }],
  });

  writeFileSync(path('yard/models/b.vox'), slabVox(3));
  expect(tilewright(folder, 'generate', OUT[1], '--out', 'map.json')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"b" have changed'),
  });
  expect(tilewright(folder, 'reload', OUT[1]).stderr).toContain('reloaded “b”');
  expect(levelsOf(readTileset(path(OUT[1])).tiles[1].model)[0]).toBe('33/33');
  expect(json(OUT[1]).tiles[1].edges).toEqual(before.tiles[1].edges);
});

it('adds models to a tileset of cubes, and to no other', () => {
  const set = (grid) => ({ format: 'tilewright', version: 2, grid, tiles: [{ id: 'lawn' }] });
  const { folder, json } = scratch({
    'lawn.glb': paveGlb(),
    'Textures/map.png': TEXTURE,
    'cube.json': set('cube'),
    'flat.json': set(),
  });
  const run = (into) =>
    tilewright(folder, 'import', 'lawn.glb', '--no-link', '--into', into, ...OUT);
  expect(run('flat.json').stderr).toContain('Models are for cubes');
  expect(run('cube.json').status).toBe(0);
  expect(json(OUT[1]).tiles.map(({ id, modelLink }) => modelLink ?? id)).toEqual([
    'lawn',
    'lawn 2',
    'empty',
  ]);
});
