import { defaultSocketColor, newMap, TILE_DEFAULTS } from '../src/core/document/defaults';
import type { Tileset } from '../src/core/document/model';
import { projectionOf } from '../src/core/document/tiles/projection';
import type { GridName } from '../src/core/grid/grid';
import { CLEAR, rgba } from '../src/core/pixels/color';
import { rasterFrom } from '../src/core/pixels/raster';
import { Random } from '../src/core/solver/random';

const LARGE = { tiles: 500, tileSide: 32, mapSide: 128 };

/** Tiles that all turn, and a map. The first tile fills a good part of it. */
export function largeSet(
  { tiles: count, tileSide, mapSide }: typeof LARGE = LARGE,
  grid?: GridName,
): Tileset {
  const random = new Random(1);
  const tileSize = { width: tileSide, height: tileSide };
  const projection = projectionOf({ grid, tileSize });
  const sockets = ['a', 'b', 'c'].map((id, index) => ({
    id,
    color: defaultSocketColor(index),
    walkable: false,
  }));
  const tiles = Array.from({ length: count }, (_, index) => {
    const [red, green] = [random.below(200), random.below(200)];
    return {
      ...TILE_DEFAULTS,
      id: `tile-${index}`,
      weight: index === 0 ? 20 : 1,
      orientations: 'rotate' as const,
      edges: projection.cellType.bySide(() => [
        index === 0 ? 'a' : sockets[random.below(sockets.length)].id,
      ]),
      image: rasterFrom(tileSize, (x, y) =>
        projection.covers({ x, y })
          ? rgba((red + x) % 256, (green + y) % 256, 32 * random.below(4), 255)
          : CLEAR,
      ),
    };
  });
  return {
    name: 'Large',
    ...(grid && { grid }),
    tileSize,
    sockets,
    tiles,
    rules: [],
    maps: [newMap({ grid, width: mapSide, height: mapSide })],
  };
}
