import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { adjacency } from '../../src/core/rules/adjacency';
import { isLegal } from '../../src/core/rules/rules';
import { legalPairs, rulesOf, tile } from '../support/tilesets';

function verdict(rules, from, side, to) {
  return rules.verdict(rules.variants.named(from)[0], side, rules.variants.named(to)[0]);
}

describe('edges', () => {
  it.each([
    ['a', 'a', 'sockets-fit'],
    ['a', 'b', 'sockets-clash'],
    ['a,a,b', 'b,a,a', 'sockets-fit'],
    ['a,a,b', 'a,a,b', 'sockets-clash'],
    ['a', 'a,a', 'sockets-fit'],
    ['a,b', 'b,b,a,a', 'sockets-fit'],
    ['a,b', 'b,a,a', 'sockets-clash'],
    ['-', '-', 'sockets-clash'],
    ['a,-', '-,a', 'sockets-clash'],
  ])('"%s" facing "%s" is %s on every side', (near, far, expected) => {
    const rules = rulesOf([tile('near', near), tile('far', far)]);
    for (const side of SQUARE.sides) expect(verdict(rules, 'near', side, 'far')).toBe(expected);
  });

  it('fit nothing where a side is left out', () => {
    const rules = rulesOf([{ id: 't', edges: { east: 'a', west: 'a' } }]);
    expect(legalPairs(rules, 'east')).toEqual(['t@0 t@0']);
    expect(legalPairs(rules, 'south')).toEqual([]);
  });

  it('fit a border only when every segment does', () => {
    const rules = rulesOf([tile('t', 'a,a a,b b -')]);
    const fits = SQUARE.sides.map((side) => rules.fitsBorder(rules.variants.list[0], side, 'a'));
    expect(fits).toEqual([true, false, false, false]);
  });
});

describe('matches', () => {
  const pairsWith = (plug, jack) => {
    const sockets = [
      { id: 'plug', matches: plug },
      { id: 'jack', matches: jack },
    ];
    return legalPairs(rulesOf([tile('p', 'plug'), tile('j', 'jack')], { sockets }), 'east');
  };

  it('replace the fit of a socket with itself', () => {
    expect(pairsWith(['jack'], ['plug'])).toEqual(['p@0 j@0', 'j@0 p@0']);
  });

  it('need only one side to list the other', () => {
    expect(pairsWith(['jack'], undefined)).toEqual(['p@0 j@0', 'j@0 p@0', 'j@0 j@0']);
  });

  it('fit nothing when empty', () => {
    expect(pairsWith([], ['jack'])).toEqual(['j@0 j@0']);
  });
});

describe('exceptions', () => {
  const allow = { kind: 'allow', from: 'a@0', side: 'east', to: 'b@0' };
  const withRules = (a, b, ...rules) => rulesOf([tile('a', '-', a), tile('b', '-', b)], { rules });
  const all = { orientations: 'all' };

  it('hold as seen from either tile', () => {
    const rules = withRules({}, {}, allow);
    expect(SQUARE.sides.map((side) => legalPairs(rules, side))).toEqual([
      [],
      ['a@0 b@0'],
      [],
      ['b@0 a@0'],
    ]);
  });

  it('hold on every side when none is named', () => {
    const rules = withRules({}, {}, { ...allow, side: undefined });
    for (const side of SQUARE.sides)
      expect(legalPairs(rules, side)).toEqual(['a@0 b@0', 'b@0 a@0']);
  });

  it('turn and mirror with the pair', () => {
    const rules = withRules(all, all, { ...allow, to: 'b@1' });
    expect(legalPairs(rules, 'east')).toEqual(['a@0 b@1', 'a@6 b@5', 'b@3 a@2', 'b@7 a@4']);
    expect(legalPairs(rules, 'south')).toEqual(['a@1 b@2', 'a@7 b@6', 'b@0 a@3', 'b@4 a@5']);
  });

  it('turn only as far as both variants exist', () => {
    const rules = withRules(all, { orientations: 'flip-x' }, allow);
    expect(legalPairs(rules, 'east')).toEqual(['a@0 b@0', 'b@4 a@4']);
    expect(legalPairs(rules, 'south')).toEqual([]);
  });

  it('turn round a fixed tile that looks the same every way', () => {
    const rules = withRules({ orientations: 'rotate' }, { symmetry: 'full' }, allow);
    expect(legalPairs(rules, 'south')).toEqual(['a@1 b@0', 'b@0 a@3']);
  });

  it('do not turn when exact', () => {
    const rules = withRules(all, all, { ...allow, exact: true });
    expect(legalPairs(rules, 'east')).toEqual(['a@0 b@0']);
    expect(legalPairs(rules, 'south')).toEqual([]);
  });

  it('cover every variant of a bare name', () => {
    const rules = withRules({ orientations: 'flip-x' }, {}, { ...allow, from: 'a', exact: true });
    expect(legalPairs(rules, 'east')).toEqual(['a@0 b@0', 'a@4 b@0']);
  });

  it('lie idle when their variant does not exist', () => {
    expect(legalPairs(withRules({}, {}, { ...allow, from: 'a@1' }), 'east')).toEqual([]);
  });

  it('let a ban beat an allow, in either order and from either tile', () => {
    const ban = { kind: 'ban', from: 'b', side: 'west', to: 'a' };
    expect(verdict(withRules({}, {}, allow), 'a', 'east', 'b')).toBe('allowed');
    expect(verdict(withRules({}, {}, allow, ban), 'a', 'east', 'b')).toBe('banned');
    expect(verdict(withRules({}, {}, ban, allow), 'a', 'east', 'b')).toBe('banned');
  });

  it('let a ban beat fitting sockets', () => {
    const rules = rulesOf([tile('a', 'x'), tile('b', 'x')], { rules: [{ ...allow, kind: 'ban' }] });
    expect(legalPairs(rules, 'east')).toEqual(['a@0 a@0', 'b@0 a@0', 'b@0 b@0']);
  });
});

describe('the adjacency table', () => {
  const ids = ['t', 'u', 'v', 'w', 'x', 'y'];
  const socketId = fc.constantFrom('a', 'b');
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const edge = fc.array(fc.option(socketId, { freq: 12 }), { minLength: 1, maxLength: 3 });
  const anyTile = (id) =>
    fc.record({
      id: fc.constant(id),
      orientations: fc.constantFrom('all', 'all', ...Object.keys(SQUARE.orientationSets)),
      symmetry: fc.oneof(fc.constant('none'), fc.constantFrom(...Object.keys(SQUARE.symmetries))),
      edges: fc.record({ north: edge, east: edge, south: edge, west: edge }),
    });
  const name = fc.constantFrom(...ids.flatMap((id) => [id, `${id}@0`, `${id}@3`, `${id}@6`]));
  const rule = fc.record({
    kind: fc.constantFrom('allow', 'ban'),
    from: name,
    side: maybe(fc.constantFrom(...SQUARE.sides)),
    to: name,
    exact: fc.boolean(),
  });
  const socket = (id) => fc.record({ id: fc.constant(id), matches: maybe(fc.array(socketId)) });
  const anyRules = fc
    .record({
      tiles: fc.tuple(...ids.map(anyTile)),
      sockets: fc.tuple(socket('a'), socket('b')),
      rules: fc.array(rule, { maxLength: 5 }),
    })
    .map(({ tiles, ...fields }) => rulesOf(tiles, fields));

  it('holds just the pairs that are judged legal, from either tile', () => {
    fc.assert(
      fc.property(anyRules, fc.constantFrom(...SQUARE.sides), (rules, side) => {
        const { list } = rules.variants;
        const table = adjacency(rules, side);
        const rows = list.map(({ index }) => table.members(index));
        const judged = (judge) =>
          list.map((from) => list.filter((to) => isLegal(judge(from, to))).map((to) => to.index));
        expect(rows).toEqual(judged((from, to) => rules.verdict(from, side, to)));
        expect(rows).toEqual(judged((from, to) => rules.verdict(to, SQUARE.opposite(side), from)));
      }),
    );
  });
});
