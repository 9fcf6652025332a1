/** Adds a whole set of modules to a tileset of cubes, with the maps that show it. */
import type { MapSpec, Subset, Tile, Tileset } from '../../document/model';
import { parseCorners } from '../../document/tiles/corners';
import { levelHeightOf } from '../../document/tiles/module-space';
import { addMap } from '../../edits/maps/maps';
import { withoutUnusedSockets } from '../../edits/tiles/sockets';
import { appendTiles } from '../../edits/tiles/tiles';
import { freeId } from '../../edits/update';
import { InputError } from '../../errors';
import type { QuadMesh } from '../../grid/quad-mesh';
import { voxelAt, voxelsFrom } from '../../models/voxels';
import { toHex } from '../../pixels/color';
import { MODULE_SIZE } from './columns';
import { islandMap, seaArchMap, townMap } from './first-maps';
import { housesKit } from './houses';
import type { Kit } from './kit';
import { socketsOfKit, tilesOfKit } from './kit-tiles';
import { LAND_KIT } from './land';

export type CubeTemplate = (
  { readonly kind: 'terrain' } | { readonly kind: 'houses'; readonly colors: number }
) & {
  /** Without one, its maps are square. */
  readonly mesh?: QuadMesh;
};

export interface AddedTemplate {
  readonly tileset: Tileset;
  readonly tiles: readonly Tile[];
  /** The first of the new ones. */
  readonly map: MapSpec;
}

/** In a tileset without tiles, its maps take the place of those that are there. */
export function addCubeTemplate(tileset: Tileset, template: CubeTemplate): AddedTemplate {
  const isBlank = tileset.tiles.length === 0;
  const kit = template.kind === 'houses' ? housesKit(template.colors) : LAND_KIT;
  const grown = appendTiles(
    withSockets(withoutUnusedSockets(tileset, tileset), kit),
    fitted(tilesOfKit(kit), tileset),
  );
  const tiles = grown.tiles.slice(tileset.tiles.length);

  const subsets: Subset[] = [...(tileset.subsets ?? [])];
  const subsetOf = (name: string, members: readonly Tile[]): string => {
    const id = freeId(name, subsets);
    subsets.push({ id, tiles: members.map((tile) => tile.id) });
    return id;
  };
  // The maps that were there keep their tiles, and the new ones get only the template's.
  const old = isBlank ? [] : tileset.maps;
  const kept = old.some(lacksSubset) ? withSubset(old, subsetOf('own', tileset.tiles)) : old;
  const whole = isBlank ? undefined : subsetOf(template.kind, tiles);
  const { mesh } = template;
  const maps = withSubset(
    template.kind === 'houses'
      ? [townMap(mesh)]
      : [islandMap(subsetOf('no overhangs', tiles.filter(isUpright)), mesh), seaArchMap(mesh)],
    whole,
  );
  const palette = tileset.palette ?? [...new Set(kit.colors)].map(toHex);
  const filled = maps.reduce<Tileset>(
    (set, map) => addMap(set, { ...map, id: freeId(map.id, set.maps) }),
    { ...grown, palette, maps: kept, ...(subsets.length > 0 && { subsets }) },
  );
  return { tileset: filled, tiles, map: filled.maps[kept.length] };
}

function isUpright({ corners }: Tile): boolean {
  const mask = parseCorners(corners!);
  return ((mask >> 4) & ~mask) === 0;
}

function lacksSubset({ layers }: MapSpec): boolean {
  return layers.some(({ subset }) => subset === undefined);
}

function withSubset(maps: readonly MapSpec[], subset?: string): readonly MapSpec[] {
  if (subset === undefined) return maps;
  return maps.map((map) => ({
    ...map,
    layers: map.layers.map((layer) => ({ ...layer, subset: layer.subset ?? subset })),
  }));
}

/** A socket that is there already is shared, if it can stand for the template's. */
function withSockets(tileset: Tileset, kit: Kit): Tileset {
  const wanted = socketsOfKit(kit);
  const added = wanted.filter(({ id }) => tileset.sockets.every((it) => it.id !== id));
  for (const { id, walkable, matches = [id] } of wanted) {
    const own = tileset.sockets.find((it) => it.id === id);
    if (
      own &&
      (own.walkable !== walkable || matches.some((it) => !(own.matches ?? [id]).includes(it)))
    )
      throw new InputError(`The template needs a socket "${id}" of its own. Rename yours first.`);
  }
  return { ...tileset, sockets: [...tileset.sockets, ...added] };
}

/** Stretched to the height that the tileset's levels have. */
function fitted(tiles: readonly Tile[], tileset: Tileset): readonly Tile[] {
  if (!tileset.modelCell && tileset.tiles.every(({ model }) => !model)) return tiles;
  const levels = Math.max(2, Math.round(MODULE_SIZE.width * levelHeightOf(tileset)));
  return tiles.map((tile) => {
    const { model } = tile;
    if (model?.kind !== 'voxels' || model.levels === levels) return tile;
    const from = (z: number): number => Math.floor(((z + 0.5) * model.levels) / levels);
    const colorAt = (x: number, y: number, z: number): number =>
      model.palette[voxelAt(model, x, y, from(z))];
    return { ...tile, model: voxelsFrom({ ...MODULE_SIZE, levels }, colorAt) };
  });
}
