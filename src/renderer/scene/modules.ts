/** A tileset's modules as items of a scene. */
import { moduleBatches } from '../../core/art/placements';
import type { ModulePlacement } from '../../core/art/placements';
import type { Layout } from '../../core/document/maps/layout';
import type { Tile, Tileset } from '../../core/document/model';
import { footprintOf } from '../../core/document/tiles/footprint';
import { levelHeightOf, moduleSurfaces } from '../../core/document/tiles/module-space';
import type { ModuleSetting } from '../../core/document/tiles/module-space';
import { planSizeOf } from '../../core/grid/grids';
import { ORIGIN } from '../../core/points';
import type { Point, Size } from '../../core/points';
import { cornersOf } from '../../core/polygons';
import type { SceneModules, ScenePlacement } from './items';

/** The copies of one tile's module on a map, or of one column of a big one. */
export interface PlacedModules extends SceneModules {
  readonly tile: Tile;
  readonly placements: readonly ModulePlacement[];
}

export function modulesOf(tileset: Tileset, layout: Layout, wraps?: boolean): PlacedModules[] {
  const levelHeight = levelHeightOf(tileset);
  return moduleBatches(tileset, layout, wraps).map(({ tile, surfaces, span, placements }) => ({
    kind: 'modules',
    tile,
    surfaces,
    size: span,
    placements,
    levelHeight,
  }));
}

/** As drawn, with its lower north-west corner at a place of the plan. */
export function moduleAt(
  setting: ModuleSetting,
  tile: Tile,
  place: Point & { readonly level?: number } = ORIGIN,
): SceneModules {
  const { width, height } = planSizeOf(footprintOf(tile));
  return {
    kind: 'modules',
    surfaces: moduleSurfaces(setting, tile),
    size: { width, height },
    placements: [unturned(place, place.level ?? 0, { width, height })],
    levelHeight: levelHeightOf(setting),
  };
}

function unturned(place: Point, level: number, { width, height }: Size): ScenePlacement {
  return {
    corners: cornersOf({ x: place.x, y: place.y, width, height }),
    level,
    isMirrored: false,
  };
}
