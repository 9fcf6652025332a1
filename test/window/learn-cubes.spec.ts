import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeVox } from '../../src/core/formats/vox/write';
import { drawn, TOWN } from '../support/kits';
import { expect, test } from './fixtures';

const asUrl = (model) =>
  `data:model/x-magicavoxel;base64,${Buffer.from(writeVox(model)).toString('base64')}`;

test('modules get their sockets, then an example by hand and one from a scene', async ({
  start,
  folder,
}) => {
  const tiles = ['plaza', 'shed'].map((id) => ({ id, model: asUrl(TOWN[id]) }));
  const designer = await start({
    version: 2,
    grid: 'cube',
    tiles,
    maps: [{ width: 2, height: 2 }],
  });
  const { page, shell } = designer;
  const proposal = page.getByRole('status', { name: 'Proposal' });
  await shell.menu('Tile', 'Infer sockets…');
  await expect(proposal).toContainText('3 sockets on 3 modules');
  await designer.button('Apply').click();

  await designer.button('Examples').click();
  await designer.button('Paint an example').click();
  await designer.selectTile('shed');
  await page.getByLabel('Example canvas').first().click();

  const path = join(folder, 'lots.vox');
  writeFileSync(path, writeVox(drawn(Array(4).fill('ppppgggg').join(' '))));
  await shell.chooseFile(() => shell.menu('File', 'Learn from a .vox scene…'), path);
  await expect(proposal).toContainText('found the module for 1 of 2 filled cells; 1 new module');
  await designer.button('Add').click();
  const { examples } = await designer.save();
  expect(examples.map(({ variants }) => variants.toSorted())).toEqual([
    ['empty@0', 'shed@0'],
    ['green floor@0', 'plaza@0'],
  ]);
});
