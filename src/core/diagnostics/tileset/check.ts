import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { learnsPatterns } from '../../document/layer-patterns';
import type { Tileset } from '../../document/model';
import { worstFirst } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import type { ArtDigest } from './art-digest';
import { CheckContext } from './context';
import { findDuplicates } from './duplicates';
import { findEdgeDemands } from './endless-maps';
import { findSeparateGroups } from './groups';
import { findKeptFaults } from './kept-maps';
import { findLayerFaults } from './layers';
import { findMeshFaults } from './meshes';
import { findPatternFaults } from './patterns';
import { findRedundantRules } from './redundant-rules';
import { findUnknownTags, findUnusedSockets } from './references';
import { findSeamClashes } from './seam-clashes';
import { findFalseSymmetries } from './symmetries';
import { findUnfitEdges } from './unfit-edges';

type Check = (context: CheckContext) => Diagnostic[];

/** A false symmetry comes first, since the variants that it hides leave edges unfit. */
const CHECKS: readonly Check[] = [
  findFalseSymmetries,
  findPatternFaults,
  ofSockets(findUnfitEdges),
  ofSockets(findSeparateGroups),
  findLayerFaults,
  findMeshFaults,
  findUnknownTags,
  findKeptFaults,
  findEdgeDemands,
  ofSockets(findSeamClashes),
  ofSockets(findDuplicates),
  ofSockets(findRedundantRules),
  ofSockets(findUnusedSockets),
];

/** All that is wrong with a tileset whatever the seed, errors first. */
export function checkTileset(
  tileset: Tileset<ArtDigest>,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Diagnostic[] {
  const context = new CheckContext(tileset, checkpoint);
  return worstFirst(CHECKS.flatMap((check) => check(context)));
}

/** Where patterns say what may lie side by side, the sockets of those tiles are not judged. */
function ofSockets(check: Check): Check {
  return (context) => {
    const { tileset, socketLayers } = context;
    if (!learnsPatterns(tileset)) return check(context);
    if (socketLayers.length === 0) return [];
    const judged = context.tilesIn(socketLayers);
    return check(context).filter(({ places }) =>
      places.some((place) => place.kind === 'tile' && judged.has(place.id)),
    );
  };
}
