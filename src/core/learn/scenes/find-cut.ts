/** Finds a scene's cells by minimum description length: the cut in which it takes the fewest bits. */
import type { Checkpoint } from '../../checkpoint';
import { sumOf } from '../../numbers';
import type { VoxelModel } from '../../models/model';
import { blockAt, cutScene } from '../../models/scene-cut';
import type { SceneCut } from '../../models/scene-cut';
import type { VoxelSize } from '../../models/voxels';

const SIDES = [...Array.from({ length: 31 }, (_, at) => at + 2), 40, 48, 64];
/** Each way. With fewer cells, nothing shows that the scene repeats. */
const LEAST_CELLS = 3;
/** Only so much of a scene's corner is looked at. */
const SAMPLE = { side: 192, levels: 96 };
const MOST_BLOCKS = 2048;
const BITS = { block: 16, voxelEdge: 4, cellEdge: 2, cell: 0.05 };
/** A scene that was built from cells is a whole number of them long, so such a cut costs this much of its bits. */
const IF_WHOLE = 0.6;

/** `known` is taken as it is. */
export function findCut(scene: VoxelModel, known: Partial<SceneCut>, checkpoint: Checkpoint): SceneCut {
  const width = Math.min(SAMPLE.side, scene.width);
  const height = Math.min(SAMPLE.side, scene.height);
  const sample = blockAt(scene, { width, height, levels: Math.min(SAMPLE.levels, scene.levels) }, 0, 0, 0);
  const isWhole = ({ side }: SceneCut): boolean => scene.width % side === 0 && scene.height % side === 0;
  const cheapest = (cuts: readonly SceneCut[], favours = isWhole): SceneCut => {
    if (cuts.length === 1) return cuts[0];
    const costs = cuts.map((cut) => {
      checkpoint();
      return bitsOf(sample, cut) * (favours(cut) ? IF_WHOLE : 1);
    });
    return cuts[costs.indexOf(Math.min(...costs))];
  };
  const upTo = (count: number): number[] => [...new Array<number>(count).keys()];

  const fitting = SIDES.filter((side) => LEAST_CELLS * side <= Math.min(width, height));
  const sides = known.side ? [known.side] : fitting.length > 0 ? fitting : [Math.min(width, height)];
  let cut = cheapest(sides.map((side) => ({ x: 0, y: 0, z: 0, height: side, ...known, side })));
  for (const axis of ['x', 'y'] as const) {
    if (known[axis] === undefined && !isWhole(cut))
      cut = cheapest(upTo(cut.side).map((offset) => ({ ...cut, [axis]: offset })));
  }
  if (known.height === undefined) {
    const { side } = cut;
    const heights = upTo(Math.min(2 * side, scene.levels) + 1).filter((it) => it >= Math.min(side / 2, scene.levels));
    // A cube is likelier than any other shape.
    cut = cheapest(
      [side, ...heights].map((it) => ({ ...cut, height: it })),
      (it) => it.height === side || (scene.levels % side !== 0 && scene.levels % it.height === 0),
    );
  }
  if (known.z === undefined && scene.levels % cut.height !== 0)
    cut = cheapest(upTo(cut.height).map((z) => ({ ...cut, z })), ({ z }) => z === 0);
  return cut;
}

function bitsOf(scene: VoxelModel, cut: SceneCut): number {
  const parts = cutScene(scene, cut, MOST_BLOCKS);
  if (!parts) return Infinity;
  const { blocks, cells } = parts;
  const bits =
    sumOf(blocks.map((it) => BITS.block + BITS.voxelEdge * edgesIn(it, it.voxels))) +
    edgesIn(parts, cells) * (BITS.cellEdge + Math.log2(blocks.length)) +
    BITS.cell * cells.length;
  // What a cut leaves off must not count in its favour.
  const kept = (parts.width * parts.height * cut.side ** 2) / (scene.width * scene.height);
  return bits / Math.min(1, kept);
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
