import { digestOf, hashOf } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import type { Point } from '../../points';
import type { Tile } from '../model';

/** What a game knows of one of its tiles. */
export interface GameTileData extends Pick<Tile, 'properties' | 'collision' | 'frames'> {
  readonly image: Raster;
  readonly blocks?: boolean;
}

/** For `GameTile.digest`. Files store it, so it must never change. */
export function tileDigest(tile: GameTileData): string {
  const { image, properties = {}, collision = [], frames = [], blocks = false } = tile;
  const text = JSON.stringify([
    Object.entries(properties).sort(([a], [b]) => (a < b ? -1 : 1)),
    collision.map(outlineKey).sort(),
    frames.map((frame) => [digestOf(frame.image), frame.duration]),
    blocks,
  ]);
  const pixels = Uint32Array.from(text, (letter) => letter.codePointAt(0)!);
  return `${shortHash(image)}.${shortHash({ width: pixels.length, height: 1, pixels })}`;
}

/** Whether the tile has the art that it had when the digest was taken, if one was. */
export function hasSameArt(digest: string | undefined, { image }: GameTileData): boolean {
  return digest?.startsWith(`${shortHash(image)}.`) ?? true;
}

function shortHash(raster: Raster): string {
  return (hashOf(raster) >>> 0).toString(36);
}

/** The same wherever the polygon starts and whichever way it runs, to a hundredth of a pixel. */
export function outlineKey(points: readonly Point[]): string {
  const corners = points.map(({ x, y }) => `${Math.round(x * 100)},${Math.round(y * 100)}`);
  return corners.sort().join(' ');
}
