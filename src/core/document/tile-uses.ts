/** Tiles that look the same but are used differently are apart on purpose, and are never merged. */
import { allLayers } from './layers';
import type { Tile, Tileset } from './model';
import { switchesIn } from './tiles/tile-filters';
import { blocksAnyCell } from './tiles/variants';

/** Tiles with the same key are used alike. One that a count, a field or a zone names has none. */
export function useKeys(tileset: Tileset<unknown>): (tile: Tile<unknown>) => string | undefined {
  const singledOut = new Set(
    allLayers(tileset)
      .flatMap(({ counts, fields = [], zones }) => [
        ...counts,
        ...fields,
        ...zones.flatMap(({ weights }) => weights),
      ])
      .map(({ tile }) => tile),
  );
  const switches = (tileset.subsets ?? []).map(switchesIn);
  return (tile) =>
    singledOut.has(tile.id)
      ? undefined
      : JSON.stringify([
          tile.tags?.toSorted() ?? [],
          tile.weight > 0,
          [tile.empty ?? false, tile.on?.toSorted(), blocksAnyCell(tile), tile.properties],
          switches.map((isOn) => isOn(tile.id)),
        ]);
}
