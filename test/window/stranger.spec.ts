import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './fixtures';

test('a stranger’s names stay text, and load nothing', async ({ start }) => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  let connections = 0;
  await once(
    server.on('connection', () => connections++),
    'listening',
  );
  const url = `http://127.0.0.1:${server.address().port}/`;
  const id = `"><img class=evil src=${url}>;background:url(${url})`;
  const edges = { north: id, east: id, south: id, west: id };
  const designer = await start({
    name: id,
    description: id,
    sockets: [{ id }],
    tiles: [{ id, edges, tags: [id] }, { id: `${id} unmarked` }],
    subsets: [{ id, tiles: [id] }],
    maps: [{ id, width: 4, height: 4, zones: [{ id }] }],
  });
  await expect(designer.page.getByLabel('Tile name')).toHaveValue(id);
  await expect(designer.status).toContainText('Solved');
  await designer.readCell([1, 1]);
  await expect(designer.page.locator('.evil')).toHaveCount(0);
  server.close();
  expect(connections).toBe(0);
});
