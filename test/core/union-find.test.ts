import fc from 'fast-check';
import { expect, it } from 'vitest';
import { UnionFind } from '../../src/core/union-find';

const LENGTH = 12;
const member = fc.nat(LENGTH - 1);

it('keeps the same sets as relabelling every member does', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(member, member), { maxLength: 20 }), (pairs) => {
      const sets = new UnionFind(LENGTH);
      let labels = [...Array(LENGTH).keys()];
      for (const [a, b] of pairs) {
        const [from, to] = [labels[a], labels[b]];
        expect(sets.union(a, b)).toBe(from !== to);
        labels = labels.map((label) => (label === from ? to : label));
      }
      for (const [at, label] of labels.entries()) {
        expect(labels[sets.find(at)]).toBe(label);
        expect(sets.find(at)).toBe(sets.find(label));
        expect(sets.sizeOf(at)).toBe(labels.filter((other) => other === label).length);
      }
    }),
  );
});

it('keeps the root of the larger set, and of the second when they are alike', () => {
  const sets = new UnionFind(3);
  sets.union(0, 1);
  sets.union(0, 2);
  expect([0, 1, 2].map((it) => sets.find(it))).toEqual([1, 1, 1]);
});
