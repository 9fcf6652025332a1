import { describe, expect, test } from 'vitest';
import { EMPTY } from '../../src/core/document/maps/layout';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { channels, CLEAR, rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { Blends } from '../../src/core/watch/blend';
import { freedomOf } from '../../src/core/watch/freedom';
import { describeStep, tallySeams } from '../../src/core/watch/narrate';
import { recordSearch } from '../../src/core/watch/record';
import { Replay } from '../../src/core/watch/replay';
import { recordScatter } from '../../src/core/watch/scatter';
import { bundledText, chess, HALLS, mapOf, tilesIn, walled } from '../support/solving';
import { grid, tile, tileset } from '../support/tilesets';

describe('no propagation', () => {
  const primer = parseTilesetFile(bundledText('primer'));

  test('breaks about half the seams of the primer', () => {
    const map = mapOf(64, 64);
    const { all, illegal } = tallySeams(recordScatter(primer, map).result, map);
    expect(all).toBe(2 * 64 * 63);
    expect(illegal / all).toBeCloseTo(0.5, 1);
  });

  test('draws by weight and by seed, and heeds presets, zones and the mask', () => {
    const set = tileset([tile('common', 'a', { weight: 3 }), tile('rare', 'b')]);
    const row = (y) => [{ x: 0, y, width: 40, height: 1 }];
    const map = mapOf(40, 43, {
      border: walled('a'),
      mask: row(0),
      zones: [{ id: 'z', area: row(1), weights: [{ tile: 'common', weight: 0 }] }],
      presets: [...Array(40).keys()].map((x) => ({ x, y: 2, tiles: ['rare'] })),
    });
    const cellsOf = (seed) => recordScatter(set, { ...map, seed }).result.layout.cells;
    const cells = cellsOf(1);
    const tiles = tilesIn(new Rules(set), cells.subarray(40));
    expect(new Set(cells.subarray(0, 40))).toEqual(new Set([EMPTY]));
    expect(new Set(tiles.slice(0, 80))).toEqual(new Set(['rare']));
    expect(tiles.slice(80).filter((id) => id === 'rare').length / 1600).toBeCloseTo(0.25, 1);
    expect(cellsOf(1)).toEqual(cells);
    expect(cellsOf(2)).not.toEqual(cells);
  });

  test('tells the count and the share of illegal seams', () => {
    const set = tileset([tile('land', 'a'), tile('sea', 'b')]);
    const presets = ['land', 'land', 'sea'].map((id, x) => ({ x, y: 0, tiles: [id] }));
    const map = mapOf(3, 1, { presets, border: { east: 'a' } });
    const replay = new Replay(recordScatter(set, map));
    expect(describeStep(replay, replay.frameAt(replay.last), map)).toBe(
      'Step 1: 1 of 2 seams (50%) is illegal, and 1 edge on a border or a painted seam',
    );
  });
});

describe('the entropy of a finished map', () => {
  test('is what each cell had when the search chose it, and 0 where it was forced', () => {
    const set = tileset(HALLS);
    // In this order no tie is left to chance.
    const map = mapOf(9, 7, { order: 'entropy-scan', border: walled('wall') });
    const replay = new Replay(recordSearch(set, map));
    const expected = new Float32Array(9 * 7);
    for (let index = 0; index <= replay.last; index++) {
      const { kind, cell, chosenFrom } = replay.frameAt(index);
      if (kind === 'choice') expected[cell] = replay.sets.entropyOf(chosenFrom);
    }
    expect(replay.contradictions).toEqual([]);
    expect(replay.choices).toBeGreaterThan(10);
    expect(freedomOf(new Rules(set), map, replay.recording.result.layout.cells)).toEqual(expected);
  });

  test('takes no account of illegal seams and empty cells', () => {
    const rules = chess();
    const { map, cells } = grid(rules, ['black white white black . black'], { order: 'scanline' });
    expect([...freedomOf(rules, map, cells)]).toEqual([1, 0, 1, 0, NaN, 1]);
  });
});

test('a blend is the mean of the art by weight, and a decided cell is its art', () => {
  const size = { width: 2, height: 1 };
  const set = tileset([tile('red', 'a', { weight: 3 }), tile('blue', 'a')]);
  const arts = [
    rasterFrom(size, () => rgba(200, 0, 0, 255)),
    rasterFrom(size, (x) => (x === 0 ? rgba(0, 0, 200, 255) : CLEAR)),
  ];
  const replay = new Replay(recordSearch(set, mapOf(1, 1)));
  const blends = new Blends(replay.sets, arts, size);
  const pictureAt = (step) => blends.of(replay.frameAt(step).cells[0]);
  expect(Array.from(pictureAt(0).pixels, channels)).toEqual([
    [150, 0, 50, 153],
    [200, 0, 0, 115],
  ]);
  expect(pictureAt(0)).toBe(pictureAt(0));
  expect(pictureAt(1)).toBe(arts[replay.recording.result.layout.cells[0]]);
});
