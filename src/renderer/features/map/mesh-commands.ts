import Shuffle from '@lucide/svelte/icons/shuffle';
import { withMesh } from '../../../core/edits/maps/tiling';
import type { OrganicSettings } from '../../../core/edits/maps/tiling';
import { gridOf, kindOf } from '../../../core/grid/grids';
import { LIMITS } from '../../../core/limits';
import { clamp } from '../../../core/numbers';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';

/** About how many quads an organic mesh has for each square of its rings. */
const QUADS_BY_RINGS = 13;

export function meshCommands(session: Session): Record<`map.${'mesh' | 'nextMesh'}`, Command> {
  const hasMesh = (): boolean => !!session.selection.savedMap.mesh;
  return {
    'map.mesh': {
      label: 'Irregular mesh',
      hint: 'Quads that meet in any way, with the art warped to each. Its tiles must turn.',
      offered: () => !!kindOf(session.tileset).onMesh && !session.selection.hasSample,
      checked: hasMesh,
      run() {
        if (hasMesh()) layMesh(session, 'Lay the map in rows');
        else layMesh(session, 'Make the map a mesh', recipeOf(session));
      },
    },
    'map.nextMesh': {
      label: 'Another mesh',
      hint: 'As many rings, from the next seed.',
      icon: Shuffle,
      offered: hasMesh,
      run() {
        const { rings, seed } = recipeOf(session);
        layMesh(session, 'Set mesh seed', { rings, seed: seed + 1 });
      },
    },
  };
}

/** That of the current map's mesh, or else one for about as many cells as a level of the map has. */
export function recipeOf({ selection }: Session): OrganicSettings {
  const { mesh } = selection.savedMap;
  const rings = Math.round(Math.sqrt(gridOf(selection.savedMap).plan.cellCount / QUADS_BY_RINGS));
  return { rings: mesh?.rings ?? clamp(rings, 1, LIMITS.meshRings), seed: mesh?.seed ?? 1 };
}

/** Without a recipe, the map gets rows and columns. It says what is lost. */
export function layMesh(session: Session, label: string, recipe?: OrganicSettings): void {
  session.editWithNotes(label, (set) => withMesh(set, session.selection.savedMap.id, recipe));
}
