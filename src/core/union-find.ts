import { groupsOf } from './collections';

/** Disjoint sets of the numbers below `length`, with union by size and path compression. */
export class UnionFind {
  /** By member: its parent plus 1 or, for a root, 1 minus its set's size. So 0 is a set of one. */
  private readonly links: Int32Array;

  constructor(length: number) {
    this.links = new Int32Array(length);
  }

  /** The member that stands for the set. */
  find(member: number): number {
    const { links } = this;
    let root = member;
    while (links[root] > 0) root = links[root] - 1;
    if (root !== member) links[member] = root + 1;
    return root;
  }

  /** False if they were in one set already. Between sets of one size, the root of `b` stays. */
  union(a: number, b: number): boolean {
    const { links } = this;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = links[rootA] < links[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = larger + 1;
    return true;
  }

  /** These members, set by set. */
  groupsOf(members: Iterable<number>): number[][] {
    return groupsOf(members, (member) => this.find(member));
  }

  sizeOf(member: number): number {
    return 1 - this.links[this.find(member)];
  }
}
