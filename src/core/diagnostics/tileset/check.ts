import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import type { Tileset } from '../../document/model';
import { findClashes } from './clashes';
import { findDuplicates } from './duplicates';
import { worstFirst } from './finding';
import type { Finding } from './finding';
import { findSeparateGroups } from './groups';
import { findIdleRules } from './idle-rules';
import { findKeptFaults } from './kept-maps';
import { findPatternFaults } from './learned';
import type { Look } from './look';
import { findUnknownTags, findUnusedSockets } from './loose-ends';
import { findMisfits } from './misfits';
import { Subject } from './subject';
import { findFalseSymmetries } from './symmetries';

/** A false symmetry comes first, since the variants that it hides leave edges unfit. */
const SOCKET_CHECKS = [
  findFalseSymmetries,
  findMisfits,
  findSeparateGroups,
  findUnknownTags,
  findKeptFaults,
  findClashes,
  findDuplicates,
  findIdleRules,
  findUnusedSockets,
];

/** Patterns say what may lie side by side, but they are turned by the tiles' symmetries. */
const PATTERN_CHECKS = [findFalseSymmetries, findPatternFaults, findUnknownTags, findKeptFaults];

/** All that is wrong with a tileset whatever the seed, errors first. */
export function checkTileset(
  tileset: Tileset<Look>,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Finding[] {
  const subject = new Subject(tileset, checkpoint);
  const checks = tileset.patterns ? PATTERN_CHECKS : SOCKET_CHECKS;
  return worstFirst(checks.flatMap((check) => check(subject)));
}
