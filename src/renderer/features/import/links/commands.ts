import Link from '@lucide/svelte/icons/link';
import { cellTypeOf } from '../../../../core/grid/grids';
import type { Command } from '../../../session/commands';
import type { ImportContext } from '../sheets/flows';
import { importModelFolder } from '../flows';
import type { LinkedModels } from './linked-models.svelte';
import { manageModelLinks } from './model-flows';

export function modelCommands(
  context: ImportContext,
  linkedModels: LinkedModels,
): Record<'file.importModels' | 'file.modelLinks', Command> {
  return {
    'file.importModels': {
      label: 'Import a folder of models…',
      hint: 'Makes a 3D module of each .vox and .glb file. Or drop the folder on the window.',
      run: () => importModelFolder(context),
    },
    'file.modelLinks': {
      label: 'Linked models…',
      hint: 'They reload when Blender or MagicaVoxel saves them.',
      icon: Link,
      offered: () => cellTypeOf(context.session.tileset).isSolid,
      run: () => manageModelLinks(linkedModels),
    },
  };
}
