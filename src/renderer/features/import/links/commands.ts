import Link from '@lucide/svelte/icons/link';
import type { Command } from '../../../session/commands';
import type { LinkedModels } from './linked-models.svelte';
import type { LinkedSheets } from './linked-sheets.svelte';
import { manageModelLinks } from './model-flows';
import { manageSheetLinks } from './sheet-flows';

export function linkCommands(
  linkedSheets: LinkedSheets,
  linkedModels: LinkedModels,
): Record<'file.links' | 'file.modelLinks', Command> {
  const { session } = linkedSheets;
  return {
    'file.links': {
      label: 'Linked sheets…',
      hint: 'Their art reloads when another program saves them.',
      icon: Link,
      offered: () => !session.cellType.isSolid || !!session.tileset.links,
      run: () => manageSheetLinks(linkedSheets),
    },
    'file.modelLinks': {
      label: 'Linked models…',
      hint: 'They reload when Blender or MagicaVoxel saves them.',
      icon: Link,
      offered: () => session.cellType.isSolid,
      run: () => manageModelLinks(linkedModels),
    },
  };
}
