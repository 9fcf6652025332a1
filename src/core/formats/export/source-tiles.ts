/** Compares one of our tiles with the game's tiles that it came from. */
import type { GameTile } from '../../document/game-data';
import { outlineKey, tileDigest } from '../../document/game/tile-digest';
import type { GameTileData } from '../../document/game/tile-digest';
import type { Tile } from '../../document/model';
import { isBig } from '../../document/tiles/footprint';
import { blocksAnyCell } from '../../document/tiles/variants';
import { orientPoint } from '../../grid/square/square-cell';
import { orientRaster, sameRaster } from '../../pixels/raster';
import type { Point, Size } from '../../points';
import type { StandingTile } from '../import/model';
import type { GameTileset } from './game-files';

/** A cell of a tile's footprint, and the game's tile that it came from as that is now. */
export interface SourceCell extends Point {
  readonly origin: GameTile;
  readonly set: GameTileset;
  readonly data: StandingTile;
}

/** Whether the game would miss nothing that was set here, if it got its own tiles. Tags steer only us. */
export function hasSameData(tileSize: Size, tile: Tile, cells: readonly SourceCell[]): boolean {
  // Import has moved or scaled the polygons and frames of art that it fitted to our cells.
  const isExact = cells.every(({ origin }) => !origin.fitted);
  const factsOf = (data: Omit<GameTileData, 'image'>): string[] => [
    ...Object.entries(data.properties ?? {}).map((entry) => JSON.stringify(entry)),
    ...(isExact ? (data.collision ?? []).map(outlineKey) : []),
    ...(data.blocks || data.collision?.length ? ['solid'] : []),
    ...(data.frames?.length ? ['animated'] : []),
  ];
  const own = { ...tile, blocks: blocksAnyCell(tile) };
  const ours = new Set(factsOf(own));
  const theirs = new Set(
    cells.flatMap((cell) => factsOf({ ...cell.data, collision: collisionOf(tileSize, cell) })),
  );
  const hasNothingNew = [...ours].every((fact) => theirs.has(fact));
  // A tile that was joined from several need not have all that they had.
  if (isBig(tile) && (isExact || cells.length > 1)) return hasNothingNew;

  const [cell] = cells;
  if (hasNothingNew && ours.size === theirs.size && (!isExact || hasSameFrames(tile, cell)))
    return true;
  // The game's tile may be the one that has changed. Its data is then the newer.
  return tileDigest({ ...own, image: cell.data.image }) === cell.origin.digest;
}

/** In the pixels of our tile. */
function collisionOf(tileSize: Size, { x, y, origin, data }: SourceCell): Tile['collision'] {
  // A polygon's corners lie between pixels, where there is one more each way.
  const corners = { width: data.image.width + 1, height: data.image.height + 1 };
  return data.collision?.map((points) =>
    points
      .map((point) => orientPoint(corners, point, origin.orientation ?? 0))
      .map((point) => ({ x: x * tileSize.width + point.x, y: y * tileSize.height + point.y })),
  );
}

function hasSameFrames({ frames = [] }: Tile, { origin, data }: SourceCell): boolean {
  const theirs = data.frames ?? [];
  return (
    theirs.length === frames.length &&
    theirs.every(
      ({ image, duration }, at) =>
        duration === frames[at].duration &&
        sameRaster(orientRaster(image, origin.orientation ?? 0), frames[at].image),
    )
  );
}
