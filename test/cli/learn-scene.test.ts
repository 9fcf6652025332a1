import { expect, it } from 'vitest';
import { writeVox } from '../../src/core/formats/vox/write';
import { tilewright } from '../support/cli';
import { TOWN } from '../support/kits';
import { scratch } from '../support/scratch';

it('learns an exported scene back, with its modules or without', () => {
  const { plaza, shed, park } = TOWN;
  const models = Object.entries({ plaza, shed, park });
  const { folder, json } = scratch(
    Object.fromEntries(models.map(([name, it]) => [`kit/${name}.vox`, Buffer.from(writeVox(it))])),
  );
  const run = (...args) => tilewright(folder, ...args);
  expect(run('import', 'kit', '--infer', '--out', 'kit.tileset.json').stderr).toContain(
    '4 modules',
  );
  expect(run('generate', 'kit.tileset.json', '--size', '6x5x1', '--out', 'town.vox').stderr).toBe(
    '',
  );

  const alone = run('learn', 'town.vox', '--out', 'a.tileset.json');
  expect(alone.stderr).toContain('6×5×1 cells of 4×4×4 voxels; 3 new modules');
  expect(run('generate', 'a.tileset.json', '--out', 'a.json').status).toBe(0);

  const joined = run('learn', 'town.vox', '--with', 'kit.tileset.json', '--out', 'b.tileset.json');
  expect(joined.stderr).toContain('found the module for 30 of 30 filled cells');
  expect(json('b.tileset.json').examples).toMatchObject([{ id: 'town', width: 6, height: 5 }]);
  expect(run('learn', 'town.vox', '--cell', '4x5x4', '--out', 'c.tileset.json').stderr).toContain(
    'square from above',
  );
});
