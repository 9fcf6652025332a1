import { expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { example } from '../support/examples';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const { variants, rows } = example(['a b', 'a b']);
const SET = tilesetJson([tile('a'), tile('b'), tile('c', 's')], {
  examples: [example(['a b a', 'b a b', 'a b a'])],
  maps: [
    { id: 'open', width: 4, height: 2 },
    { id: 'kept', width: 2, height: 2, kept: { variants, rows } },
  ],
});

function learn(flags, set = SET) {
  const files = scratch({ 'set.json': set });
  const args = ['learn', 'set.json', '--out', 'out.json', ...flags.split(' ')];
  return { files, ...tilewright(files.folder, ...args) };
}

it('learns patterns from the examples, and makes maps of them', () => {
  const { files, stderr } = learn('--n 2');
  expect(stderr).toBe('out.json: 2 patterns from 1 example\n');
  const { cells } = JSON.parse(tilewright(files.folder, 'generate', 'out.json').stdout);
  expect(['01011010', '10100101']).toContain(cells.join(''));
});

it('learns from a kept map in their place', () => {
  const { files, stderr } = learn('--n 2 --map kept');
  expect(stderr).toContain('takes the place of 1 example');
  expect(files.json('out.json').examples).toMatchObject([{ id: 'kept', variants, rows }]);
});

it('learns pairs and weights, and prints what changed', () => {
  const { files, stdout, stderr } = learn('--pairs --ban-unseen');
  expect(stdout.split('\n')).toEqual([
    'allow b east of a',
    'allow b south of a',
    'allow a east of b',
    'allow a south of b',
    'ban c east of c',
    'ban c south of c',
    'weight a: 1 -> 1.11',
    'weight b: 1 -> 0.889',
    'unused c',
    '',
  ]);
  expect(stderr).toBe('out.json: 4 pairs allowed, 2 pairs banned, 2 weights changed\n');
  expect(files.json('out.json').rules).toHaveLength(6);
});

it.each([
  ['--pairs --wrap-input', '--wrap-input does not apply to --pairs'],
  ['--keep-weights', '--keep-weights does not apply to patterns; add --pairs'],
  ['--colors 4', '--colors does not apply to a tileset'],
  ['--out map.png', 'map.png: learn writes a tileset, so --out must end in .json'],
  ['--map open', 'set.json: the map "open" is not kept'],
  ['--pairs', 'set.json: has no examples', { ...SET, examples: [] }],
])('refuses %s', (flags, message, set = SET) => {
  const { files, status, stderr } = learn(flags, set);
  expect([status, files.list()]).toEqual([2, ['set.json']]);
  expect(stderr).toContain(message);
});

it('says what it reads when it is given another kind of file', () => {
  const files = scratch({ 'notes.txt': 'not read' });
  const { status, stderr } = tilewright(files.folder, 'learn', 'notes.txt', '--out', 'out.json');
  expect(status).toBe(2);
  expect(stderr).toContain(
    'notes.txt: learn reads a picture (.png, .jpg, .aseprite), a tileset (.json), a MagicaVoxel scene (.vox), an LDtk project (.ldtk) or a Tiled map',
  );
});
