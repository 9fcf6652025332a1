import Blocks from '@lucide/svelte/icons/blocks';
import Dices from '@lucide/svelte/icons/dices';
import Trash from '@lucide/svelte/icons/trash';
import { withoutStoredCells } from '../../../../core/document/maps/choose-map';
import { patch } from '../../../../core/document/patch';
import { hasCorners } from '../../../../core/edits/maps/build/builders';
import { CornerBuilder } from '../../../../core/edits/maps/build/corner-builder';
import type { Command } from '../../../session/commands';
import type { MapEditor } from '../map-editor.svelte';
import { shownCells } from './tool';

type BuildCommandId = 'brush.build' | 'build.clear' | 'build.release';

export function buildCommands(mapEditor: MapEditor): Record<BuildCommandId, Command> {
  const { session } = mapEditor;
  const isOpen = (): boolean => !session.selection.map.locked && !session.selection.map.kept;
  const hasBlocks = (): boolean => hasCorners(session.rules.variants);
  return {
    'brush.build': {
      label: 'Build',
      hint: 'A click adds a block, and a right click removes one. The modules settle round it.',
      icon: Blocks,
      keys: ['Alt+B'],
      offered: () => session.grid.levels > 1 || hasBlocks(),
      checked: () => mapEditor.tool === 'build' && !mapEditor.isWatching,
      run: () => mapEditor.takeTool('build'),
    },
    'build.clear': {
      label: 'Clear the blocks',
      hint: 'Leaves bare ground to build on.',
      icon: Trash,
      offered: hasBlocks,
      enabled: () => isOpen() && !!(session.selection.map.built ?? shownCells(session)),
      run: () =>
        session.editMap('Clear the blocks', (map) =>
          new CornerBuilder(session.rules, map, shownCells(session)).cleared(),
        ),
    },
    'build.release': {
      label: 'Generate the shape',
      hint: 'Drops the blocks, and lets the seed decide what stands where.',
      icon: Dices,
      offered: () => hasBlocks() || !!session.selection.map.built,
      enabled: () => isOpen() && !!session.selection.map.built,
      run: () =>
        session.editMap('Generate the shape', (map) =>
          withoutStoredCells(patch(map, { built: undefined })),
        ),
    },
  };
}
