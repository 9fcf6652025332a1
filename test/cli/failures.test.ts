import { describe, expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const preset = (x, y, name) => ({ x, y, tiles: [name] });

describe('a map that cannot be made', () => {
  // Each row is all sea or all land, whatever the other rows are.
  const STRIPES = [tile('sea', 'any water any water'), tile('land', 'any grass any grass')];

  function fail(tiles, map) {
    const maps = [{ id: 'm', width: 5, height: 3, ...map }];
    const disk = scratch({ 'a.json': tilesetJson(tiles, { maps }), 'out.csv': 'old' });
    const result = tilewright(disk.folder, 'generate', 'a.json', '--out', 'out.csv');
    expect(result.status).toBe(1);
    expect(result.stderr).toMatch(/^a\.json: map "m": [^\n]+\n$/);
    expect(disk.text('out.csv')).toBe('old');
    expect(disk.list()).toEqual(['a.json', 'out.csv']);
    return { failure: JSON.parse(result.stdout), stderr: result.stderr };
  }

  it('blames just the presets that conflict', () => {
    const presets = [
      preset(1, 0, 'land'),
      preset(0, 1, 'sea'),
      preset(3, 0, 'land'),
      preset(4, 1, 'land'),
      preset(2, 2, 'sea'),
    ];
    const { failure, stderr } = fail(STRIPES, { presets });
    expect(failure.reason).toBe('impossible');
    expect(failure.presets.map(({ x, y }) => `${x},${y}`).sort()).toEqual(['0,1', '4,1']);
    expect(stderr).toContain('sea at (0, 1)');
    expect(stderr).toContain(
      'land at (4, 1) need a tile with water on its west and grass on its east.',
    );
    expect(stderr).toContain(failure.message);
  });

  it('blames one preset that conflicts with the border', () => {
    const presets = [preset(2, 0, 'sea'), preset(3, 2, 'land')];
    expect(fail(STRIPES, { presets, border: { west: 'water' } }).failure).toMatchObject({
      reason: 'impossible',
      presets: [{ x: 3, y: 2 }],
      borders: ['west'],
      minimal: true,
    });
  });

  it.each([
    ['the borders conflict', STRIPES, { border: { west: 'water', east: 'grass' } }],
    ['there are no tiles', [], { presets: [] }],
  ])('blames no preset when %s', (_, tiles, map) => {
    const { failure } = fail(tiles, { presets: [preset(2, 1, 'sea')], ...map });
    expect(failure).toMatchObject({ reason: 'impossible', presets: [] });
  });
});

describe('bad arguments and files', () => {
  const FILES = {
    'a.json': tilesetJson([tile('t', 'a')], { maps: [{ id: 'm' }] }),
    'broken.json': '{\n  "tiles": [1,]\n}',
    'heavy.json': tilesetJson([tile('t', 'a', { weight: -1 })]),
    'escape.json': tilesetJson([tile('\u001b[2J', 'a', { weight: -1 })]),
    'out.json': 'old',
    'folder.json/x': '',
  };

  it.each([
    ['generate gone.json --out out.json', 'gone.json: cannot be read: no such file or directory'],
    ['generate broken.json --out out.json', /^broken\.json: not valid JSON.* line 2, column 15/],
    ['generate escape.json', 'escape.json: tiles[0] ("\uFFFD[2J").weight'],
    ['generate a.json --map x', 'a.json: there is no map "x"; the file has "m"'],
    ['generate a.json --size 2049x1', 'each from 1 to 2048'],
    ['generate a.json --seed 1.5', 'must be a whole number'],
    ['generate a.json --order best', 'entropy, entropy-scan, fewest, scanline, random'],
    ['generate a.json --colour', "unknown option '--colour'"],
    ['generate a.json --out m.gif', 'm.gif: --out must end in'],
    ['generate a.json --out ./a.json', './a.json: is being read, so it cannot be replaced'],
    ['generate a.json --out no/m.json', 'no/m.json: cannot be written: no such file or directory'],
    ['generate a.json --size 2048x2048 --out m.png', 'The picture would be 32768×32768'],
    ['export heavy.json --format runtime --out out.json', 'heavy.json: tiles[0] ("t").weight: '],
    ['export a.json --format runtime --out folder.json', 'folder.json: is a folder'],
    ['export a.json --format runtime', "required option '--out <file>'"],
    ['import gone.xml --out out.json', 'gone.xml: cannot be read'],
    ['heavy.json --browser --no-open', 'heavy.json: tiles[0] ("t").weight: must be at least 0'],
  ])('end `%s` with status 2, a plain message and no file changed', (line, message) => {
    const disk = scratch(FILES);
    const before = disk.list();
    const { status, stdout, stderr } = tilewright(disk.folder, ...line.split(' '));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at |internal error/m);
    expect(disk.list()).toEqual(before);
    expect([disk.text('out.json'), disk.json('a.json')]).toEqual(['old', FILES['a.json']]);
  });
});
