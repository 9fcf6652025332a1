import { describe, expect, it } from 'vitest';
import { artByName } from '../../src/core/art/art';
import { edgeLine } from '../../src/core/art/edges/edge-profile';
import { newTileset } from '../../src/core/document/defaults';
import { edgesHaveSymmetry } from '../../src/core/document/tiles/segments';
import { findFaults } from '../../src/core/formats/tileset-file/references';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { Rules } from '../../src/core/rules/rules';
import { addTemplate } from '../../src/core/templates/add-template';
import { STOCK_TERRAINS, suggestedTerrains } from '../../src/core/templates/terrain';
import { refusalOf } from '../support/refusal';
import { unmarked } from '../support/sheets';

const [water, sand, grass] = STOCK_TERRAINS;
const TWO = { template: 'corner', ground: water, top: sand, isShort: false, isRough: true };

const made = (options, width = 16, height = width) =>
  addTemplate(newTileset('Set', { width, height }), { ...TWO, ...options });

const markingsOf = (tileset) =>
  new Rules(tileset).variants.list
    .map(({ edges }) => Object.values(edges).map((edge) => edge.map(({ socket }) => socket)))
    .map((sides) => sides.join(' | '))
    .sort();

/** The legal pairs whose touching pixels differ. */
function brokenSeams(tileset) {
  const rules = new Rules(tileset);
  const { list, names } = rules.variants;
  const arts = artByName(tileset, names);
  return ['east', 'south'].flatMap((side) => {
    const near = arts.map((art) => edgeLine(art, side).join());
    const far = arts.map((art) => edgeLine(art, SQUARE.opposite(side)).reverse().join());
    return list.flatMap((a) =>
      list
        .filter(
          (b) => near[a.index] !== far[b.index] && rules.verdict(a, side, b) === 'sockets-fit',
        )
        .map((b) => `${a.name} ${side} ${b.name}`),
    );
  });
}

describe.each([
  ['corner', 16, 6],
  ['edge', 16, 6],
  // The 47, and the bare ground round them.
  ['blob', 48, 15],
])('the %s template', (template, count, shortCount) => {
  it(`has ${count} tiles, or ${shortCount} that turn into the same`, () => {
    const [full, short] = [false, true].map((isShort) => made({ template, isShort }));
    expect([full.tiles.length, short.tiles.length]).toEqual([count, shortCount]);
    expect(markingsOf(short)).toEqual(markingsOf(full));
    expect(markingsOf(made({ template, isShort: true }, 16, 8))).toEqual(markingsOf(full));
    expect(short.tiles.every((it) => edgesHaveSymmetry(SQUARE, it))).toBe(true);
    expect(full.sockets.map(({ id }) => id)).toEqual(['water', 'sand']);
    expect(new Set(full.tiles.map(({ image }) => image.pixels.join())).size).toBe(count);
  });

  it.each([[3], [8], [15], [16], [17], [32], [65], [24, 12]])('is seamless at %i', (...size) => {
    for (const isShort of [false, true]) {
      for (const terrains of [{}, { ground: grass, top: water }, { ground: grass }]) {
        const tileset = made({ template, isShort, ...terrains }, ...size);
        expect(brokenSeams(tileset)).toEqual([]);
        expect(findFaults(tileset)).toEqual([]);
      }
    }
  });
});

it('adds a third terrain on the socket and art of the second', () => {
  const two = made({});
  const three = addTemplate(two, { ...TWO, ...suggestedTerrains(two) });
  expect(three.sockets.map(({ id }) => id)).toEqual(['water', 'sand', 'grass']);
  expect(three.tiles.slice(0, 16)).toEqual(two.tiles);
  expect(three.tiles).toHaveLength(31);
  expect(markingsOf(three)).toContain('sand,grass | grass,sand | sand | sand');
  expect(brokenSeams(three)).toEqual([]);
});

describe('tiles of the author’s own', () => {
  const stripes = (a, b) => Array(8).fill(`${a}${b}${b}${a}${a}${a}${b}${a}`).join('/');
  const drawn = unmarked({ moss: stripes('g', 'w'), rust: stripes('r', 'b') });
  const picked = { ...TWO, ground: { tileId: 'moss' }, top: { tileId: 'rust' } };

  it('get a socket each, and keep their grain upright in the short form', () => {
    const [full, short] = [false, true].map((isShort) =>
      addTemplate(drawn, { ...picked, isShort }),
    );
    expect(full.tiles.slice(0, 2).map(({ edges }) => edges.west)).toEqual([['moss'], ['rust']]);
    expect(full.tiles).toHaveLength(16);
    for (const { pixels } of artByName(short, new Rules(short).variants.names)) {
      expect(drawn.tiles.map(({ image }) => image.pixels[0])).toContain(pixels[56]);
    }
  });

  it('must differ', () => {
    expect(refusalOf(() => addTemplate(drawn, { ...picked, top: picked.ground }))).toBe(
      'Choose two different terrains.',
    );
  });
});

it('names a tile for its top terrain, or for the little that it leaves bare', () => {
  const edgesOf = (id) => made({}).tiles.find((tile) => tile.id === id).edges;
  expect(edgesOf('sand edge W')).toMatchObject({ east: ['sand'], west: ['water'] });
  expect(edgesOf('sand inner corner NW')).toMatchObject({
    east: ['sand'],
    north: ['water', 'sand'],
  });
});
