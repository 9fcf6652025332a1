/** The layers of a map of cubes as its game shows them. */
import type { Layout } from '../../document/maps/layout';
import type { Layer, MapSpec, Tileset } from '../../document/model';
import type { Material } from '../../models/model';
import { WHITE } from '../../pixels/color';
import { linearChannels } from '../../pixels/linear';
import { ORIGIN, samePoint } from '../../points';
import { moduleBatches } from '../placements';
import type { ModuleBatch } from '../placements';
import { appearanceOf } from './layer-looks';
import type { Appearance } from './layer-looks';

export interface ShownLayer {
  readonly layer: Layer;
  readonly layout: Layout;
  /** With the layer's offset, tint and opacity. */
  readonly batches: readonly ModuleBatch[];
}

/** `layouts` are those of the layers that are not plans. Invisible layers are left out. */
export function shownLayers(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
): ShownLayer[] {
  const layers = map.layers.filter(({ hidden }) => !hidden);
  return layouts.flatMap((layout, index) => {
    const look = appearanceOf(tileset, map, layers[index].game);
    if (!look.isVisible) return [];
    const batches = moduleBatches(tileset, layout, map.wrap !== 'none');
    return {
      layer: layers[index],
      layout,
      batches: batches.map((it) => moved(withTint(it, look), look)),
    };
  });
}

function withTint(batch: ModuleBatch, { tint, opacity }: Appearance): ModuleBatch {
  if (tint === WHITE && opacity === 1) return batch;
  const factors = [...linearChannels(tint), (opacity * (tint >>> 24)) / 255];
  const tinted = (material: Material): Material => {
    const [red, green, blue, alpha] = material.color.map((it, at) => it * factors[at]);
    return {
      ...material,
      color: [red, green, blue, alpha],
      ...(factors[3] < 1 && { alphaMode: 'BLEND' }),
    };
  };
  const surfaces = batch.surfaces.map((it) => ({ ...it, material: tinted(it.material) }));
  return { ...batch, surfaces };
}

function moved(batch: ModuleBatch, { offset }: Appearance): ModuleBatch {
  if (samePoint(offset, ORIGIN)) return batch;
  const placements = batch.placements.map((placement) => ({
    ...placement,
    corners: placement.corners.map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y })),
  }));
  return { ...batch, placements };
}
