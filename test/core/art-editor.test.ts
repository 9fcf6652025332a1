import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawnArt } from '../../src/core/art/art';
import { sameRuleSource } from '../../src/core/document/images';
import {
  ArtEditor,
  dropOwnArt,
  giveOwnArt,
  replaceColor,
  setTileSize,
} from '../../src/core/edits/tiles/art';
import { setWeight } from '../../src/core/edits/tiles/tiles';
import { inked, traced } from '../../src/core/pixels/mask';
import { neighbourhood } from '../../src/core/rules/neighbourhood';
import { Rules } from '../../src/core/rules/rules';
import { colorOf, oriented, picture, rowsOf } from '../support/pictures';
import { legalPairs, tile, tileset } from '../support/tilesets';

const PLAIN = ['oooo', 'oooo', 'oooo', 'oooo'];

function drawnSet(...tiles) {
  const set = tileset(tiles, { tileSize: { width: 4, height: 4 } });
  return { ...set, tiles: set.tiles.map((it) => ({ ...it, image: picture(...PLAIN) })) };
}

function dot(set, index, orientation, point, letter = 'x', linksEdges = true) {
  const artEditor = new ArtEditor(set, set.tiles[index], orientation, linksEdges);
  const mask = traced(artEditor.art, [point]);
  return artEditor.redrawn(
    inked(artEditor.art, mask, { color: colorOf(letter), blends: false }),
    mask,
  );
}

const look = (set, index, orientation = 0) =>
  rowsOf(drawnArt({ tileSize: { width: 16, height: 16 } }, set.tiles[index], orientation));

it.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'draws on variant %i where the pointer is, in the shared art',
  (orientation) => {
    const set = dot(
      drawnSet(tile('a', 'p', { orientations: 'all' })),
      0,
      orientation,
      { x: 1, y: 0 },
      'x',
      false,
    );
    expect(oriented(rowsOf(set.tiles[0].image), orientation)).toEqual(['oxoo', ...PLAIN.slice(1)]);
  },
);

it('draws on a variant with its own art alone, until it gives that up', () => {
  const shared = drawnSet(tile('a', 'p', { orientations: 'rotate' }));
  const own = dot(giveOwnArt(shared, 'a', 1), 0, 1, { x: 1, y: 1 });
  expect([look(own, 0, 1)[1], look(own, 0, 0)]).toEqual(['oxoo', PLAIN]);
  expect(dropOwnArt(own, 'a', 1)).toEqual(shared);
});

it('repeats a border pixel on the edges that can meet it, and on no others', () => {
  const before = drawnSet(
    tile('a', 'p,q r r r'),
    tile('b', 'r r q,p r'),
    tile('c', 'p,q r p,q r'),
    tile('d', 'p'),
  );
  const after = dot(before, 0, 0, { x: 1, y: 0 });
  expect([1, 2].map((index) => look(after, index))).toEqual([
    PLAIN.with(3, 'oxoo'),
    PLAIN.with(0, 'oxoo'),
  ]);
  expect(after.tiles[3]).toBe(before.tiles[3]);
  expect(dot(before, 0, 0, { x: 1, y: 1 }).tiles[1]).toBe(before.tiles[1]);
});

it('keeps every legal seam whole, whatever is drawn with linked edges', () => {
  const sides = fc.array(fc.constantFrom('p', 'q', 'p,q', 'q,p'), { minLength: 4, maxLength: 4 });
  const tiles = fc.array(fc.tuple(sides, fc.constantFrom('fixed', 'flip-x', 'rotate', 'all')), {
    minLength: 3,
    maxLength: 3,
  });
  const dots = fc.array(
    fc.tuple(fc.nat(99), fc.nat(3), fc.nat(3), fc.constantFrom('x', 'y', '.'), fc.boolean()),
    { minLength: 6 },
  );
  fc.assert(
    fc.property(tiles, dots, (specs, strokes) => {
      let set = drawnSet(
        ...specs.map(([edges, orientations], index) =>
          tile(`${index}`, edges.join(' '), { orientations }),
        ),
      );
      const rules = new Rules(set);
      for (const [pick, x, y, letter, separates] of strokes) {
        const { tileId, orientation } = rules.variants.list[pick % rules.variants.list.length];
        if (separates) set = giveOwnArt(set, tileId, orientation);
        set = dot(set, Number(tileId), orientation, { x, y }, letter);
        expect(look(set, Number(tileId), orientation)[y][x]).toBe(letter);
      }
      for (const [side, turn] of [
        ['south', 0],
        ['east', 1],
      ]) {
        for (const pair of legalPairs(rules, side)) {
          const [near, far] = pair
            .split(' ')
            .map((name) => oriented(look(set, ...name.split('@').map(Number)), turn));
          expect(near[3]).toBe(far[0]);
        }
      }
    }),
    { numRuns: 40 },
  );
});

it('replaces a colour in all art, and leaves other tiles as they are', () => {
  const before = giveOwnArt(
    dot(drawnSet(tile('a', 'p', { orientations: 'rotate' }), tile('b', 'p')), 0, 0, { x: 1, y: 1 }),
    'a',
    2,
  );
  const after = replaceColor(before, colorOf('x'), colorOf('y'));
  expect([look(after, 0)[1], look(after, 0, 2)[2]]).toEqual(['oyoo', 'ooyo']);
  expect(after.tiles[1]).toBe(before.tiles[1]);
  expect([
    sameRuleSource(before, after),
    sameRuleSource(before, setWeight(before, 'b', 3)),
  ]).toEqual([true, false]);
});

it('crops or pads round the middle', () => {
  const set = dot(drawnSet(tile('a', 'p')), 0, 0, { x: 1, y: 1 });
  expect(look(setTileSize(set, { width: 6, height: 2 }, 'crop'), 0)).toEqual(['.oxoo.', '.oooo.']);
});

it('surrounds a variant with legal neighbours, heaviest first, in a ring that can be cycled', () => {
  const rules = new Rules(
    drawnSet(
      tile('a', 'z q p p'),
      tile('b', 'p p p q'),
      tile('c', 'p p p q', { weight: 2 }),
      tile('d', 'p'),
    ),
  );
  const names = (turns) =>
    neighbourhood(rules, rules.variants.list[0], ({ x, y }) =>
      x === 1 && y === 0 ? turns : 0,
    ).map(({ variant }) => variant?.tileId);
  expect(names(0)).toEqual([undefined, 'c', 'c', 'c', undefined, undefined, 'd', undefined]);
  expect([1, 2, -1].map((turns) => names(turns)[1])).toEqual(['b', 'c', 'b']);
});
