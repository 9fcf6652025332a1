import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readTileset } from '../../src/main/files/tileset';
import { tilewright } from '../support/cli';
import { CELL, GID, GROUND, HEIGHT, MEADOW, WIDTH } from '../support/meadow';
import { pngRows } from '../support/pictures';
import { scratch } from '../support/scratch';
import { layer } from '../support/tiled-files';

function game(...lines) {
  const disk = scratch(MEADOW);
  const run = (line) => {
    const { status, stderr } = tilewright(disk.folder, ...line.split(' '));
    expect(status, stderr).toBe(0);
    return stderr;
  };
  lines.forEach(run);
  return { ...disk, run, json: (name) => JSON.parse(disk.text(name)) };
}

const LEARN = 'learn meadow.tmx --out set.json';
const IMPORT = 'import meadow.tmx --out set.json';
const count = (cells, gid) => cells.filter((it) => it === gid).length;
const isRim = (at) =>
  [0, WIDTH - 1].includes(at % WIDTH) || at < WIDTH || at >= WIDTH * (HEIGHT - 1);

it('makes new levels with the border, shares, whole props and following layer of the one it learned', () => {
  const { run, json } = game(LEARN);
  const grounds = [1, 2, 3].map((seed) => {
    run(`generate set.json --seed ${seed} --out ${seed}.tmj`);
    const [
      { data: ground },
      {
        layers: [{ data: trees }],
      },
      { data: solid },
      { objects },
    ] = json(`${seed}.tmj`).layers;
    expect(ground.filter((_, at) => isRim(at))).toEqual(GROUND.filter((_, at) => isRim(at)));
    expect(Math.abs(count(ground, GID.water) - count(GROUND, GID.water))).toBeLessThan(15);
    expect(count(trees, GID.crown)).toBeGreaterThan(2);
    trees.forEach((gid, at) => {
      expect(gid === GID.crown).toBe(trees[at + WIDTH] === GID.trunk);
      if (gid) expect(ground[at]).toBe(GID.grass);
      expect(solid[at] > 0).toBe(gid === GID.trunk || ground[at] === GID.wall);
    });
    expect(objects.length).toBeGreaterThan(0);
    for (const { x, y, ...chest } of objects) {
      expect(chest).toMatchObject({
        type: 'chest',
        gid: GID.chest,
        properties: [{ name: 'gold', value: 5 }],
      });
      expect(ground[x / CELL + (y / CELL - 1) * WIDTH]).toBe(GID.grass);
    }
    return ground.join();
  });
  expect(new Set([...grounds, GROUND.join()]).size).toBe(4);
});

it('keeps each roof on its house though the level has each only once, and lava along the bottom', () => {
  const [width, height, feet] = [16, 10, { 35: 1, 56: 2, 109: 3 }];
  const cells = (gidAt) => Array.from({ length: width * height }, (_, at) => gidAt(at) ?? 0);
  const layers = [
    layer(
      cells((at) => feet[at]),
      'name="houses"',
    ),
    layer(
      cells((at) => feet[at + width] && feet[at + width] + 3),
      'name="roofs"',
    ),
    layer(
      cells((at) => (at >= width * (height - 1) ? 7 : 0)),
      'name="lava"',
    ),
  ];
  const { run, json, path } = game();
  const level = `<map width="${width}" height="${height}" tilewidth="8" tileheight="8"><tileset firstgid="1" source="meadow.tsx"/>${layers.join('')}</map>`;
  writeFileSync(path('town.tmx'), level);
  run('learn town.tmx --out set.json');
  for (const seed of [1, 2, 3]) {
    run(`generate set.json --seed ${seed} --out ${seed}.tmj`);
    const [houses, roofs, lava] = json(`${seed}.tmj`).layers.map(({ data }) => data);
    expect(houses.some(Boolean)).toBe(true);
    expect(roofs.slice(0, -width)).toEqual(houses.slice(width).map((gid) => gid && gid + 3));
    expect(lava.slice(-width)).toEqual(Array(width).fill(7));
  }
});

it('finds nothing wrong with what it learned', () => {
  const { folder } = game(LEARN);
  expect(tilewright(folder, 'check', 'set.json', '--json').stdout).not.toContain('severity');
});

it('learns several levels together', () => {
  const { path } = game(
    IMPORT,
    'generate set.json --out copy.tmx',
    'learn meadow.tmx copy.tmx --out both.json',
  );
  const { maps, sources } = readTileset(path('both.json'));
  expect(maps[0].layers[0].like.examples).toHaveLength(2);
  expect(sources).toHaveLength(1);
});

it('gives a level back on the author’s tileset, with its layers as they were', () => {
  const { run, json, text } = game(IMPORT, 'generate set.json --out back.tmj');
  expect(run('generate set.json --out back.tmx')).toBe('');
  expect(text('back.tmx').match(/<tileset[^>]*>/g)).toEqual([
    expect.stringContaining('source="meadow.tsx"'),
  ]);
  expect(json('back.tmj').layers).toMatchObject([
    { name: 'ground', data: GROUND },
    { name: 'nature', layers: [{ name: 'trees', opacity: 0.75 }] },
    { name: 'solid', visible: false },
    {
      name: 'loot',
      objects: [
        { x: 136, y: 32 },
        { x: 56, y: 56 },
        { x: 24, y: 104 },
      ],
    },
  ]);
});

it('carries a level through an LDtk project', () => {
  const { json } = game(
    IMPORT,
    'generate set.json --out a.ldtk',
    'import a.ldtk --out again.json',
    'generate again.json --out b.ldtk',
  );
  const [first, second] = ['a.ldtk', 'b.ldtk'].map((name) => json(name).levels[0].layerInstances);
  const essence = ({ __identifier, __opacity, visible, gridTiles, entityInstances }) => [
    __identifier,
    __opacity,
    visible,
    gridTiles.map(({ px, t }) => [px, t]),
    entityInstances.map(({ px, fieldInstances }) => [px, fieldInstances.map((it) => it.__value)]),
  ];
  expect(
    first.map(({ gridTiles, entityInstances }) => gridTiles.length + entityInstances.length),
  ).toEqual([0, 3, 76, 16, WIDTH * HEIGHT]);
  expect(count(first[0].intGridCsv, 0)).toBe(WIDTH * HEIGHT - 76);
  expect(second.map(essence)).toEqual(first.map(essence));
});

it('writes a Godot scene with each cell, and the tiles’ collision, animation and data', () => {
  const scene = game(IMPORT, 'generate set.json --out level.tscn').text('level.tscn');
  expect(scene.match(/(?<=\[node name=")\w+(?=" type="TileMapLayer")/g)).toEqual([
    'ground',
    'trees',
    'solid',
  ]);
  const [, data] = scene.match(/tile_map_data = PackedByteArray\((.*)\)/);
  const bytes = data.startsWith('"') ? Buffer.from(data, 'base64') : data.split(',');
  // A version, and then twelve bytes a cell.
  expect(bytes.length).toBe(2 + 12 * WIDTH * HEIGHT);
  expect(scene).toContain('polygon_0/points = PackedVector2Array(-4, -4, 4, -4, 4, 4, -4, 4)');
  expect(scene).toMatch(/animation_frame_1\/duration = 0\.2/);
  expect(scene).toMatch(/custom_data_layer_\d\/name = "collides"/);
});

it('puts collision and frames into the runtime export', () => {
  const { json, path } = game(IMPORT, 'export set.json --format runtime --out game.json');
  const { variants } = json('game.json');
  const atlas = pngRows(readFileSync(path('game.atlas.png')));
  const { frames } = variants.find((it) => it.frames);
  expect(frames.map(({ x, y, duration }) => [atlas[y][x], duration])).toEqual([
    ['b', 200],
    ['g', 200],
  ]);
  expect(variants.find((it) => it.collision).properties).toEqual({ collides: true });
});

it('scatters no pieces of a thing that the layer which it follows does not explain', () => {
  // The layer of crowns also holds one long cloud, which stands on nothing.
  const crowns = [...Array(30 * 30).keys()].map((at) => (at % 7 === 0 && at % 90 < 30 ? 4 : 0));
  const trunks = crowns.map((_, at) => (crowns[at - 30] ? 5 : 0));
  const cloud = [1, 2, 3, 6, 7].entries();
  for (const [x, gid] of cloud) crowns[30 * 17 + 10 + x] = gid;
  const { run, json, folder } = game();
  const layers = Object.entries({ trunks, crowns }).map(
    ([name, cells]) => `<layer name="${name}"><data encoding="csv">${cells}</data></layer>`,
  );
  writeFileSync(
    `${folder}/wood.tmx`,
    `<map orientation="orthogonal" width="30" height="30" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="meadow.tsx"/>${layers.join('')}</map>`,
  );
  expect(run('learn wood.tmx --out set.json')).toContain('following trunks');
  run('generate set.json --seed 1 --count 8 --out new.tmj');
  for (let seed = 1; seed <= 8; seed++) {
    const { data } = json(`new-${seed}.tmj`).layers[1];
    expect(data.filter((gid, at) => gid === 3 && data[at - 1] !== 2 && at % 30 > 0)).toEqual([]);
  }
});

function withLever(edit = (text) => text) {
  const disk = game();
  const objects = `<object id="900" name="lever" x="16" y="16" width="8" height="8"><properties>
      <property name="opens" type="object" value="901"/><property name="sound" type="file" value="click.wav"/></properties></object>
    <object id="901" name="door" x="40" y="40" width="8" height="8"/></objectgroup></map>`;
  writeFileSync(
    `${disk.folder}/meadow.tmx`,
    edit(MEADOW['meadow.tmx'].replace('</objectgroup></map>', objects)),
  );
  return disk;
}

it('points a learned object’s link at the new level’s object of that name, and keeps a lock', () => {
  const { run, json } = withLever((text) =>
    text.replace('name="ground"', 'name="ground" locked="1"'),
  );
  run(LEARN);
  run('generate set.json --seed 2 --out new.tmj');
  const { layers } = json('new.tmj');
  const [lever, door] = ['lever', 'door'].map((name) =>
    layers[3].objects.find((it) => it.name === name),
  );
  expect(lever.properties).toContainEqual({ name: 'opens', type: 'object', value: door.id });
  expect(layers[0].locked).toBe(true);
});

it('gives LDtk’s layers their groups’ offset and opacity, and Godot a path that leads to the file', () => {
  const { run, json, text, folder } = withLever((it) =>
    it.replace('name="nature"', 'name="nature" offsetx="5" opacity="0.5"'),
  );
  mkdirSync(`${folder}/out`);
  [IMPORT, 'generate set.json --out new.ldtk', 'generate set.json --out out/new.tscn'].forEach(run);
  const trees = json('new.ldtk').defs.layers.find(({ identifier }) => /trees/i.test(identifier));
  expect(trees).toMatchObject({ pxOffsetX: 5, displayOpacity: 0.375 });
  expect(text('out/new.tscn')).toContain('metadata/sound = "../click.wav"');
});

it('refuses to learn levels with cells of different sizes together', () => {
  const { folder } = game();
  writeFileSync(
    `${folder}/large.tmx`,
    MEADOW['meadow.tmx'].replace('tilewidth="8" tileheight="8"', 'tilewidth="16" tileheight="16"'),
  );
  const { status, stderr } = tilewright(
    folder,
    'learn',
    'meadow.tmx',
    'large.tmx',
    '--out',
    'set.json',
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('cells are 8×8 and 16×16 pixels')]);
});
