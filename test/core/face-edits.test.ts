import { expect, test } from 'vitest';
import { openingsOf } from '../../src/core/document/tiles/openings';
import { setPatchCount } from '../../src/core/edits/tiles/faces';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { faceRegions, patchAt, patchMiddle } from '../../src/core/grid/cube/face-regions';
import { normalOf, pointOnFace, seenOnFace } from '../../src/core/models/face-space';

const NINE = [...Array(9).keys()];
const DOORS = tilesetOfJson({
  format: 'tilewright',
  version: 2,
  grid: 'cube',
  sockets: [{ id: 'wall' }, { id: 'door', walkable: true }],
  tiles: [
    {
      id: 'gate',
      edges: {
        ...CUBE.bySide(() => 'wall'),
        north: [
          ['wall', 'wall', 'wall'],
          ['door', 'wall', 'door'],
          ['door', 'wall', 'door'],
        ],
      },
    },
  ],
});

test.each(CUBE.sides)('patches that touch across %s lie at one point', (side) => {
  for (const [near, far] of CUBE.touching(side, NINE, NINE)) {
    const here = pointOnFace(side, patchMiddle(3, near));
    const there = pointOnFace(CUBE.opposite(side), patchMiddle(3, far));
    here.forEach((it, axis) => expect(it).toBeCloseTo(there[axis] + normalOf(side)[axis]));
    expect(patchAt(3, seenOnFace(side, here))).toBe(near);
  }
});

test('the first patch of a side is at its top, where it begins clockwise', () => {
  expect(pointOnFace('north', { x: 0, y: 0 })).toEqual([0, 1, 0]);
  expect(pointOnFace('south', { x: 0, y: 0 })).toEqual([1, 1, 1]);
});

test('regions do not run from the end of a row into the next, and are labelled inside', () => {
  expect(faceRegions([...'abba']).map(({ patches }) => patches)).toEqual([[0], [1], [2], [3]]);
  const [ring] = faceRegions([...'aaaabaaaa']);
  expect(ring.patches).toContain(patchAt(3, ring.middle));
});

test('a door of several patches is one opening', () => {
  const openings = openingsOf(DOORS.tiles[0], DOORS.sockets);
  expect(openings.map(({ places }) => places.map(({ index }) => index))).toEqual([
    [3, 6],
    [5, 8],
  ]);
});

test('dividing a face keeps its sockets and passages where they were', () => {
  const passages = [
    ['north.3', 'north.6'],
    ['north.5', 'north.8'],
  ];
  const set = { ...DOORS, tiles: [{ ...DOORS.tiles[0], passages }] };
  const finer = setPatchCount(set, 'gate', CUBE.sides, 6);
  const [tile] = finer.tiles;
  expect(CUBE.sides.map((side) => tile.edges[side].length)).toEqual(Array(6).fill(36));
  expect(CUBE.sameEdge('north', tile.edges.north, set.tiles[0].edges.north)).toBe(true);
  expect(tile.passages.map(({ length }) => length)).toEqual([8, 8]);
  expect(setPatchCount(finer, 'gate', ['north'], 3).tiles[0].passages).toEqual(passages);
  expect(setPatchCount(finer, 'gate', CUBE.sides, 6)).toBe(finer);
});
