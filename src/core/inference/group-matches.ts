/** Correlation clustering: puts matching edges in one group, and others in different groups. */

export interface MatchGroup {
  readonly members: readonly number[];
  /** The members' mirror images. They are the members themselves if the group is symmetric. */
  readonly mirrors: readonly number[];
  readonly isSymmetric: boolean;
}

interface Group {
  readonly members: Set<number>;
  mirror: Group;
}

/**
 * Local search: edges move one at a time to their best group, until no move gains. `matches` lists
 * the edges that each one matches, and `mirrorOf` gives its mirror image. Mirror images of matching
 * edges match. An edge that would be alone and does not match itself is in no group.
 */
export function groupMatches(
  matches: readonly (readonly number[])[],
  mirrorOf: readonly number[],
): MatchGroup[] {
  const groupOf: (Group | undefined)[] = matches.map(() => undefined);
  const leaders = [...matches.keys()].filter((edge) => edge <= mirrorOf[edge]);

  const move = (edge: number): boolean => {
    const mirror = mirrorOf[edge];
    const home = groupOf[edge];
    home?.members.delete(edge);
    home?.mirror.members.delete(mirror);
    groupOf[edge] = groupOf[mirror] = undefined;

    const matchCounts = new Map<Group, number>();
    for (const group of matches[edge].map((match) => groupOf[match])) {
      if (group) matchCounts.set(group, (matchCounts.get(group) ?? 0) + 1);
    }
    const [withItself, withMirror] = [edge, mirror].map((it) =>
      matches[edge].includes(it) ? 1 : -1,
    );
    // Pairs that the group would explain, less those it would wrongly admit. Each counts both ways.
    const gainIn = (group: Group | undefined): number => {
      if (!group) return 0;
      const isSymmetric = group.mirror === group;
      if (edge === mirror && !isSymmetric) return -Infinity;
      const others = 2 * (matchCounts.get(group) ?? 0) - group.members.size;
      return 2 * others + withItself + (isSymmetric && edge !== mirror ? withMirror : 0);
    };
    const best = [...matchCounts.keys(), newGroup(true), newGroup(false), undefined].reduce(
      (chosen, other) => (gainIn(other) > gainIn(chosen) ? other : chosen),
      home,
    );
    best?.members.add(edge);
    best?.mirror.members.add(mirror);
    [groupOf[edge], groupOf[mirror]] = [best, best?.mirror];
    return best !== home;
  };

  // Each move explains more than before, so this ends.
  while (leaders.filter(move).length > 0);

  const listed = new Set<Group>();
  for (const group of groupOf) if (group && !listed.has(group.mirror)) listed.add(group);
  return [...listed].map((group) => ({
    members: [...group.members],
    mirrors: [...group.mirror.members],
    isSymmetric: group.mirror === group,
  }));
}

function newGroup(isSymmetric: boolean): Group {
  const group = { members: new Set() } as Group;
  group.mirror = isSymmetric ? group : { members: new Set(), mirror: group };
  return group;
}
