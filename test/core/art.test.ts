import { describe, expect, it } from 'vitest';
import { artByName, drawnArt, variantArt } from '../../src/core/art/art';
import { composeLayout, pictureSize } from '../../src/core/art/maps/compose';
import { EMPTY } from '../../src/core/document/maps/layout';
import { changeSocket } from '../../src/core/edits/tiles/sockets';
import { picture, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { tile, tileset } from '../support/tilesets';

function withArt(shape, art) {
  const set = tileset([tile('t', '-', shape)], { tileSize: { width: 2, height: 2 } });
  return { ...set, tiles: [{ ...set.tiles[0], image: picture('ab', 'cd'), ...art }] };
}

const looks = (set, ...names) => artByName(set, names).map((art) => art && rowsOf(art).join('/'));
const OWN = picture('wx', 'yz');

describe('drawn art', () => {
  it('turns with the variant, unless the variant has its own', () => {
    const set = withArt({ orientations: 'rotate' }, { images: { 2: OWN } });
    expect(looks(set, 't', 't@1', 't@2', 'gone')).toEqual(['ab/cd', 'ca/db', 'wx/yz', undefined]);
  });

  it('is the same under every name of a variant', () => {
    const set = withArt({ orientations: 'all', symmetry: 'mirror-xy' }, { images: { 3: OWN } });
    expect(looks(set, 't@0', 't@6', 't@1', 't@7')).toEqual(['ab/cd', 'ab/cd', 'wx/yz', 'wx/yz']);
  });

  it('is not shared between orientations that the tile does not take', () => {
    const [fixed] = withArt({}, { images: { 2: OWN } }).tiles;
    expect(rowsOf(drawnArt({ tileSize: { width: 16, height: 16 } }, fixed, 1))).toEqual([
      'ca',
      'db',
    ]);
  });

  it('keeps its identity while it is unchanged', () => {
    const set = withArt({ orientations: 'rotate' });
    const [before] = set.tiles;
    expect(variantArt(set, { ...before, weight: 2 }, 1)).toBe(variantArt(set, before, 1));
  });
});

describe('a tile without art', () => {
  // The reds are the codes of the letters a and b.
  const sockets = [
    { id: 'a', color: '#610000' },
    { id: 'b', color: '#620000' },
  ];
  const set = tileset([tile('t', 'b,a a a a', { orientations: 'all' })], {
    sockets,
    tileSize: { width: 4, height: 4 },
  });

  it('shows the colour of the nearest segment', () => {
    expect(looks(set, 't@0', 't@1', 't@4')).toEqual([
      'bbaa/abaa/aaaa/aaaa',
      'aaab/aabb/aaaa/aaaa',
      'aabb/aaba/aaaa/aaaa',
    ]);
  });

  it('follows a new colour or tile size', () => {
    expect(looks(set, 't')).toEqual(['bbaa/abaa/aaaa/aaaa']);
    expect(looks({ ...set, tileSize: { width: 2, height: 2 } }, 't')).toEqual(['ba/aa']);
    const recoloured = changeSocket(set, 'b', { color: '#630000' });
    expect(looks(recoloured, 't')).toEqual(['ccaa/acaa/aaaa/aaaa']);
  });
});

describe('the picture of a map', () => {
  it('holds each cell’s art, and is clear where a cell is empty', () => {
    const oblong = {
      ...withArt({ orientations: 'flip-x' }, { image: picture('abc', 'def') }),
      tileSize: { width: 3, height: 2 },
    };
    const cells = Int32Array.of(1, 0, EMPTY, 1);
    const layout = { width: 2, height: 2, variants: ['t@0', 't@4'], cells };
    expect(rowsOf(composeLayout(oblong, layout))).toEqual(['cbaabc', 'feddef', '...cba', '...fed']);
  });

  it('is refused past the limit', () => {
    const set = tileset([]);
    expect(pictureSize(set, { width: 1024, height: 512 })).toEqual({ width: 16384, height: 8192 });
    expect(refusalOf(() => pictureSize(set, { width: 1024, height: 513 }))).toBe(
      'The picture would be 16384×8208; the limit is 134,217,728 pixels.',
    );
  });
});
