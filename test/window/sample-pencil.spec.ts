import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { png } from '../support/pictures';
import { Canvas } from './designer';
import { expect, test } from './fixtures';

test('the pencil takes a colour of a sample that replaces its own', async ({ start, folder }) => {
  const designer = await start();
  const { page, shell } = designer;
  const sample = new Canvas(page, 'Sample canvas');
  const hex = page.getByLabel('Hex colour');
  const path = join(folder, 'other.png');
  writeFileSync(path, png('bbbb', 'bybb', 'bbbb', 'bbbb'));
  const replace = async () => {
    await shell.chooseFile(() => shell.menu('Sample', 'Replace from a PNG…'), path);
    await page.getByRole('dialog').getByRole('button', { name: 'Replace', exact: true }).click();
  };
  await designer.drop({ 'dot.png': png('aaaa', 'azaa', 'aaaa', 'aaaa') });
  await designer.button('Learn from it as a picture…').click();
  await designer.button('Learn').click();
  await expect(hex).toHaveValue('#7a0000');

  await replace();
  await expect(hex).toHaveValue('#790000');
  const warning = page.getByText('Removed the presets');
  await expect(warning).toHaveCount(0);
  await designer.press('Mod+Z');
  await expect(hex).toHaveValue('#7a0000');

  // Erasing the last of a colour, or undoing the first stroke of a new one, leaves it in hand.
  await sample.click([1, 1], 'right');
  await expect(page.getByRole('list', { name: 'Colours' })).not.toContainText('#7a0000');
  await expect(hex).toHaveValue('#7a0000');
  await designer.type('Hex colour', '00f');
  await sample.click([2, 2]);
  await expect.poll(() => sample.colorAt([2, 2])).toBe('#0000ffff');
  await designer.press('Mod+Z');
  await expect.poll(() => sample.colorAt([2, 2])).toBe('#610000ff');
  await expect(hex).toHaveValue('#0000ff');

  await designer.map.click([3, 3]);
  await replace();
  await expect(hex).toHaveValue('#790000');
  await expect(warning).toBeVisible();
});
