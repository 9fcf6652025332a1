import { describe, expect, it } from 'vitest';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { allLayers } from '../../src/core/document/layers';
import { generate } from '../../src/core/generation/generate';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { check } from '../support/checking';
import { tile, tileset } from '../support/tilesets';

const ICONS = ['key', 'coin', 'gem', 'ring'].map((id) => tile(id, 'clear'));
const TERRAIN = [
  tile('grass', 'g'),
  tile('road', 'r g r g', { orientations: 'rotate', symmetry: 'mirror-xy' }),
  tile('crossing', 'r'),
];
const mixed = (fields = {}) => tileset([...ICONS, ...TERRAIN], fields);
const switchedOff = (set) => check(set, 'separate-groups').map(({ fixes }) => fixes[0]['tileIds']);

describe('groups of tiles that never meet', () => {
  it('keep the terrain, though the sprites are more', () => {
    expect(switchedOff(mixed())).toEqual([['key', 'coin', 'gem', 'ring']]);
    expect(check(mixed(), 'separate-groups')[0].message).toContain(
      '“grass”, “road” and “crossing”',
    );
  });

  it('are joined by a rule that allows a pair, and parted by bans', () => {
    const allowed = mixed({ rules: [{ kind: 'allow', from: 'key', to: 'grass' }] });
    expect(switchedOff(allowed)).toEqual([]);
    const rules = [{ kind: 'ban', from: 'one', to: 'two' }];
    expect(switchedOff(tileset([tile('one', 'a'), tile('two', 'a')], { rules }))).toEqual([
      ['two'],
    ]);
  });

  it('are a warning whose fix gives terrain on every seed', () => {
    const [found] = check(mixed(), 'separate-groups');
    expect(found.severity).toBe('warning');
    const fixed = applyFix(mixed(), found.fixes[0]);
    expect(switchedOff(fixed)).toEqual([]);
    for (let seed = 0; seed < 10; seed++) {
      const { layout } = finish(generate(new Rules(fixed), { ...allLayers(fixed)[0], seed }));
      expect(layout.variants[layout.cells[0]]).toMatch(/grass|road|crossing/);
    }
  });

  it.each([
    { presets: [{ x: 0, y: 0, tiles: ['gem'] }] },
    { border: { north: 'clear' } },
    { seams: [{ x: 0, y: 0, side: 'east', socket: 'clear' }] },
    { counts: [{ tile: 'key', min: 1 }] },
  ])('keep the group that the map asks for with %j', (map) => {
    expect(switchedOff(mixed({ maps: [map] }))).toEqual([['grass', 'road', 'crossing']]);
  });

  it('are found where a map switches off the tile that joins them', () => {
    const subsets = [{ id: 'plain', tiles: ['grass', 'crossing'] }];
    const maps = [{ id: 'whole' }, { id: 'cut', subset: 'plain' }];
    const found = check(tileset(TERRAIN, { subsets, maps }), 'separate-groups');
    expect(found.map(({ message }) => message)).toEqual([
      '“crossing” can never meet “grass” in map “cut”.',
    ]);
  });

  it('leave out a tile that nothing fits, which has its own finding', () => {
    expect(switchedOff(tileset([...TERRAIN, tile('blank')]))).toEqual([]);
  });
});
