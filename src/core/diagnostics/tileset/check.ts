import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import type { Tileset } from '../../document/model';
import { tileModelOf } from '../../rules/tile-model';
import { worstFirst } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import type { ArtDigest } from './art-digest';
import { CheckContext } from './context';
import { findDuplicates } from './duplicates';
import { findSeparateGroups } from './groups';
import { findRedundantRules } from './redundant-rules';
import { findKeptFaults } from './kept-maps';
import { findPatternFaults } from './patterns';
import { findUnknownTags, findUnusedSockets } from './references';
import { findSeamClashes } from './seam-clashes';
import { findFalseSymmetries } from './symmetries';
import { findUnfitEdges } from './unfit-edges';

/** A false symmetry comes first, since the variants that it hides leave edges unfit. */
const SOCKET_CHECKS = [
  findFalseSymmetries,
  findUnfitEdges,
  findSeparateGroups,
  findUnknownTags,
  findKeptFaults,
  findSeamClashes,
  findDuplicates,
  findRedundantRules,
  findUnusedSockets,
];

/** Patterns say what may lie side by side, but they are turned by the tiles' symmetries. */
const PATTERN_CHECKS = [findFalseSymmetries, findPatternFaults, findUnknownTags, findKeptFaults];

/** All that is wrong with a tileset whatever the seed, errors first. */
export function checkTileset(
  tileset: Tileset<ArtDigest>,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Diagnostic[] {
  const context = new CheckContext(tileset, checkpoint);
  const checks = tileModelOf(context.rules).matchesSockets ? SOCKET_CHECKS : PATTERN_CHECKS;
  return worstFirst(checks.flatMap((check) => check(context)));
}
