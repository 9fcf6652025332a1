import { expect, it } from 'vitest';
import { variantFrames } from '../../src/core/art/art';
import { variantCollision } from '../../src/core/art/collision';
import type { Tile } from '../../src/core/document/model';
import { Variants } from '../../src/core/document/tiles/variants';
import { sumOf } from '../../src/core/numbers';
import { rasterFrom } from '../../src/core/pixels/raster';
import { piecesBeyond } from '../../src/core/polygons';
import type { Polygon } from '../../src/core/polygons';

const tileSize = { width: 4, height: 4 };
const PLAIN: Tile = {
  id: 'rock',
  weight: 1,
  orientations: 'all',
  symmetry: 'none',
  edges: { north: [null], east: [null], south: [null], west: [null] },
};

function polygon(text: string): Polygon {
  return text
    .split(' ')
    .map((it) => ({ x: Number(it.split(',')[0]), y: Number(it.split(',')[1]) }));
}

/** Positive when clockwise. */
function areaOf(points: Polygon): number {
  return (
    sumOf(points.map((it, at) => points.at(at - 1)!.x * it.y - it.x * points.at(at - 1)!.y)) / 2
  );
}

function collisionOf(tile: Tile, name: string): Polygon[] {
  const [variant] = new Variants({ tiles: [tile], sockets: [] }).named(name);
  return variantCollision({ tileSize }, tile, variant);
}

it('turns a collision shape with its tile, and keeps it clockwise', () => {
  const tile = { ...PLAIN, collision: [polygon('0,0 2,0 0,1')] };
  expect(collisionOf(tile, 'rock@1')).toEqual([polygon('4,0 4,2 3,0')]);
  expect(collisionOf(tile, 'rock@4')).toEqual([polygon('4,1 2,0 4,0')]);
});

it('gives a box to each cell that blocks, unless the tile has shapes', () => {
  const blocks = [{ x: 1, y: 0, width: 1, height: 1 }];
  const tile = { ...PLAIN, size: { width: 2, height: 1 }, blocks };
  expect(collisionOf(tile, 'rock@1+0,0')).toEqual([]);
  expect(collisionOf(tile, 'rock@1+0,1')).toEqual([polygon('0,0 4,0 4,4 0,4')]);
  expect(collisionOf({ ...tile, collision: [] }, 'rock@1+0,1')).toEqual([]);
});

it('cuts an arch into its two feet, with nothing between them', () => {
  const arch = polygon('0,0 4,0 4,8 3,8 3,4 1,4 1,8 0,8');
  const tile = { ...PLAIN, size: { width: 1, height: 2 }, collision: [arch] };
  expect(collisionOf(tile, 'rock@0+0,0').map(areaOf)).toEqual([16]);
  expect(collisionOf(tile, 'rock@0+0,1').map(areaOf)).toEqual([4, 4]);
});

it('loses no area when a star is cut at any place', () => {
  const star = polygon('4,0 5,3 8,4 5,5 4,8 3,5 0,4 3,3');
  for (let cut = 0; cut < 81; cut++) {
    const [x, y] = [cut % 9, Math.floor(cut / 9)];
    const pieces = [1, -1]
      .flatMap((sign) => piecesBeyond(star, 'x', x, sign))
      .flatMap((half) => [1, -1].flatMap((sign) => piecesBeyond(half, 'y', y, sign)));
    expect(sumOf(pieces.map(areaOf))).toBeCloseTo(areaOf(star));
    expect(pieces.every((piece) => areaOf(piece) > 0)).toBe(true);
  }
});

it('turns and cuts frames as it does the art', () => {
  const image = rasterFrom({ width: 8, height: 4 }, (x) => (x < 4 ? 1 : 2));
  const tile = { ...PLAIN, size: { width: 2, height: 1 }, frames: [{ image, duration: 90 }] };
  const [variant] = new Variants({ tiles: [tile], sockets: [] }).named('rock@3+0,0');
  expect(variantFrames({ tileSize }, tile, variant)).toEqual([
    { image: rasterFrom(tileSize, () => 2), duration: 90 },
  ]);
});
