import { expect, test } from './shells';
import {readFileSync} from 'node:fs';
test('look', async ({ start }) => {
  test.setTimeout(80000);
  const d = await start(JSON.parse(readFileSync('/tmp/shape/grass.json','utf8')));
  const {page,shell}=d; await page.setViewportSize({width:1280,height:720});
  const shot=async n=>{await d.settle();await page.screenshot({path:`/tmp/shape/s${n}.png`})};
  await d.button('Shape').click(); await d.button('Island').click(); await shot(1);
  await page.getByRole('button',{name:/Forest, in/}).click(); await shot(2);
  await page.getByLabel('Shape of the field').selectOption('In a painting');
  await d.button('Paint the field').click(); await d.map.drag([[10,12],[20,14]]); await shot(3);
  await d.press('Mod+S');
  await shell.menu('Tile', 'Add terrain from a template…'); await page.waitForTimeout(500);
  await d.button('Island').click(); await page.waitForTimeout(800);await shot(4);
});
