import { readFileSync } from 'node:fs';
import { test } from './fixtures';
test('shots', async ({ start }) => {
  test.setTimeout(70000);
  const d = await start(JSON.parse(readFileSync('/tmp/layers-ow.json', 'utf8')));
  const { page, map } = d;
  page.setDefaultTimeout(8000);
  const shot = (n) => page.screenshot({ path: `/tmp/layers-${n}.png` });
  const names = page.getByRole('region', { name: 'Layers' }).locator('button.name');
  console.log(await names.allTextContents());
  await map.hover([20, 14]);
  await shot(1);
  await names.last().click();
  await d.button('Map settings').click();
  await page.waitForTimeout(200);
  await shot(2);
  await d.press('Escape');
  await d.press('Alt+ArrowUp');
  await d.shell.menu('Map', 'Tools', 'Paint zones');
  await d.button('Zone settings').click();
  await page.waitForTimeout(200);
  await shot(3);
  await d.press('Escape');
  await d.press('k');
  await d.settle();
  await d
    .button('Keep ' + (await names.nth((await names.count()) - 2).textContent()).trim())
    .click();
  await d.press('r');
  await d.settle();
  await d.press('w');
  await d.button('Dim the other layers').click();
  await map.hover([20, 14]);
  await shot(4);
});
