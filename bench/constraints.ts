/** How surely and how fast the constraints are met. */
import { findUnmetConstraints } from '../src/core/constraints/constraints';
import { layersOf } from '../src/core/document/layers';
import { tilesetOfJson } from '../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../src/core/generation/stack';
import { sumOf } from '../src/core/numbers';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { readTileset } from '../src/main/files/tileset';
import {
  corners,
  KEYED,
  MAZE_TILES,
  PLAYABLE_CASES,
  playableFile,
  WALLED,
} from '../test/support/playable';
import { timeInTurns, warmUp } from './timing';
import type { Maker } from './timing';

const SEEDS = Number(process.env.SEEDS ?? 200);
const WARM_UP_MILLISECONDS = 300;

function maker(file: object, accepts: (cells: Int32Array) => boolean = () => true): Maker {
  const set = tilesetOfJson(file);
  const rules = new Rules(set);
  return (seed) => {
    const { outcome, layers } = finish(generateStack(rules, { ...set.maps[0], seed }));
    return outcome === 'solved' && accepts(layers[0].layout.cells);
  };
}

function timed(makers: readonly Maker[], seeds: number): ReturnType<typeof timeInTurns> {
  for (const make of makers) warmUp(make, WARM_UP_MILLISECONDS);
  return timeInTurns(makers, seeds);
}

/** Each case against the same map with no constraint. `drift` is the total variation of the variants' shares. */
export function constraints(): object {
  const rows = Object.entries(PLAYABLE_CASES).map(([name, file]) => {
    const free = {
      ...file,
      maps: [{ ...file.maps[0], connect: 'none', counts: [], constraints: [], markers: [] }],
    };
    const uses: number[][] = [[], []];
    const tallying = (at: number) => (cells: Int32Array) => {
      for (const variant of cells) uses[at][variant] = (uses[at][variant] ?? 0) + 1;
      return true;
    };
    const [asked, plain] = timed([maker(file, tallying(0)), maker(free, tallying(1))], SEEDS);
    const [own, usual] = uses.map((it) => Array.from(it, (count = 0) => count / sumOf(it.flat())));
    const drift = sumOf(usual.map((share, at) => Math.abs(share - (own[at] ?? 0)))) / 2;
    const ratio = asked.milliseconds / plain.milliseconds;
    return [
      name,
      {
        solved: `${asked.valid}/${SEEDS}`,
        ms: asked.milliseconds.toFixed(1),
        ratio: ratio.toFixed(1),
        drift: drift.toFixed(2),
      },
    ];
  });
  return Object.fromEntries(rows);
}

/** The keyed dungeon against a connected map, and against rerolling a connected one with its counts. */
export function keyed(): object {
  const fileOf = (map: object): object =>
    playableFile(MAZE_TILES, { width: 32, height: 24, ...WALLED, ...map });
  const set = tilesetOfJson(fileOf(KEYED));
  const demands = { map: layersOf(set.maps[0])[0], variants: new Rules(set).variants.list };
  const holds = (cells: Int32Array): boolean =>
    findUnmetConstraints({ ...demands, cells }).length === 0;
  const [dungeon, connected, rerolled] = timed(
    [
      maker(fileOf(KEYED)),
      maker(fileOf({ connect: 'all', markers: corners(1, 1).slice(0, 1) })),
      maker(fileOf({ ...KEYED, constraints: [] }), holds),
    ],
    5 * SEEDS,
  );
  const against = ({ milliseconds, valid }: typeof dungeon): object => ({
    valid,
    ms: milliseconds.toFixed(1),
    'keyed / this': (dungeon.milliseconds / milliseconds).toFixed(2),
  });
  return { keyed: against(dungeon), connected: against(connected), rerolled: against(rerolled) };
}

/** What a cell costs with `connect: all` at 512×512, against 128×128. */
export function joining(paths: readonly string[]): object {
  const rows = (
    paths.length > 0 ? paths : ['tilesets/rivers.tileset.json', 'tilesets/dungeon.tileset.json']
  ).map((path) => {
    const set = readTileset(path);
    const rules = new Rules(set);
    const layers = [
      {
        ...set.maps[0].layers[0],
        presets: [],
        seams: [],
        zones: [],
        mask: [],
        counts: [],
        constraints: [],
        base: undefined,
      },
    ];
    const [small, large] = [128, 512].map((side) => {
      const map = {
        ...set.maps[0],
        width: side,
        height: side,
        markers: [],
        taggedMarkers: undefined,
        connect: 'all' as const,
        layers,
      };
      const make: Maker = (seed) =>
        finish(generateStack(rules, { ...map, seed })).outcome === 'solved';
      return (1000 * timed([make], side > 128 ? 2 : 10)[0].milliseconds) / side ** 2;
    });
    return [
      set.name,
      {
        'µs at 128': small.toFixed(1),
        'µs at 512': large.toFixed(1),
        ratio: (large / small).toFixed(2),
      },
    ];
  });
  return Object.fromEntries(rows);
}
