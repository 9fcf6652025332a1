import { describe, expect, it } from 'vitest';
import { mapOfLayer } from '../../src/core/document/layers';
import { finish } from '../../src/core/solver/running';
import { Batch } from '../../src/core/stats/batch';
import { measureGuidance } from '../../src/core/stats/guidance';
import { tune } from '../../src/core/stats/tune';
import { describeStep } from '../../src/core/watch/narrate';
import { recordSearch } from '../../src/core/watch/record';
import { Replay } from '../../src/core/watch/replay';
import { recordScatter } from '../../src/core/watch/scatter';
import { CAVES, sampleOf } from '../support/samples';
import { mapOf } from '../support/solving';
import { tile, tileset } from '../support/tilesets';

const map = mapOf(4, 4, { mask: [{ x: 0, y: 0, width: 4, height: 4 }] });
const marked = tileset([tile('floor', 'door'), tile('rug', 'door')]);
const learned = sampleOf(CAVES, { wrapInput: true });
const WATCHING = { checkpoint() {}, onProgress: (progress) => expect(progress).not.toBeNaN() };

const unreal = (value) =>
  typeof value === 'number'
    ? [value].filter((it) => !Number.isFinite(it))
    : Object.values(typeof value === 'object' ? (value ?? {}) : {}).flatMap(unreal);

describe.each([
  ['sockets', marked],
  ['patterns', learned],
])('a map that is all masked, by %s', (_, set) => {
  it('has only real numbers in its report', () => {
    const survey = new Batch(set, mapOfLayer(map));
    const sample = finish(survey.take(1));
    expect(survey.stats().solved).toBe(1);
    expect(unreal([sample, survey.stats()])).toEqual([]);
  });

  it('has only real numbers in its tuning or guidance', () => {
    const result = set.patterns
      ? measureGuidance(set, map, WATCHING)
      : tune(set, mapOf(200, 200, { mask: [{ x: 0, y: 0, width: 200, height: 200 }] }), WATCHING);
    expect(unreal(result)).toEqual([]);
  });

  it.each([recordSearch, recordScatter])('is watched in real numbers', (record) => {
    const replay = new Replay(record(set, map));
    expect(unreal(replay.recording.entropies)).toEqual([]);
    expect(describeStep(replay, replay.frameAt(replay.last), map)).not.toMatch(/NaN|Infinity/);
  });
});
