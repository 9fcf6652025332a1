/** What the voxel editor shows round a model. */
import { turnedCorners } from '../../../core/art/placements';
import { shifted } from '../../../core/document/areas';
import type { Tile } from '../../../core/document/model';
import type { ModuleSetting } from '../../../core/document/tiles/module-space';
import type { Variant } from '../../../core/document/tiles/variants';
import type { Side } from '../../../core/grid/cell-type';
import { CUBE } from '../../../core/grid/cube/cube-cell';
import { normalOf } from '../../../core/models/face-space';
import type { Vector } from '../../../core/models/model';
import { clippedBox } from '../../../core/models/voxel-brush';
import type { VoxelSize } from '../../../core/models/voxels';
import { fromHex, toHex, WHITE } from '../../../core/pixels/color';
import { cornersOf } from '../../../core/polygons';
import { isLegal } from '../../../core/rules/rules';
import type { Rules } from '../../../core/rules/rules';
import { INK } from '../../canvas/painter';
import type { SceneItem, SceneLines, SceneModules } from '../../scene/items';
import { moduleAt } from '../../scene/modules';
import { prismEdges, prismFaces } from '../../scene/space';
import type { ModuleBox } from './module-box';
import type { VoxelGhost } from './voxel-editor.svelte';

const GRID_COLOR = '#80889866';
/** Faint and cool, so that a neighbour is not taken for more of the module. */
const NEIGHBOUR_LOOK = { opacity: 0.3, tint: fromHex('#a8bcdc') };
/** More boxes than this are shown without their edges. */
const MOST_OUTLINED = 4;

/** In cells, along glTF's axes. */
export function voxelExtent(box: ModuleBox, { width, height, levels }: VoxelSize): Vector {
  return [box.size[0] / width, box.size[1] / levels, box.size[2] / height];
}

/** Lines between the voxels on the floor and the far walls, which is where a first voxel can go. */
export function wallGrid(box: ModuleBox, size: VoxelSize, sides: readonly Side[]): SceneLines {
  const paths = sides.flatMap((side) => {
    const [x, y] = normalOf(side);
    const [columns, rows] = [x ? size.height : size.width, y ? size.height : size.levels];
    const shares = (count: number): number[] =>
      Array.from({ length: count + 1 }, (_, at) => at / count);
    return [
      ...shares(columns).map((x) => [0, 1].map((y) => box.pointOn(side, { x, y }))),
      ...shares(rows).map((y) => [0, 1].map((x) => box.pointOn(side, { x, y }))),
    ];
  });
  return { kind: 'lines', paths, color: GRID_COLOR, width: 1 };
}

/** `showsThrough` is for the keyboard's cursor, which must be found even inside the model. */
export function ghostItems(
  box: ModuleBox,
  size: VoxelSize,
  { boxes, color }: VoxelGhost,
  showsThrough: boolean,
): SceneItem[] {
  const [across, up, down] = voxelExtent(box, size);
  const prisms = boxes
    .flatMap((it) => {
      const clipped = clippedBox(size, it);
      return clipped ? [clipped] : [];
    })
    .map(([from, to]) => {
      const [width, height] = [to.x + 1 - from.x, to.y + 1 - from.y];
      const plan = cornersOf({ ...from, width, height });
      const polygon = plan.map(({ x, y }) => ({ x: x * across, y: y * down }));
      return [polygon, from.z * up, (to.z + 1) * up] as const;
    });
  if (prisms.length === 0) return [];
  const paths = prisms.length > MOST_OUTLINED ? [] : prisms.flatMap((it) => prismEdges(...it));
  const polygons = color === undefined ? [] : prisms.flatMap((prism) => prismFaces(...prism));
  return [
    { kind: 'polygons', polygons, color: `${toHex(color ?? WHITE)}99` },
    { kind: 'lines', paths, color: `${INK.dark}aa`, width: 2.5, hidden: showsThrough ? 0.5 : 0 },
    { kind: 'lines', paths, color: INK.light, width: 1, hidden: showsThrough ? 0.8 : 0 },
  ];
}

/** For each side, the variants of one cell that may lie there: itself first, then the commonest. */
export function fittingVariants(rules: Rules, tileId: string): Record<Side, Variant[]> {
  const middle = rules.variants.find(tileId, 0);
  const byWeight = rules.variants.list
    .filter(({ part }) => !part)
    .sort((a, b) => Number(b === middle) - Number(a === middle) || b.weight - a.weight);
  return CUBE.bySide((side) =>
    middle && !middle.part ? byWeight.filter((it) => isLegal(rules.verdict(middle, side, it))) : [],
  );
}

export function neighbourItem(
  setting: ModuleSetting,
  tile: Tile,
  { orientation }: Variant,
  side: Side,
): SceneModules {
  const [[x, level, y], item] = [normalOf(side), moduleAt(setting, tile)];
  const corners = shifted(turnedCorners(item.size, orientation), { x, y });
  const placements = [{ corners, level, isMirrored: CUBE.isMirrored(orientation) }];
  return { ...item, placements, ...NEIGHBOUR_LOOK };
}
