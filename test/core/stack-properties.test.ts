/** Tiny stacks with props, walks and big tiles, against a search of every way to fill them. */
import { describe, expect, it } from 'vitest';
import { findMapFaults, findUnfounded } from '../../src/core/checker/faults';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { failureOfStack } from '../../src/core/diagnostics/map/failure';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { layersOf } from '../../src/core/document/layers';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { cellsOf, stackedLayer } from '../../src/core/layers/stacking';
import { isLegal, Rules } from '../../src/core/rules/rules';
import { layerVariants } from '../../src/core/rules/zones';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile } from '../support/layered';
const SEEDS = 200;

function randomTileset(seed) {
  const random = new Random(seed);
  const chance = (share) => random.fraction() < share;
  const pick = (...items) => items[Math.floor(random.fraction() * items.length)];
  const some = (share, items) => items.filter(() => chance(share));
  const [width, height] = pick([2, 2], [3, 1], [4, 1], [2, 2], [1, 3]);
  const cell = () => ({
    x: Math.floor(random.fraction() * width),
    y: Math.floor(random.fraction() * height),
  });
  const domino = { size: { width: 2, height: 1 }, orientations: pick('fixed', 'rotate') };
  const ground = [
    plainTile('lawn', 'land', { tags: ['land'], weight: pick(1, 1, 0.2) }),
    ...some(0.6, [
      plainTile('sea', 'water', { tags: ['water'] }),
      plainTile('rock', 'land', { blocks: true }),
      plainTile('yard', 'land', { ...domino, tags: [pick('land', 'water')] }),
    ]),
  ];
  const props = [
    ...some(0.85, [plainTile('air', 'air', { empty: true })]),
    plainTile('tree', 'air', { on: [pick('land', 'water')], blocks: chance(0.7) }),
    ...some(0.4, [
      plainTile('hut', 'air', {
        ...domino,
        on: ['land'],
        blocks: pick(true, false, [{ x: 0, y: 0, width: 1, height: 1 }]),
      }),
      plainTile('raft', 'land', { on: ['water'] }),
    ]),
  ];
  const demands = (tiles, share) => ({
    presets: some(share, [{ ...cell(), tiles: [pick(...tiles).id] }]),
    counts: some(share, [{ tile: pick(...tiles).id, ...pick({ min: 1 }, { min: 2 }, { max: 1 }) }]),
  });
  const markers = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: width - 1, y: height - 1 },
  ];
  const file = layeredFile(
    { ground, props },
    {
      width,
      height,
      seed,
      markers,
      connect: pick('none', 'markers', 'all'),
      wrap: pick('none', 'none', 'x'),
    },
    { ground: demands(ground, 0.3), props: demands(props, 0.5) },
  );
  const others = file.sockets.map(({ id }) => id);
  const land = file.sockets.find(({ id }) => id === 'land');
  land.matches = others.filter((id) => id !== 'water' || chance(0.8));
  return tilesetOfJson(file);
}

/** `connect` is asked of the finished stack, and all else of each layer. */
function faultsOf(rules, map, cells) {
  return cells.flatMap((own, index) => {
    const connect = index === map.layers.length - 1 ? map.connect : 'none';
    return findMapFaults(rules, { ...stackedLayer(rules, map, index, cells), connect }, own);
  });
}

/** Every way to fill a layer that is right in itself, whatever lies below. */
function fillingsOf(rules, layer) {
  const { width, height } = layer;
  const fits = (near, side, far) => !near || isLegal(rules.verdict(near, side, far));
  let rows = [[]];
  for (let cell = 0; cell < width * height; cell++) {
    rows = rows.flatMap((row) =>
      layerVariants(rules, layer)
        .filter(
          (it) =>
            fits(cell % width && row.at(-1), 'east', it) && fits(row[cell - width], 'south', it),
        )
        .map((it) => [...row, it]),
    );
  }
  return rows
    .map((row) => Int32Array.from(row, ({ index }) => index))
    .filter((cells) =>
      findMapFaults(rules, { ...layer, connect: 'none' }, cells).every(
        ({ kind }) => kind === 'unsupported',
      ),
    );
}

function existsStack(rules, map) {
  const [grounds, props] = layersOf(map).map((layer) => fillingsOf(rules, layer));
  return grounds.some((ground) => {
    const layer = { ...stackedLayer(rules, map, 1, [ground]), connect: map.connect };
    return props.some(
      (cells) =>
        findUnfounded(rules, layer, cells).length === 0 &&
        findMapFaults(rules, layer, cells).length === 0,
    );
  });
}

it('lets blocking props close a region that the ground cannot join', () => {
  const ground = [
    plainTile('lawn', 'land', { tags: ['land'] }),
    plainTile('rock', 'land', { blocks: true }),
  ];
  const props = [
    plainTile('air', 'air', { empty: true }),
    plainTile('tree', 'air', { on: ['land'], blocks: true }),
  ];
  const presets = ['lawn', 'rock', 'lawn'].map((id, x) => ({ x, y: 0, tiles: [id] }));
  const map = { width: 3, height: 1, connect: 'all', markers: [{ kind: 'entrance', x: 0, y: 0 }] };
  const tileset = tilesetOfJson(layeredFile({ ground, props }, map, { ground: { presets } }));
  const { outcome, layers } = finish(generateStack(new Rules(tileset), tileset.maps[0]));
  const { variants, cells } = layers[1].layout;
  expect([outcome, variants[cells[2]]]).toEqual(['solved', 'tree@0']);
});

describe('a stack of layers', { timeout: 60_000 }, () => {
  const cases = Array.from({ length: SEEDS }, (_, seed) => {
    const tileset = randomTileset(seed);
    const [rules, map] = [new Rules(tileset), tileset.maps[0]];
    return { seed, tileset, rules, map, stack: finish(generateStack(rules, map)) };
  });
  const ending = (outcome) => cases.filter(({ stack }) => stack.outcome === outcome);
  const seedsOf = (some) => some.map(({ seed }) => seed);

  it('passes the checker whenever it is solved', () => {
    const faulty = ending('solved').filter(
      ({ rules, map, stack }) => faultsOf(rules, map, cellsOf(stack.layers)).length > 0,
    );
    expect(seedsOf(faulty)).toEqual([]);
    expect(ending('solved').length).toBeGreaterThan(SEEDS / 3);
  });

  it('is never called impossible when there is one', () => {
    expect(
      seedsOf(ending('impossible').filter(({ rules, map }) => existsStack(rules, map))),
    ).toEqual([]);
    expect(ending('impossible').length).toBeGreaterThan(SEEDS / 20);
  });

  it('is nearly always found when there is one', () => {
    const missed = ending('budget').filter(({ rules, map }) => existsStack(rules, map));
    expect(missed.length).toBeLessThan(SEEDS / 40);
  });

  it('is explained by its layer, with fixes that change it and no private socket', () => {
    for (const { tileset, rules, map, stack } of [...ending('impossible'), ...ending('budget')]) {
      const failure = failureOfStack(rules, map, stack);
      const index = map.layers.findIndex(({ id }) => id === failure.layerId);
      const found = explain(
        tileset,
        stackedLayer(rules, map, index, cellsOf(stack.layers)),
        failure,
      );
      expect(found.kind).toBe(stack.outcome);
      expect(found.message).toContain(`"${failure.layerId}" layer`);
      const problems = checkTileset(tileset);
      expect(JSON.stringify([found, problems])).not.toContain('\\u0000');
      for (const fix of [found, ...problems].flatMap(({ fixes }) => fixes))
        expect(applyFix(tileset, fix)).not.toEqual(tileset);
    }
  });
});
