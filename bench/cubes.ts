/**
 * What a cube costs at 40×40×10 and 100×100×10, inside a rim of presets. It takes examples in the text
 * format of Merrell's model synthesis, and without any it makes its own.
 */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { layersOf } from '../src/core/document/layers';
import { tilesetOfJson } from '../src/core/formats/tileset-file/tileset-file';
import { solveMap } from '../src/core/generation/generate';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { cpuMilliseconds, timeInTurns, warmUp } from './timing';
import type { Maker } from './timing';

const SEEDS = 10;
const WARM_UP_MILLISECONDS = 500;
const [SMALL, LARGE, LEVELS] = [40, 100, 10];

/** Labels run by level, then row. 0 is air. */
interface Example {
  readonly width: number;
  readonly height: number;
  readonly labels: readonly number[];
}

function readExample(path: string): Example {
  const text = readFileSync(path, 'utf8').split('\n').slice(3).join(' ');
  const [height, width, levels, ...labels] = text.trim().split(/\s+/).map(Number);
  return { width, height, labels: labels.slice(0, width * height * levels) };
}

/** Boxes on a floor. Each corner, edge and wall has a label of its own, so every box must close. */
function boxes(): Example {
  const [width, height, levels] = [8, 8, 7];
  const partOf = (at: number, last: number): number => Number(at > 2) + Number(at === last);
  const labels = Array.from({ length: width * height * levels }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width) % height];
    const z = Math.floor(cell / (width * height));
    if (z === 0) return 1;
    if (Math.min(x, y) < 2 || Math.max(x, y) > 5 || z > 4) return 0;
    return 2 + partOf(x, 5) + 3 * partOf(y, 5) + 9 * partOf(z + 1, 5);
  });
  return { width, height, labels };
}

/** Any pair that the example shows is allowed, and its corner column stands all round the map. */
function makerOf({ width, height, labels }: Example, side: number, filled: number[]): Maker {
  const size = width * height;
  const pairs = labels.flatMap((label, cell) => [
    ...((cell % width) + 1 < width ? [`${label} east ${labels[cell + 1]}`] : []),
    ...((cell % size) + width < size ? [`${label} south ${labels[cell + width]}`] : []),
    ...(cell + size < labels.length ? [`${label} up ${labels[cell + size]}`] : []),
  ]);
  const plainAt = (cell: number): string => `${labels[Math.floor(cell / side ** 2) * size] ?? 0}`;
  const presets = Array.from({ length: side * side * LEVELS }, (_, cell) => ({
    x: cell % side,
    y: Math.floor(cell / side) % side,
    z: Math.floor(cell / side ** 2),
    tiles: [plainAt(cell)],
  })).filter(
    ({ x, y, z }) => x % (side - 1) === 0 || y % (side - 1) === 0 || z % (LEVELS - 1) === 0,
  );
  const set = tilesetOfJson({
    format: 'tilewright',
    version: 2,
    grid: 'cube',
    tiles: [...new Set(labels)].map((label) => ({ id: `${label}` })),
    rules: [...new Set(pairs)]
      .map((pair) => pair.split(' '))
      .map(([from, side, to]) => ({ kind: 'allow', from, side, to, exact: true })),
    maps: [{ width: side, height: side, levels: LEVELS, presets }],
  });
  const [layer] = layersOf(set.maps[0]);
  return (seed) => {
    const rules = new Rules(set);
    const { outcome, cells } = finish(solveMap(rules, { ...layer, seed }));
    // One cell in seven is enough, and keeps the counting out of the time.
    let built = 0;
    for (let cell = 0; cell < cells.length && outcome === 'solved'; cell += 7)
      built += Number(rules.variants.list[cells[cell]].tileId !== plainAt(cell));
    filled.push((7 * built) / cells.length);
    return outcome === 'solved';
  };
}

export function cubes(given: string[]): object {
  const examples = given.map((path) => [basename(path, '.txt'), readExample(path)] as const);
  const rows = (given.length > 0 ? examples : [['boxes', boxes()] as const]).map(
    ([name, example]) => {
      const filled: number[] = [];
      const makers = [SMALL, LARGE].map((side) => makerOf(example, side, filled));
      for (const make of makers) warmUp(make, WARM_UP_MILLISECONDS);
      const [small, large] = timeInTurns(makers, SEEDS, cpuMilliseconds);
      const ratio = large.milliseconds / LARGE ** 2 / (small.milliseconds / SMALL ** 2);
      const row = {
        'ms at 40×40×10': small.milliseconds.toFixed(1),
        'ms at 100×100×10': large.milliseconds.toFixed(1),
        'cost of a cell (at most 2)': ratio.toFixed(2),
        solved: `${small.valid + large.valid} of ${2 * SEEDS}`,
        'least share built': Math.min(...filled).toFixed(2),
      };
      return [name, row] as const;
    },
  );
  return Object.fromEntries(rows);
}
