import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { png } from '../support/pictures';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('presets from two branches merge, with the art as PNG files', async ({ start, folder }) => {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd: folder,
      stdio: 'pipe',
    });
  const image = `data:image/png;base64,${png(...Array(8).fill('abcdefgh')).toString('base64')}`;
  const designer = await start({
    ...halls,
    tiles: halls.tiles.map((tile) => (tile.id === 'bend' ? { ...tile, image } : tile)),
    maps: [{ width: 16, height: 12 }],
  });
  await designer.shell.menu('File', 'Keep art as files');
  await designer.save();
  expect(readdirSync(join(folder, 'opened.art'))).toEqual(['bend.png']);
  writeFileSync(join(folder, '.gitignore'), '.config\n');
  git('init', '--initial-branch=ours');
  git('add', '.');
  git('commit', '-m', 'Begin');

  const place = async (cell) => {
    await designer.selectTile('bend');
    await designer.map.click(cell);
    await designer.settle();
    await designer.save();
    git('commit', '-am', 'Place a bend');
  };
  const reloaded = async () => {
    await expect(designer.page.getByText('Reloaded opened.tileset.json')).toBeVisible();
    await designer.settle();
  };
  await place([1, 1]);
  git('switch', '--create', 'theirs', 'HEAD~');
  await reloaded();
  await place([14, 10]);
  git('merge', 'ours');
  await reloaded();
  await expect(designer.status).toContainText('Solved');
  expect([await designer.readCell([1, 1]), await designer.readCell([14, 10])]).toEqual([
    'bend (as drawn)',
    'bend (as drawn)',
  ]);
});
