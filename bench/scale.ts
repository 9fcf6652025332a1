/** How time and memory grow from a usual project to one that is ten times as large in one way. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_PATTERNS } from '../src/core/document/defaults';
import { allLayers, mapOfLayer } from '../src/core/document/layers';
import { toKept } from '../src/core/document/maps/layout';
import type { Tileset } from '../src/core/document/model';
import { generate } from '../src/core/generation/generate';
import { Rules } from '../src/core/rules/rules';
import { Random } from '../src/core/solver/random';
import { finish } from '../src/core/solver/running';
import { writeTileset } from '../test/support/saving';
import { largeSet } from './large-set';
import { inScratchFolder, usageOf } from './usage';

const STEP = fileURLToPath(new URL('scale-step.mjs', import.meta.url));
/** The map that is imported is the one that was exported. */
const OPERATIONS = ['open', 'save', 'check', 'generate', 'export', 'import'];
const USUAL = { tiles: 50, tileSide: 32, mapSide: 64 };
const tenfoldArea = (side: number): number => Math.round(side * Math.sqrt(10));

/** Learns from a square of noise. Its 2×2 patterns are about `kinds` to the fourth power. */
function learnedSet(kinds: number): Tileset {
  const random = new Random(1);
  const side = 2 * kinds * kinds;
  const set = largeSet(USUAL);
  const cells = Int32Array.from({ length: side * side }, () => random.below(kinds));
  const variants = set.tiles.slice(0, kinds).map(({ id }) => `${id}@0`);
  const size = { width: side, height: side };
  const examples = [{ id: 'noise', ...size, ...toKept({ ...size, variants, cells }) }];
  return { ...set, examples, patterns: { ...DEFAULT_PATTERNS, n: 2 } };
}

/** The first of each group is the usual one. */
const GROUPS: Record<string, () => Tileset>[] = [
  {
    usual: () => largeSet(USUAL),
    '10 × tiles': () => largeSet({ ...USUAL, tiles: 10 * USUAL.tiles }),
    '10 × tile area': () => largeSet({ ...USUAL, tileSide: tenfoldArea(USUAL.tileSide) }),
    '10 × map area': () => largeSet({ ...USUAL, mapSide: tenfoldArea(USUAL.mapSide) }),
  },
  { 'usual patterns': () => learnedSet(4), '10 × patterns': () => learnedSet(7) },
];

function withKeptMap(tileset: Tileset): Tileset {
  const [map] = allLayers(tileset);
  const { layout } = finish(generate(new Rules(tileset), map));
  return { ...tileset, maps: [mapOfLayer({ ...map, kept: toKept(layout) })] };
}

function measure(tileset: Tileset): { milliseconds: number; megabytes: number }[] {
  return inScratchFolder((folder) => {
    writeTileset(join(folder, 'set.json'), withKeptMap(tileset));
    return OPERATIONS.map((operation) => {
      const { status, stderr, megabytes } = usageOf(folder, STEP, [operation]);
      if (status !== 0) throw new Error(`${operation} failed: ${stderr}`);
      return { milliseconds: Number(stderr), megabytes };
    });
  });
}

export function scale(): Record<string, object> {
  const table: Record<string, object> = {};
  for (const group of GROUPS) {
    let usual: ReturnType<typeof measure> | undefined;
    for (const [name, make] of Object.entries(group)) {
      console.error(`scale: ${name}`);
      const figures = measure(make());
      const cells = figures.map(({ milliseconds, megabytes }, at) => {
        const ratio = usual ? ` (×${(milliseconds / usual[at].milliseconds).toFixed(1)})` : '';
        return [
          OPERATIONS[at],
          `${Math.round(milliseconds)} ms${ratio}, ${Math.round(megabytes)} MB`,
        ];
      });
      table[name] = Object.fromEntries(cells) as object;
      usual ??= figures;
    }
  }
  return table;
}
