/** Another program's maps, with each cell's number looked up in their tilesets. */
import { mapById } from '../../collections';
import type { GameFile } from '../../document/game-data';
import { EMPTY } from '../../document/maps/layout';
import { InputError } from '../../errors';
import type { CellType, Orientation } from '../../grid/cell-type';
import { kindOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { counted, listed } from '../../words';
import { fromGid, hasTiles, NO_TILE } from './model';
import type { ImportedLayer, ImportedMap, ImportedTile, MapTileset } from './model';
import { withSharedSources } from './sources';
import { leftOut, quoted } from './wording';

/** A tile as it lies in some cells. */
export interface Piece {
  readonly tileset: MapTileset;
  readonly tile: ImportedTile;
  /** A game turn. */
  readonly orientation: Orientation;
  readonly cellType: CellType;
  count: number;
}

export interface ResolvedLayer extends Omit<ImportedLayer, 'gids'> {
  /** Indices into the level's pieces, or EMPTY. */
  readonly cells: Int32Array;
}

export interface ResolvedLevel extends Omit<ImportedMap, 'layers'> {
  readonly layers: readonly ResolvedLayer[];
  readonly pieces: readonly Piece[];
}

export interface Levels {
  readonly list: readonly ResolvedLevel[];
  /** Those that were known, and then those that the levels add. */
  readonly sources: readonly GameFile[];
}

/** Of the named layer alone, or else of all. */
export function resolveLevels(
  maps: readonly ImportedMap[],
  layerId?: string,
  known: readonly GameFile[] = [],
): Levels {
  const kinds = [...new Set(maps.map((map) => kindOf(map).adjective))];
  if (kinds.length > 1)
    throw new InputError(`the levels are ${listed(kinds)}; take those of each grid apart`);
  const shared = withSharedSources(maps, known);
  const list = shared.maps.map((map) => resolved(layerId === undefined ? map : only(map, layerId)));
  return { list, sources: shared.sources };
}

export function tileLayerIds({ layers }: ImportedMap): string[] {
  return layers.filter(({ gids }) => hasTiles(gids)).map(({ id }) => id);
}

export function describePiece({ tileset, tile, orientation, cellType }: Piece): string {
  const how = orientation === 0 ? '' : cellType.isMirrored(orientation) ? ' flipped' : ' turned';
  return `${quoted(tile.name)} of ${quoted(tileset.name)}${how}`;
}

function only(map: ImportedMap, id: string): ImportedMap {
  const known = tileLayerIds(map);
  if (!known.includes(id)) {
    const names = listed(known.map(quoted));
    throw new InputError(`there is no layer ${quoted(id)} with tiles; the map has ${names}`);
  }
  const layer = map.layers.find((it) => it.id === id)!;
  // Its groups go, and it is shown even if they or it were not.
  const game = { ...layer.game, group: undefined, invisible: undefined, drawnFrom: undefined };
  return {
    ...map,
    layers: [{ ...layer, game }],
    markers: map.markers.map((marker) => ({ ...marker, layer: undefined })),
    game: { ...map.game, groups: undefined },
  };
}

function resolved(map: ImportedMap): ResolvedLevel {
  const tiles = new Map(map.tilesets.map((set) => [set, mapById(set.tiles)]));
  const [pieces, indices] = [[] as Piece[], new Map([[NO_TILE, EMPTY]])];
  const [unknown, faults] = [new Set<string>(), new Set<string>()];
  const { cellType } = kindOf(map);
  const lookUp = (gid: number): number => {
    if (indices.size > LIMITS.tiledTiles)
      throw new InputError(
        `has more than the limit of ${counted(LIMITS.tiledTiles, 'different tile')}`,
      );
    const { id, orientation } = fromGid(gid, cellType);
    const tileset = map.tilesets.findLast(({ firstGid = Infinity }) => firstGid <= id);
    const tile = tileset && tiles.get(tileset)!.get(id - tileset.firstGid!);
    if (tile) return pieces.push({ tileset, tile, orientation, cellType, count: 0 }) - 1;
    if (tileset?.fault) faults.add(tileset.fault);
    else unknown.add(String(id));
    return EMPTY;
  };
  const layers = map.layers.map(({ gids, ...layer }) => {
    const cells = new Int32Array(map.width * map.height).fill(EMPTY);
    gids?.forEach((gid, cell) => {
      if (!indices.has(gid)) indices.set(gid, lookUp(gid));
      cells[cell] = indices.get(gid)!;
      if (cells[cell] !== EMPTY) pieces[cells[cell]].count++;
    });
    return { ...layer, cells };
  });
  if (pieces.length === 0)
    throw new InputError([...faults].at(0) ?? 'none of its tiles is in any of its tilesets');
  const warnings = [
    ...[...faults].map((fault) => `Left out tiles that only hidden layers show: ${fault}.`),
    ...leftOut('tile number', [...unknown], ' that no tileset of the map has'),
    ...map.warnings,
  ];
  return { ...map, layers, pieces, warnings };
}
