import { expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const json = tilesetJson([tile('lava', 'a', { Weight: 0.1 })], { maps: [{ width: 2, height: 2 }] });
const run = (command, ...args) =>
  tilewright(scratch({ 'set.json': json }).folder, command, 'set.json', ...args);

it('is one of the problems that check lists', () => {
  const { status, stdout, stderr } = run('check', '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({
    warnings: 1,
    problems: [{ kind: 'misspelt-field', place: 'tiles[0] ("lava")' }],
  });
});

it.each(['generate', 'stats --runs 1', 'export --format runtime --out out.json'])(
  'is a warning of %s, which goes on',
  (line) => {
    const [command, ...args] = line.split(' ');
    const { status, stderr } = run(command, ...args);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^set.json: warning: tiles\[0\]: The field "Weight" /);
  },
);

it('check notes each other unknown field once, and other commands say nothing', () => {
  const tiles = ['a', 'b'].map((id) => tile(id, 'a', { rotations: 4, _mine: 1 }));
  const maps = [{ width: 2, height: 2, connected: true, wrapping: 'both' }];
  const { folder } = scratch({ 'set.json': tilesetJson(tiles, { $schema: '', maps }) });
  const { status, stdout } = tilewright(folder, 'check', 'set.json');
  const names = [...stdout.matchAll(/note: The field "(.*?)"/g)].map(([, name]) => name);
  expect([status, names.sort()]).toEqual([0, ['connected', 'rotations', 'wrapping']]);
  expect(tilewright(folder, 'generate', 'set.json').stderr).toBe('');
});
