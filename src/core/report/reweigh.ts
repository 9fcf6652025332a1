import { LIMITS } from '../limits';
import { afresh } from '../tileset/choose-map';
import { patch, revise, updateMap } from '../tileset/edits/update';
import type { MapSpec, Tile, Tileset } from '../tileset/model';

/** A change to all of a tile's weights: its own, and those that zones give it. */
export interface Reweighing {
  readonly tile: string;
  readonly factor: number;
  /** The part of the factor that changes what the tile asks for. The rest is tuning. */
  readonly askFactor: number;
}

const WEIGHT_DIGITS = 3;
/** Enough that what a tile asks for survives any number of tunings. */
const TUNING_DIGITS = 6;
const ASKED_DIGITS = 4;

function scaled(weight: number, factor: number, digits: number = WEIGHT_DIGITS): number {
  return Math.min(LIMITS.weight, Number((weight * factor).toPrecision(digits)));
}

export function reweighTiles<Art>(
  tiles: readonly Tile<Art>[],
  changes: readonly Reweighing[],
): readonly Tile<Art>[] {
  const byTile = new Map(changes.map((change) => [change.tile, change]));
  return revise(tiles, (tile) => {
    const change = byTile.get(tile.id);
    if (!change) return tile;
    const weight = scaled(tile.weight, change.factor);
    const factor = weight > 0 ? weight / tile.weight : change.factor;
    const tuning = ((tile.tunedBy ?? 1) * factor) / change.askFactor;
    const tunedBy = Number(tuning.toPrecision(TUNING_DIGITS));
    return patch(tile, { weight, tunedBy: tunedBy === 1 ? undefined : tunedBy });
  });
}

export function reweighZones(map: MapSpec, changes: readonly Reweighing[]): MapSpec {
  const factors = new Map(changes.map(({ tile, factor }) => [tile, factor]));
  const zones = revise(map.zones, (zone) => {
    const weights = revise(zone.weights, (entry) => {
      const factor = factors.get(entry.tile);
      return factor ? patch(entry, { weight: scaled(entry.weight, factor) }) : entry;
    });
    return patch(zone, { weights });
  });
  return patch(map, { zones });
}

/** The named map starts afresh, so that the effect shows, unless it is kept. */
export function reweighed(
  tileset: Tileset,
  changes: readonly Reweighing[],
  mapId: string,
): Tileset {
  const changed = patch(tileset, {
    tiles: reweighTiles(tileset.tiles, changes),
    maps: revise(tileset.maps, (map) => reweighZones(map, changes)),
  });
  return updateMap(changed, mapId, (map) => (map.kept ? map : afresh(map)));
}

/** Gives the tiles the weights that they ask for. */
export function untuned(tileset: Tileset, mapId: string): Tileset {
  const changes = tileset.tiles.flatMap(({ id, tunedBy }) =>
    tunedBy ? [{ tile: id, factor: 1 / tunedBy, askFactor: 1 }] : [],
  );
  const tiles = revise(tileset.tiles, (tile) => {
    if (!tile.tunedBy) return tile;
    return {
      ...tile,
      weight: scaled(tile.weight, 1 / tile.tunedBy, ASKED_DIGITS),
      tunedBy: undefined,
    };
  });
  return patch(reweighed(tileset, changes, mapId), { tiles });
}
