import { example } from '../support/examples';
import { tile, tilesetJson } from '../support/tilesets';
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
  const canvas = new Canvas(page, 'Example canvas');
  const seams = page.getByRole('status', { name: 'Seams of the example' });
  await designer.button('Examples').click();
  await designer.button('Paint an example').click();
  await designer.button('Rectangle in the example').click();
  await canvas.drag([
    [0, 0],
    [3, 2],
  ]);
  await designer.selectTile('land');
  await canvas.click([1, 1]);
  await designer.button('Mark a bad pair').click();
  await canvas.click([1.4, 1]);
  await expect(seams).toHaveText(/16 illegal seams\s+1 bad seam/);

  await designer.button('Learn pairs and weights…').click();
  await page.getByLabel('land south of sea').uncheck();
  await expect(page.getByRole('status', { name: 'Proposal' })).toContainText('4 pairs allowed');
  await designer.button('Apply').click();
  await expect(seams).toContainText('1 illegal seam');
  await expect(designer.status).toContainText('Solved');
  await designer.press('Mod+Z');
  await expect(seams).toContainText('16 illegal seams');

  await page.getByRole('checkbox', { name: 'Learn patterns' }).check();
  await designer.button('2×2').click();
  await page.getByRole('checkbox', { name: 'Learn patterns' }).uncheck();
  await page.getByRole('checkbox', { name: 'Learn patterns' }).check();
  await expect(page.getByRole('status', { name: 'Pattern count' })).toHaveText(
    '5 patterns · 2 off',
  );
});

test('a kept map becomes an example whose patterns overrule the sockets, until they are off', async ({
  start,
}) => {
  const { variants, rows } = example(['a b a b', 'b a b a', 'a b a b']);
  const designer = await start(
    tilesetJson([tile('a', 's'), tile('b', 's')], {
      maps: [
        { id: 'chequers', width: 4, height: 3, kept: { variants, rows } },
        { id: 'open', width: 9, height: 9 },
      ],
    }),
  );
  const { page } = designer;
  await designer.shell.menu('Map', 'Use this map as an example');
  await page.getByRole('checkbox', { name: 'Learn patterns' }).check();
  await page.getByRole('combobox', { name: 'Map', exact: true }).selectOption('open');
  const diagonal = new Set();
  for (let at = 0; at < 9; at++) diagonal.add(await designer.readCell([at, at]));
  expect(diagonal.size).toBe(1);
  expect(diagonal).not.toContain(await designer.readCell([1, 0]));
  expect(await designer.save()).toMatchObject({
    examples: [{ id: 'chequers', variants: ['a@0', 'b@0'], rows }],
    patterns: {},
  });

  await page.getByRole('checkbox', { name: 'Learn patterns' }).uncheck();
  const saved = await designer.save();
  expect([saved.patterns, saved.examples.length]).toEqual([undefined, 1]);
});

test('a stroke on a large example is learned when it ends', async ({ start }) => {
  const large = example(Array(97).fill(Array(97).fill('a').join(' ')));
  const designer = await start(
    tilesetJson([tile('a', 's'), tile('b', 's')], { examples: [large], patterns: { n: 2 } }),
  );
  const { page } = designer;
  const count = page.getByRole('status', { name: 'Pattern count' });
  await designer.button('Examples').click();
  await designer.button('Settings').click();
  await designer.selectTile('b');
  await new Canvas(page, 'Example canvas').hold([
    [20, 20],
    [40, 20],
    [40, 40],
  ]);
  await expect(count).toHaveText('1 pattern');
  await page.mouse.up();
  await expect(count).not.toHaveText('1 pattern');
  const [{ rows }] = (await designer.save()).examples;
  expect(rows.join(' ').match(/1/g)).toHaveLength(41);
});
