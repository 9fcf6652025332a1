/** Finds a scene's cells by minimum description length: the cut in which it takes the fewest bits. */
import type { Checkpoint } from '../checkpoint';
import { range } from '../collections';
import { scramble, sumOf } from '../numbers';
import type { VoxelModel } from '../models/model';
import { cutScene } from '../models/scene-cut';
import type { SceneCut } from '../models/scene-cut';
import { croppedVoxels } from '../models/voxel-transforms';
import { AIR } from '../models/voxels';
import type { VoxelSize } from '../models/voxels';

const SIDES = [...Array.from({ length: 31 }, (_, at) => at + 2), 40, 48, 64];
/** Each way. With fewer cells, nothing shows that the scene repeats. */
const LEAST_CELLS = 3;
/** Only so much of a scene's corner is looked at. */
const SAMPLE = { side: 192, levels: 96 };
const FACTORS = [2, 3, 4];
/** Of two cuts with about as many kinds of block, the finer one gives more freedom. */
const SIZE_COST = 0.16;
/** How often a kind must come, on average. */
const REPEATS = 4;
const LEAST_PART = 4;
const MOST_BLOCKS = 2048;
const BITS = { block: 16, voxelEdge: 4, cellEdge: 2, cell: 0.05, stranger: 32 };
/** The share of its bits that a likely cut costs, such as one that leaves no voxel over. */
const IF_LIKELY = 0.6;

/** `known` is taken as it is. Blocks that have the shape of one of `modules` cost nothing. */
export function findCut(
  scene: VoxelModel,
  known: Partial<SceneCut>,
  modules: readonly VoxelModel[],
  checkpoint: Checkpoint,
): SceneCut {
  const [width, height] = [scene.width, scene.height].map((it) => Math.min(SAMPLE.side, it));
  const levels = Math.min(SAMPLE.levels, scene.levels);
  const sample = croppedVoxels(scene, { width, height, levels });
  const free = new Set(modules.map((it) => keysOf(it).shape));
  const isWhole = ({ side }: SceneCut): boolean =>
    scene.width % side === 0 && scene.height % side === 0;
  const cheapest = (cuts: readonly SceneCut[], favours = isWhole): SceneCut => {
    if (cuts.length === 1) return cuts[0];
    const costs = cuts.map((cut) => {
      checkpoint();
      return bitsOf(sample, cut, free) * (favours(cut) ? IF_LIKELY : 1);
    });
    return cuts[costs.indexOf(Math.min(...costs))];
  };
  const shifted = (cut: SceneCut): SceneCut =>
    (['x', 'y', 'x'] as const).reduce(
      (best, axis) =>
        known[axis] !== undefined || isWhole(cut)
          ? best
          : cheapest(range(cut.side).map((it) => ({ ...best, [axis]: it }))),
      cut,
    );
  /** Parts of a module repeat too, and so do groups of them, but there are more kinds of either. */
  const plainest = (cuts: readonly SceneCut[]): SceneCut => {
    const kinds = cuts.map((cut) => {
      checkpoint();
      return cuts.length > 1 ? kindsIn(scene, cut) * (cut.side * cut.height) ** SIZE_COST : 0;
    });
    return cuts[kinds.indexOf(Math.min(...kinds))];
  };

  const fits = (side: number): boolean =>
    LEAST_CELLS * side <= Math.min(width, height) && side <= SIDES.at(-1)!;
  const cutBy = (side: number): SceneCut => ({ x: 0, y: 0, z: 0, height: side, side, ...known });
  const sides = known.side ? [known.side] : SIDES.filter(fits);
  const small = shifted(
    sides.length > 0 ? cheapest(sides.map(cutBy)) : cutBy(Math.min(width, height)),
  );
  const multiples = FACTORS.filter((it) => !known.side && fits(it * small.side)).flatMap(
    (factor) => {
      const larger = cutBy(factor * small.side);
      const steps = range(isWhole(larger) || known.x !== undefined ? 1 : factor).map(
        (it) => it * small.side,
      );
      return steps.flatMap((x) =>
        steps.map((y) => ({ ...larger, x: small.x + x, y: small.y + y })),
      );
    },
  );
  const parts = FACTORS.map((it) => small.side / it).filter(
    (it) => !known.side && Number.isInteger(it) && it >= LEAST_PART,
  );
  const cut = plainest([
    small,
    ...multiples,
    ...parts.map((side) => ({ ...cutBy(side), x: small.x % side, y: small.y % side })),
  ]);
  if (known.height !== undefined) return cut;

  // A cube is likelier than any other shape.
  const heights = range(Math.min(2 * cut.side, scene.levels) + 1).filter(
    (it) => it >= cut.side / 4 && it > 1,
  );
  const low = cheapest(
    [cut, ...heights.map((it) => ({ ...cut, height: it }))],
    (it) => it.height === cut.side,
  );
  const taller = FACTORS.map((it) => ({ ...low, height: it * low.height }));
  return plainest([low, ...taller.filter((it) => it.height <= cut.side)]);
}

/** Infinite if few of the blocks repeat. */
function kindsIn(scene: VoxelModel, cut: SceneCut): number {
  const parts = cutScene(scene, cut, MOST_BLOCKS);
  if (!parts) return Infinity;
  const looks = parts.blocks.map((it) => keysOf(it).look);
  const { size } = new Set(looks);
  return REPEATS * size <= parts.cells.filter((it) => looks[it] !== 0).length ? size : Infinity;
}

function bitsOf(scene: VoxelModel, cut: SceneCut, free: ReadonlySet<number>): number {
  const parts = cutScene(scene, cut, MOST_BLOCKS);
  if (!parts) return Infinity;
  const { blocks, cells } = parts;
  const keyed = blocks.map((block) => ({ block, ...keysOf(block) }));
  const kinds = new Map(keyed.map((it) => [it.look, it]));
  const isStranger = keyed.map(({ shape }) => free.size > 0 && shape !== 0 && !free.has(shape));
  const bits =
    BITS.stranger * cells.filter((it) => isStranger[it]).length +
    sumOf(
      [...kinds.values()].map(({ block, shape }) =>
        free.has(shape) ? 0 : BITS.block + BITS.voxelEdge * edgesIn(block, block.voxels),
      ),
    ) +
    edgesIn(parts, cells) * (BITS.cellEdge + Math.log2(blocks.length)) +
    BITS.cell * cells.length;
  // What a cut leaves off must not count in its favour.
  const kept = (parts.width * parts.height * cut.side ** 2) / (scene.width * scene.height);
  return bits / Math.min(1, kept);
}

/** Hashes, without and with its colours, that are the same however it is turned. */
function keysOf({ width, height, levels, voxels }: VoxelModel): { shape: number; look: number } {
  let [shape, look] = [0, 0];
  for (let at = 0, z = 0; z < levels; z++) {
    for (let y = 0; y < height; y++) {
      const down = Math.min(y, height - 1 - y);
      for (let x = 0; x < width; x++, at++) {
        if (voxels[at] === AIR) continue;
        const across = Math.min(x, width - 1 - x);
        const place = scramble(
          (z << 16) + (Math.min(across, down) << 8) + Math.max(across, down) + 1,
        );
        shape = (shape + place) | 0;
        look = (look + scramble(place + voxels[at])) | 0;
      }
    }
  }
  return { shape, look };
}

/** How many values differ from at least two of the three before them. Flat faces cost next to nothing. */
function edgesIn({ width, height, levels }: VoxelSize, values: ArrayLike<number>): number {
  let count = 0;
  for (let at = 0, z = 0; z < levels; z++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const value = values[at];
        const changes =
          Number(x > 0 && values[at - 1] !== value) +
          Number(y > 0 && values[at - width] !== value) +
          Number(z > 0 && values[at - width * height] !== value);
        if (changes > 1) count++;
      }
    }
  }
  return count;
}
