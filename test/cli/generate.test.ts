import { describe, expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { oriented, pngRows, pngUrl } from '../support/pictures';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const ART = { rock: ['rr', 'rr'], bend: ['ab', 'cd'] };
const LEVEL = {
  id: 'level',
  width: 7,
  height: 5,
  seed: 7,
  border: { north: 'wall' },
  presets: [{ x: 5, y: 3, tiles: ['bend@1'] }],
};

function project(...maps) {
  const tiles = [
    tile('rock', 'wall', { image: pngUrl(...ART.rock) }),
    tile('bend', 'door door wall wall', { orientations: 'rotate', image: pngUrl(...ART.bend) }),
    tile('statue', 'wall', { weight: 0 }),
  ];
  const disk = scratch({
    'a.json': tilesetJson(tiles, { tileSize: { width: 2, height: 2 }, maps }),
  });
  const run = (...args) => tilewright(disk.folder, 'generate', 'a.json', ...args);
  function generate(...args) {
    const { status, stdout, stderr } = run(...args);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return JSON.parse(stdout);
  }
  return { ...disk, run, generate };
}

const nameAt = ({ variants, cells, width }, x, y) => variants[cells[x + y * width]];

/** Seams with a door on one side only, judged without the core. */
function brokenSeams(map, wraps = false) {
  const doors = { 'bend@0': 'NE', 'bend@1': 'ES', 'bend@2': 'SW', 'bend@3': 'WN' };
  const { width, height } = map;
  const has = (x, y, side) => (doors[nameAt(map, x % width, y % height)] ?? '').includes(side);
  return [...map.cells.keys()].filter((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return (
      ((wraps || x + 1 < width) && has(x, y, 'E') !== has(x + 1, y, 'W')) ||
      ((wraps || y + 1 < height) && has(x, y, 'S') !== has(x, y + 1, 'N'))
    );
  });
}

it('prints the first map, true to its sockets, border, preset and weights', () => {
  const map = project(LEVEL, { id: 'other' }).generate();
  expect(map).toMatchObject({ width: 7, height: 5, seed: 7 });
  expect(map.variants).toEqual(['rock@0', 'bend@0', 'bend@1', 'bend@2', 'bend@3', 'statue@0']);
  expect(map.cells).toHaveLength(35);
  expect(brokenSeams(map)).toEqual([]);
  expect(nameAt(map, 5, 3)).toBe('bend@1');
  for (let x = 0; x < 7; x++) expect(['rock@0', 'bend@1', 'bend@2']).toContain(nameAt(map, x, 0));
  expect(map.cells).not.toContain(map.variants.indexOf('statue@0'));
});

it('makes a 32×32 map for a file that has none', () => {
  expect(project().generate()).toMatchObject({ width: 32, height: 32 });
});

it('writes the same map as JSON and as a picture, with any number of threads', () => {
  const { generate, run, json, bytes } = project(LEVEL);
  const map = generate('--threads', 1);
  expect(run('--out', 'm.json', '--threads', 3)).toMatchObject({ status: 0, stdout: '' });
  expect(json('m.json')).toEqual(map);

  expect(run('--out', 'm.PNG')).toMatchObject({ status: 0, stdout: '' });
  const artAt = (x, y) => {
    const [id, k] = nameAt(map, x, y).split('@');
    return oriented(ART[id], Number(k));
  };
  const expected = Array.from({ length: 10 }, (_, y) =>
    Array.from({ length: 7 }, (_, x) => artAt(x, y >> 1)[y % 2]).join(''),
  );
  expect(pngRows(bytes('m.PNG'))).toEqual(expected);
});

describe('overrides', () => {
  it('give the map that the same settings give in the file', () => {
    const settings = { seed: -3, wrap: 'both', order: 'scanline', recovery: 'backtrack' };
    const { generate } = project({ id: 'plain' }, { id: 'set', width: 8, height: 6, ...settings });
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    const map = generate('--size', '8x6', ...flags);
    expect(map).toMatchObject({ width: 8, height: 6, seed: -3 });
    expect(brokenSeams(map, true)).toEqual([]);
    expect(generate('--map', 'set')).toEqual(map);
    expect(generate('--map', 'set', '--seed', 4).cells).not.toEqual(map.cells);
  });

  it('join the markers when asked', () => {
    const markers = [
      { kind: 'entrance', x: 0, y: 0 },
      { kind: 'exit', x: 1, y: 0 },
    ];
    const border = { north: 'wall' };
    const map = project({ width: 2, height: 1, border, markers }).generate('--connect', 'markers');
    // The only pair with a door between them and none to the north.
    expect([nameAt(map, 0, 0), nameAt(map, 1, 0)]).toEqual(['bend@1', 'bend@2']);
    expect(map.markers).toEqual(markers);
  });

  it('warn of presets that a smaller size leaves out', () => {
    expect(project(LEVEL).run('--size', '5x5')).toMatchObject({
      status: 0,
      stderr: 'a.json: warning: left out 1 preset or marker outside 5×5\n',
    });
  });
});

describe('a kept map', () => {
  const kept = (name) => ({ width: 2, height: 1, kept: { variants: [name], rows: ['0 0'] } });

  it('is given as it is, until an override changes its settings', () => {
    const { generate } = project(kept('statue@0'));
    expect(nameAt(generate('--seed', 1, '--size', '2x1'), 1, 0)).toBe('statue@0');
    expect(nameAt(generate('--seed', 2), 1, 0)).not.toBe('statue@0');
  });

  it('keeps each warning on one line, whatever its name is', () => {
    const { stderr } = project({ ...kept('bend@0'), id: 'two\nlines' }).run();
    expect(stderr).toBe('a.json: warning: the kept map "two lines" has 1 illegal seam\n');
  });

  it('comes with a warning when the rules no longer allow it', () => {
    expect(project(kept('bend@0')).run()).toMatchObject({
      status: 0,
      stderr: 'a.json: warning: the kept map "map" has 1 illegal seam\n',
    });
  });
});
