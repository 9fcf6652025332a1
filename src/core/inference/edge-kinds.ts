/** Sorts edges into kinds that look alike, at every tolerance. */
import { drawnArt } from '../art/art';
import {
  edgeLine,
  meanProfile,
  profileDistance,
  profileOf,
  ProfileTable,
} from '../art/edge-profile';
import type { Profile } from '../art/edge-profile';
import type { Tile } from '../document/model';
import { InputError } from '../errors';
import type { Side } from '../grid/cell-type';
import { SIDES } from '../grid/orientation';
import { LIMITS } from '../limits';
import { counted } from '../words';

export const MAX_TOLERANCE = 30;

export interface Member {
  readonly tileId: string;
  readonly side: Side;
  /** Whether it runs against its kind's profile. */
  readonly isReversed: boolean;
}

/** Two members fit if one is reversed and the other is not, or if the kind is symmetric. */
export interface EdgeKind {
  readonly profile: Profile;
  readonly isSymmetric: boolean;
  readonly members: readonly Member[];
}

/** The kinds at each tolerance from 0, where pixels must be equal. Each level merges the last. */
export type KindLevels = readonly (readonly EdgeKind[])[];

export function findKindLevels(tiles: readonly Tile[]): KindLevels {
  return mergeByLevels(exactKinds(tiles));
}

export function mergeByLevels(kinds: readonly EdgeKind[]): KindLevels {
  const levels = [kinds];
  if (kinds.length > LIMITS.edgeLines) {
    const found = counted(kinds.length, 'different edge');
    const most = counted(LIMITS.edgeLines, 'edge');
    throw new InputError(`The tiles have ${found}; sockets can be inferred for ${most}.`);
  }
  for (let tolerance = 1; tolerance <= MAX_TOLERANCE; tolerance++) {
    levels.push(mergeAlike(levels[tolerance - 1], tolerance));
  }
  return levels;
}

function exactKinds(tiles: readonly Tile[]): EdgeKind[] {
  const kinds = new Map<string, EdgeKind & { members: Member[] }>();
  for (const tile of tiles) {
    const art = drawnArt(tile, 0);
    if (!art) continue;
    for (const side of SIDES) {
      const line = edgeLine(art, side);
      const [forwards, backwards] = [line.join(), line.toReversed().join()];
      const isSymmetric = forwards === backwards;
      const isReversed = !isSymmetric && kinds.has(backwards);
      const key = isReversed ? backwards : forwards;
      const kind = kinds.get(key) ?? { profile: profileOf(line), isSymmetric, members: [] };
      kind.members.push({ tileId: tile.id, side, isReversed });
      kinds.set(key, kind);
    }
  }
  return [...kinds.values()];
}

/** Common kinds take in the rarer ones near them. Comparing means keeps chains from forming. */
function mergeAlike(kinds: readonly EdgeKind[], tolerance: number): EdgeKind[] {
  const merged: EdgeKind[] = [];
  const table = new ProfileTable(kinds.length, kinds.at(0)?.profile.length ?? 0);
  for (const kind of kinds.toSorted((a, b) => b.members.length - a.members.length)) {
    const along = table.nearest(kind.profile, tolerance);
    const against =
      !kind.isSymmetric && table.nearest(kind.profile.toReversed(), along?.distance ?? tolerance);
    const row = (against || along)?.row ?? merged.length;
    merged[row] = row < merged.length ? united(merged[row], against ? reversed(kind) : kind) : kind;
    table.set(row, merged[row].profile);
  }
  return merged.map((kind) => {
    const mirror = kind.profile.toReversed();
    const skew = profileDistance(kind.profile, mirror);
    if (kind.isSymmetric ? skew === 0 : skew >= tolerance) return kind;
    return { ...kind, isSymmetric: true, profile: meanProfile([kind.profile, mirror]) };
  });
}

function reversed({ profile, isSymmetric, members }: EdgeKind): EdgeKind {
  return {
    profile: profile.toReversed(),
    isSymmetric,
    members: members.map((member) => ({ ...member, isReversed: !member.isReversed })),
  };
}

function united(a: EdgeKind, b: EdgeKind): EdgeKind {
  return {
    profile: meanProfile([a.profile, b.profile], [a.members.length, b.members.length]),
    isSymmetric: a.isSymmetric || b.isSymmetric,
    members: [...a.members, ...b.members],
  };
}
