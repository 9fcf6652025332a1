import type { MapLayer, Tile, Tileset } from '../document/model';
import { patch, revise } from '../edits/update';
import { LIMITS } from '../limits';

/** A change to all of a tile's weights: its own, and those that zones give it. */
export interface Reweighing {
  readonly tile: string;
  readonly factor: number;
  /** The part of the factor that changes what the tile asks for. The rest is tuning. */
  readonly askFactor: number;
}

type Weighed = Pick<Tileset<unknown>, 'tiles' | 'maps'>;

/** The factor is rounded and the weights are not, so that dividing gives back what was typed. */
const TUNING_DIGITS = 3;
/** For a weight that nobody typed. */
const ASKED_DIGITS = 4;
const TYPED_DIGITS = 11;
/** All but the noise of arithmetic. */
const EXACT_DIGITS = 14;

export function reweighed<Source extends Weighed>(
  source: Source,
  changes: readonly Reweighing[],
): Source {
  const byTile = new Map(changes.map((change) => [change.tile, change]));
  const retunings = new Map(
    source.tiles.flatMap((tile) => {
      const change = byTile.get(tile.id);
      return change ? [[tile.id, retuning(tile, change)] as const] : [];
    }),
  );
  const tiles = revise(source.tiles, (tile) => {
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
  return patch(source, { tiles, maps: revise(source.maps, inZones) } as Partial<Source>);
}

/** Gives the tiles the weights that they ask for. */
export function untuned(tileset: Tileset): Tileset {
  const changes = tileset.tiles.flatMap(({ id, tunedBy }) =>
    tunedBy ? [{ tile: id, factor: 1 / tunedBy, askFactor: 1 }] : [],
  );
  return reweighed(tileset, changes);
}

/** The tile's new factor, and what becomes of each of its weights. */
function retuning(
  { tunedBy: before = 1 }: Tile<unknown>,
  { factor, askFactor }: Reweighing,
): { tunedBy?: number; weigh: (weight: number) => number } {
  const after = rounded((before * factor) / askFactor, TUNING_DIGITS);
  return {
    tunedBy: after === 1 ? undefined : after,
    weigh(weight) {
      const exact = rounded((weight / before) * askFactor, EXACT_DIGITS);
      const asked = exact === rounded(exact, TYPED_DIGITS) ? exact : rounded(exact, ASKED_DIGITS);
      return Math.min(LIMITS.weight, rounded(asked * after, EXACT_DIGITS));
    },
  };
}

function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}
