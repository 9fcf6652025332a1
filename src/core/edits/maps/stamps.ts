/** A stamp is a piece of a result, to be placed elsewhere as presets. */
import { areaAt } from '../../document/areas';
import { requireFeature } from '../../document/grid-demands';
import { Crop } from '../../document/maps/crop';
import type { Layout } from '../../document/maps/layout';
import type { Area, MapLayer, Preset } from '../../document/model';
import { levelMover, packed } from '../../document/moves';
import { isInnerSide } from '../../document/tiles/parts';
import { isLeading } from '../../document/tiles/variants';
import type { Variant, Variants } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import type { GridShape, Tiling } from '../../grid/grid';
import { gridOf, planSizeOf, tilingOf } from '../../grid/grids';
import { folded, NOWHERE } from '../../grid/levels';
import { ORIGIN } from '../../points';
import type { Point, Size } from '../../points';
import { presetsShown } from './areas';
import { bigPresets, withBigPresets, withoutBigPresets } from './big-presets';
import { withPlaced } from './maps';

/** It is a small map, in the stagger that it had where it was taken. */
export interface Stamp extends Size, Tiling {
  /** Each names one variant. Cells without one leave the map as it is. */
  readonly presets: readonly Preset[];
}

/** Nothing if the area shows no tile. */
export function stampOf(layout: Layout, area: Area): Stamp | undefined {
  requireFeature(layout, 'stamps');
  const presets = presetsShown(layout, area);
  if (presets.length === 0) return undefined;
  const crop = Crop.around(layout, areaAt(presets));
  return { ...crop.shapeOf(layout), presets: crop.places(presets) };
}

/**
 * The stamp under today's variants. It leaves out the cells whose variant is gone, and those of
 * the `unturnable` tiles, which cannot lie that way.
 */
export function orientStamp(
  variants: Variants,
  stamp: Stamp,
  turn: Orientation,
): Stamp & { readonly unturnable: readonly string[] } {
  const unturnable = new Set<string>();
  const turned = new Map<string, Variant | undefined>();
  for (const name of new Set(stamp.presets.map(({ tiles }) => tiles[0]))) {
    const variant = variants.named(name).at(0);
    if (!variant) continue;
    turned.set(name, orientVariant(variants, variant, turn));
    if (!turned.get(name)) unturnable.add(variant.tileId);
  }
  const grid = gridOf(stamp);
  const { size, places } = packed(grid, stamp.presets.map(levelMover(grid, ORIGIN, ORIGIN, turn)));
  const presets = stamp.presets.flatMap((preset, at) => {
    const variant = turned.get(preset.tiles[0]);
    return variant ? [{ ...places[at], tiles: [variant.name] }] : [];
  });
  return { ...tilingOf(stamp), ...size, presets, unturnable: [...unturnable] };
}

/** `turn`, or none if one of the stamp's tiles cannot lie that way. */
export function possibleTurn(variants: Variants, stamp: Stamp, turn: Orientation): Orientation {
  return turn !== 0 && orientStamp(variants, stamp, turn).unturnable.length === 0 ? turn : 0;
}

/** The stamp's presets with the middle of its lowest level over `cell`. Some may lie outside the map. */
export function stampAt(stamp: Stamp, map: GridShape, cell: Point): Preset[] {
  requireFeature(map, 'stamps');
  const { width, height } = planSizeOf(stamp);
  const move = levelMover(gridOf(map), { x: width >> 1, y: height >> 1 }, cell, 0, gridOf(stamp));
  return stamp.presets.flatMap((preset) => {
    const place = folded(map, move(preset));
    return place === NOWHERE ? [] : { ...preset, ...place };
  });
}

/** With its middle over `cell`. A big tile that the border or the mask would cut is left out. */
export function stamped(variants: Variants, map: MapLayer, stamp: Stamp, cell: Point): MapLayer {
  const presets = stampAt(stamp, map, cell);
  const big = bigPresets(variants, map, presets);
  const parts = new Set(big.map(({ preset }) => preset));
  const small = presets.filter((preset) => !parts.has(preset));
  const cleared = withoutBigPresets(variants, map, areaAt(small));
  return withPlaced(withBigPresets(variants, cleared, big), small);
}

/** A tile that may not turn, such as a tree, stays upright if its sockets come out the same. */
function orientVariant(
  variants: Variants,
  variant: Variant,
  turn: Orientation,
): Variant | undefined {
  const turned = variants.turned(variant, turn);
  if (turned) return turned;
  const { tileId, cellType } = variant;
  const standIn = ({ part }: Variant, orientation: Orientation): Variant | undefined =>
    variants.find(tileId, orientation, part?.footprint.turnedCell(part.offset, turn));
  const hasTurnedSockets = (own: Variant, other?: Variant): boolean => {
    const wanted = cellType.orientEdges(own.edges, turn);
    return cellType.sides.every((side) =>
      isInnerSide({ edges: wanted }, side)
        ? other && isInnerSide(other, side)
        : other?.edges[side].length === wanted[side].length &&
          other.edges[side].every(({ socket }, at) => socket && socket === wanted[side][at].socket),
    );
  };
  const parts = variants.placed(tileId, variant.orientation);
  const upright = variants
    .named(tileId)
    .filter(isLeading)
    .find(({ orientation }) =>
      parts.every((own) => hasTurnedSockets(own, standIn(own, orientation))),
    );
  return upright && standIn(variant, upright.orientation);
}
