import { layersOf } from '../../../core/document/layers';
import type { Tile, Tileset } from '../../../core/document/model';
import { switchesOf } from '../../../core/document/tiles/tile-filters';
import { cellTypeOf } from '../../../core/grid/grids';
import { terrainToPaint } from '../../../core/templates/terrain';
import type { Session } from '../../session/session.svelte';

/** Of the list beside a level, which would scroll to a later one. */
const FIRST_IN_SIGHT = 12;

/** For a set that is new to the user. Its first layer and first tile are mostly background. */
export function makeFirstSelection({ tileset, selection, panes }: Session): void {
  if (selection.wholeMap.movement) {
    const solid = tileset.tiles.filter(({ blocks }) => blocks);
    const land = layersOf(selection.wholeMap).find(
      (layer) => !layer.hidden && solid.some(({ id }) => switchesOf(tileset, layer)(id)),
    );
    if (land) selection.layers.select(land.layerId);
  }
  const isOn = switchesOf(tileset, selection.map);
  const tiles = tileset.tiles.filter(({ id }) => isOn(id));
  const isLevel = panes.layout === 'level';
  const tile =
    (isLevel && !selection.hasSample ? terrainToPaint(tileset, selection.map) : undefined) ??
    richestTile({ ...tileset, tiles: isLevel ? tiles.slice(0, FIRST_IN_SIGHT) : tiles });
  if (tile) selection.selectTile(tile.id);
}

/** The tile that best shows how a set works: the one with most sockets, and then most segments. */
function richestTile(tileset: Tileset): Tile | undefined {
  const ranked = tileset.tiles.map((tile) => {
    const segments = cellTypeOf(tileset).allSegments(tile.edges);
    return { tile, sockets: new Set(segments).size, segments: segments.length };
  });
  return ranked.sort((a, b) => b.sockets - a.sockets || b.segments - a.segments).at(0)?.tile;
}
