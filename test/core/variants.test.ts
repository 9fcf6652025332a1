import { describe, expect, it } from 'vitest';
import { NO_PASSAGE } from '../../src/core/document/tiles/passages';
import { countVariants, parseVariantName } from '../../src/core/document/tiles/variants';
import { freeId } from '../../src/core/edits/update';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { oriented } from '../support/pictures';
import { rulesOf, tile } from '../support/tilesets';

const ALL = [0, 1, 2, 3, 4, 5, 6, 7];
const ALLOWED = {
  fixed: [0],
  'flip-x': [0, 4],
  'flip-y': [0, 6],
  flips: [0, 2, 4, 6],
  rotate: [0, 1, 2, 3],
  all: ALL,
};
const SHAPES = {
  none: ['##.', '#..', '#..'],
  'mirror-x': ['###', '.#.', '.#.'],
  'mirror-y': ['#..', '###', '#..'],
  'diagonal-up': ['.#.', '.##', '...'],
  'diagonal-down': ['.#.', '##.', '...'],
  'half-turn': ['.##', '.#.', '##.'],
  'quarter-turn': ['.#..', '...#', '#...', '..#.'],
  'mirror-xy': ['.#.', '.#.', '.#.'],
  diagonals: ['#..', '.#.', '..#'],
  full: ['.#.', '###', '.#.'],
};

const variantsOf = (...tiles) => rulesOf(tiles).variants;

describe.each(Object.entries(ALLOWED))('orientations "%s"', (orientations, allowed) => {
  it.each(Object.entries(SHAPES))('with %s give one variant for each look', (symmetry, rows) => {
    const look = (k) => oriented(rows, k).join();
    const firstAlike = (k) => allowed.find((other) => look(other) === look(k));
    const distinct = allowed.filter((k) => firstAlike(k) === k);

    const variants = variantsOf(tile('t', 'a', { orientations, symmetry, weight: 6 }));
    expect(variants.names).toEqual(distinct.map((k) => `t@${k}`));
    expect(countVariants(SQUARE, [{ orientations, symmetry }])).toBe(distinct.length);
    expect(variants.list.map(({ weight }) => weight)).toEqual(
      distinct.map(() => 6 / distinct.length),
    );
    expect(ALL.map((k) => variants.named(`t@${k}`)[0]?.orientation)).toEqual(ALL.map(firstAlike));
  });
});

describe('names', () => {
  const variants = variantsOf(tile('a', 'x'), tile('b c', 'x', { orientations: 'flip-x' }));

  it('number the variants in the order of the tiles', () => {
    expect(variants.list.map(({ index, name }) => [index, name])).toEqual([
      [0, 'a@0'],
      [1, 'b c@0'],
      [2, 'b c@4'],
    ]);
  });

  it('stand for every variant when bare, and for none when unknown', () => {
    expect(variants.named('b c').map(({ name }) => name)).toEqual(['b c@0', 'b c@4']);
    expect(variants.named('gone')).toEqual([]);
    expect(variants.named('gone@0')).toEqual([]);
  });

  it('split into a tile and an orientation', () => {
    expect(parseVariantName('b c@4')).toEqual({ tileId: 'b c', orientation: 4 });
    expect(parseVariantName('b c')).toEqual({ tileId: 'b c' });
  });

  it('get the lowest free number when taken', () => {
    const taken = ['wall', 'wall 2', 'wall 4'].map((id) => ({ id }));
    expect(['door', 'wall', 'wall 4'].map((id) => freeId(id, taken))).toEqual([
      'door',
      'wall 3',
      'wall 3',
    ]);
  });
});

describe('passages', () => {
  const passages = ({ edges }) =>
    ['north', 'east', 'south', 'west'].map((side) => edges[side].map(({ passage }) => passage));

  it('join all walkable segments by default', () => {
    const [variant] = variantsOf(tile('t', 'door wall,door wall -')).list;
    expect(passages(variant)).toEqual([[0], [NO_PASSAGE, 0], [NO_PASSAGE], [NO_PASSAGE]]);
  });

  it('turn with a bridge', () => {
    const bridge = [
      ['north', 'south'],
      ['east', 'west'],
    ];
    const { list } = variantsOf(tile('t', 'door', { orientations: 'rotate', passages: bridge }));
    expect(passages(list[0])).toEqual([[0], [1], [0], [1]]);
    expect(passages(list[1])).toEqual([[1], [0], [1], [0]]);
    expect(list[1].passages).toEqual([0, 1]);
  });

  it('follow their segments in a mirror', () => {
    const split = [
      ['north.0', 'west'],
      ['north.1', 'east'],
    ];
    const fields = { orientations: 'flip-x', passages: split };
    const { list } = variantsOf(tile('t', 'door,door door wall door', fields));
    expect(passages(list[1])).toEqual([[1, 0], [0], [NO_PASSAGE], [1]]);
  });

  it('do not make a wall walkable', () => {
    const [variant] = variantsOf(tile('t', 'wall', { passages: [['north', 'south']] })).list;
    expect(variant.passages).toEqual([]);
  });
});
