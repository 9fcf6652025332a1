/**
 * Finds sockets for a set that has only pair rules, and keeps as rules what sockets cannot express.
 * Every tile and rule must apply in all orientations, as in mxgmn's sets. Then each side of a
 * variant is the east side of some other, and only east sides need grouping.
 */
import { variantArt } from '../../art/art';
import { edgeLine, meanProfile, profileOf } from '../../art/edges/edge-profile';
import type { Profile } from '../../art/edges/edge-profile';
import { mapById } from '../../collections';
import { exceededLimit } from '../../document/limits';
import type { Edge, Tileset } from '../../document/model';
import type { Variant } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { assignSockets } from '../../inference/assign-sockets';
import { groupMatches } from '../../inference/group-matches';
import { rulesForPairs } from '../../rules/pairs';
import type { Pair } from '../../rules/pairs';
import { Rules } from '../../rules/rules';

const MIRROR_X = 4;
const MIRROR_Y = 6;

export function inferSocketsFromPairs(tileset: Tileset): Tileset {
  const rules = new Rules(tileset);
  const { variants } = rules;
  const { list } = variants;
  const turned = ({ tileId, orientation }: Variant, turn: Orientation): Variant =>
    variants.find(tileId, SQUARE.compose(orientation, turn))!;

  // Two east sides match if one fits the other's mirror image, as equal edges would.
  const matches = list.map((from) =>
    [...(rules.exceptionsOf(from, 'east')?.keys() ?? [])].map((to) => turned(to, MIRROR_X).index),
  );
  const groups = groupMatches(
    matches,
    list.map((variant) => turned(variant, MIRROR_Y).index),
  );

  const tilesById = mapById(tileset.tiles);
  const eastProfile = (index: number): Profile => {
    const { tileId, orientation } = list[index];
    return profileOf(edgeLine(variantArt(tileset, tilesById.get(tileId)!, orientation), 'east'));
  };
  const appearances = groups.map(({ members, isSymmetric }) => {
    const profile = meanProfile(members.map(eastProfile));
    const both = meanProfile([profile, profile.toReversed()]);
    return { isSymmetric, profile: isSymmetric ? both : profile };
  });
  const { edges, newSockets } = assignSockets(appearances, []);

  const eastEdges = list.map((): Edge => [null]);
  const alike = list.map((): readonly number[] => []);
  for (const [at, { members, mirrors }] of groups.entries()) {
    for (const index of members) [eastEdges[index], alike[index]] = [edges[at], members];
    for (const index of mirrors)
      [eastEdges[index], alike[index]] = [edges[at].toReversed(), mirrors];
  }
  const tiles = tileset.tiles.map((tile) => ({
    ...tile,
    edges: {
      ...tile.edges,
      ...SQUARE.bySide((side) => {
        const toEast = (1 - SQUARE.directionOf(side)) & 3;
        return eastEdges[variants.find(tile.id, toEast)!.index];
      }),
    },
  }));

  const missing = (wanted: readonly (readonly number[])[], had: typeof wanted): Pair[] =>
    list.flatMap((from) => {
      const present = new Set(had[from.index]);
      return wanted[from.index]
        .filter((match) => !present.has(match))
        .map((match) => ({ from, side: 'east', to: turned(list[match], MIRROR_X) }));
    });
  const explained = {
    ...tileset,
    sockets: newSockets,
    tiles,
    rules: [
      ...rulesForPairs(variants, 'allow', withSouth(missing(matches, alike), turned)),
      ...rulesForPairs(variants, 'ban', withSouth(missing(alike, matches), turned)),
    ],
  };
  return exceededLimit(explained) ? tileset : explained;
}

function withSouth(
  pairs: readonly Pair[],
  turned: (variant: Variant, turn: Orientation) => Variant,
): Pair[] {
  const below = pairs.map(({ from, to }): Pair => ({
    from: turned(from, 1),
    side: 'south',
    to: turned(to, 1),
  }));
  return [...pairs, ...below];
}
