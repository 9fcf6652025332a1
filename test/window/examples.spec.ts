import { Canvas } from './designer';
import { expect, test } from './fixtures';

test('an example teaches unmarked tiles their pairs, but for a bad one, and then patterns', async ({
  start,
}) => {
  const designer = await start({
    tiles: [{ id: 'sea' }, { id: 'land' }],
    maps: [{ width: 6, height: 6 }],
  });
  const { page } = designer;
  const example = new Canvas(page, 'Example canvas');
  const seams = page.getByRole('status', { name: 'Seams of the example' });
  await designer.button('Examples').click();
  await designer.button('Paint an example').click();
  await designer.button('Rectangle in the example').click();
  await example.drag([
    [0, 0],
    [3, 2],
  ]);
  await designer.selectTile('land');
  await example.click([1, 1]);
  await designer.button('Mark a bad pair').click();
  await example.click([1.4, 1]);
  await expect(seams).toHaveText(/16 seams that the rules forbid\s+1 bad seam/);

  await designer.button('Learn pairs and weights…').click();
  await page.getByLabel('land@0 south of sea@0').uncheck();
  await expect(page.getByRole('status', { name: 'Proposal' })).toContainText('4 pairs allowed');
  await designer.button('Apply').click();
  await expect(seams).toContainText('1 seam that');
  await expect(designer.status).toContainText('Solved');
  await designer.press('Mod+Z');
  await expect(seams).toContainText('16 seams');

  await page.getByLabel('Learn patterns').check();
  await designer.button('2×2').click();
  await page.getByLabel('Learn patterns').uncheck();
  await page.getByLabel('Learn patterns').check();
  await expect(page.getByRole('status', { name: 'Pattern count' })).toHaveText(
    '5 patterns · 2 off',
  );
});
