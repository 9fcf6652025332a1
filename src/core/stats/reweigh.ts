import type { MapLayer, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { updateLayers } from '../edits/update';
import { LIMITS } from '../limits';

/** A change to all of a tile's weights: its own, and those that zones give it. */
export interface Reweighing {
  readonly tile: string;
  readonly factor: number;
}

/** The factor is rounded and the weights are not, so that dividing gives back what was typed. */
const TUNING_DIGITS = 3;
/** For a weight that nobody typed. */
const ASKED_DIGITS = 4;
const TYPED_DIGITS = 11;
/** All but the noise of arithmetic. */
const EXACT_DIGITS = 14;

export function reweighed(tileset: Tileset, changes: readonly Reweighing[]): Tileset {
  const { tiles, inZones } = reweigh(tileset.tiles, changes);
  return patch(updateLayers(tileset, inZones), { tiles });
}

/** The tiles with their new weights, and the edit that gives a layer's zones theirs. */
export function reweigh<Art>(
  before: readonly Tile<Art>[],
  changes: readonly Reweighing[],
): { tiles: readonly Tile<Art>[]; inZones: (map: MapLayer) => MapLayer } {
  const byTile = new Map(changes.map((change) => [change.tile, change]));
  const retunings = new Map(
    before.flatMap((tile) => {
      const change = byTile.get(tile.id);
      return change ? [[tile.id, retuning(tile, change)] as const] : [];
    }),
  );
  const tiles = revise(before, (tile) => {
    const found = retunings.get(tile.id);
    return found ? patch(tile, { weight: found.weigh(tile.weight), tunedBy: found.tunedBy }) : tile;
  });
  const inZones = (map: MapLayer): MapLayer => {
    const zones = revise(map.zones, (zone) => {
      const weights = revise(zone.weights, (entry) =>
        patch(entry, { weight: retunings.get(entry.tile)?.weigh(entry.weight) ?? entry.weight }),
      );
      return patch(zone, { weights });
    });
    return patch(map, { zones });
  };
  return { tiles, inZones };
}

/** Gives the tiles the weights that they ask for. */
export function untuned(tileset: Tileset): Tileset {
  const changes = tileset.tiles.flatMap(({ id, tunedBy }) =>
    tunedBy ? [{ tile: id, factor: 1 / tunedBy }] : [],
  );
  return reweighed(tileset, changes);
}

/** The tile's new factor, and what becomes of each of its weights. */
function retuning(
  { tunedBy: before = 1 }: Tile<unknown>,
  { factor }: Reweighing,
): { tunedBy?: number; weigh: (weight: number) => number } {
  const after = rounded(before * factor, TUNING_DIGITS);
  return {
    tunedBy: after === 1 ? undefined : after,
    weigh(weight) {
      const exact = rounded(weight / before, EXACT_DIGITS);
      const asked = exact === rounded(exact, TYPED_DIGITS) ? exact : rounded(exact, ASKED_DIGITS);
      return Math.min(LIMITS.weight, rounded(asked * after, EXACT_DIGITS));
    },
  };
}

function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}
