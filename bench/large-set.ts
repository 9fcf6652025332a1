import { defaultSocketColor, newMap, TILE_DEFAULTS } from '../src/core/document/defaults';
import type { Tileset } from '../src/core/document/model';
import { SQUARE } from '../src/core/grid/square/square-cell';
import { rgba } from '../src/core/pixels/color';
import { rasterFrom } from '../src/core/pixels/raster';
import { Random } from '../src/core/solver/random';

const LARGE = { tiles: 500, tileSide: 32, mapSide: 128 };

/** Tiles that all turn, and a map. The first tile fills a good part of it. */
export function largeSet({ tiles: count, tileSide, mapSide }: typeof LARGE = LARGE): Tileset {
  const random = new Random(1);
  const tileSize = { width: tileSide, height: tileSide };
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
      edges: SQUARE.bySide(() => [index === 0 ? 'a' : sockets[random.below(sockets.length)].id]),
      image: rasterFrom(tileSize, (x, y) =>
        rgba((red + x) % 256, (green + y) % 256, 32 * random.below(4), 255),
      ),
    };
  });
  return {
    name: 'Large',
    tileSize,
    sockets,
    tiles,
    rules: [],
    maps: [newMap({ width: mapSide, height: mapSide })],
  };
}
