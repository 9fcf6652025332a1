/** Performs docs/getting-started.md by the checklist's buttons, for its test and its pictures. */
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Designer } from './designer';

export type Moment = 'template' | 'flower' | 'lake';

const [PETAL, HEART] = ['#ffffff', '#f7dc8a'];

export async function followTutorial(
  designer: Designer,
  pause: (moment: Moment) => Promise<void> = async () => {},
) {
  const { page, shell, tile, map } = designer;
  const ticked = page.getByRole('button', { name: /^Step \d.*, done$/ });
  const addTerrain = page.getByRole('button', { name: /^Add \d+ tiles/ });

  await designer.startChoice('Make tiles').click();
  await designer.typeName('Isles');
  await expect(ticked).toHaveCount(0);

  await designer.button('Open the template').click();
  await pause('template');
  await addTerrain.click();
  await expect(page.getByText('Now open it again')).toBeVisible();
  await designer.button('Open the template').click();
  await addTerrain.click();
  await expect(ticked).toHaveCount(1);

  await designer.button('Draw on a copy').click();
  await designer.typeName('flower');
  await expect(page.getByRole('option', { name: 'flower' })).toBeVisible();
  await expect(ticked).toHaveCount(1);
  await designer.type('Brush size', 2);
  await designer.chooseColor(PETAL);
  for (const petal of [
    [8, 6],
    [6, 8],
    [10, 8],
    [8, 10],
  ] as const)
    await tile.click(petal);
  await designer.chooseColor(HEART);
  await tile.click([8, 8]);
  await expect(ticked).toHaveCount(2);
  await pause('flower');

  await designer.button('Go to its weight').click();
  await designer.typeName('1');
  await expect(ticked).toHaveCount(3);

  await designer.button('Take the brush').click();
  await map.drag([
    [6, 7],
    [9, 7],
    [9, 8],
    [6, 8],
  ]);
  await expect(ticked).toHaveCount(4);
  await pause('lake');

  await shell.chooseFile(
    () => designer.button('Save the tileset').click(),
    join(shell.folder, 'isles.tileset.json'),
  );
  await expect(ticked).toHaveCount(5);

  await designer.button('Choose a format').click();
  await designer.finishExport(join(shell.folder, 'isles.tmx'));
  await expect(ticked).toHaveCount(6);
}
