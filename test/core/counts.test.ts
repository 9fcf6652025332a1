import { expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { describeCount } from '../../src/core/document/tiles/tile-filters';
import { changeCount } from '../../src/core/edits/maps/maps';
import { deleteTile, renameTile, setTags } from '../../src/core/edits/tiles/tiles';
import { tile, tileset } from '../support/tilesets';

const withCounts = (...counts) => tileset([tile('a', 'x'), tile('b', 'x')], { maps: [{ counts }] });
const set = withCounts({ tile: 'a', min: 2, max: 4 }, { tag: 'a', max: 1 });

it('follows a tile that is renamed, and goes with one that is deleted', () => {
  expect(allLayers(renameTile(set, 'a', 'c'))[0].counts).toEqual([
    { tile: 'c', min: 2, max: 4 },
    { tag: 'a', max: 1 },
  ]);
  expect(allLayers(deleteTile(set, 'a'))[0].counts).toEqual([{ tag: 'a', max: 1 }]);
});

it.each([
  [{ min: 9 }, 'exactly 9 of "a"'],
  [{ max: 1 }, 'exactly 1 of "a"'],
  [{ max: 7 }, '2 to 7 of "a"'],
  [{ max: undefined }, 'at least 2 of "a"'],
  [{ min: undefined, tile: undefined, tag: 't' }, 'at most 4 tagged "t"'],
])('keeps its bounds in order after %j', (changes, words) => {
  expect(describeCount(changeCount(allLayers(set)[0], 0, changes).counts[0])).toBe(words);
});

it('keeps tags distinct, and takes the same tags as no change', () => {
  const tagged = setTags(set, 'a', ['wet', '', 'deep', 'wet']);
  expect(tagged.tiles[0].tags).toEqual(['wet', 'deep']);
  expect(setTags(tagged, 'a', ['wet', 'deep'])).toBe(tagged);
  expect(setTags(tagged, 'a', [''])).toEqual(set);
});

it.each([
  [{ min: 1 }, 'must have either "tile" or "tag"'],
  [{ tile: 'a', tag: 'a' }, 'must have either "tile" or "tag"'],
  [{ tile: 'z' }, 'there is no tile "z"'],
  [{ tile: 'a', max: -1 }, 'must be at least 0'],
])('refuses the count %j', (count, message) => {
  expect(() => withCounts(count)).toThrow(message);
});
