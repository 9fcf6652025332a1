import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
import Box from '@lucide/svelte/icons/box';
import Boxes from '@lucide/svelte/icons/boxes';
import Dot from '@lucide/svelte/icons/square-dot';
import Eraser from '@lucide/svelte/icons/eraser';
import Layers from '@lucide/svelte/icons/layers-2';
import Paintbrush from '@lucide/svelte/icons/paintbrush';
import Pencil from '@lucide/svelte/icons/pencil';
import Pipette from '@lucide/svelte/icons/pipette';
import Refresh from '@lucide/svelte/icons/refresh-cw';
import Scan from '@lucide/svelte/icons/scan';
import Square from '@lucide/svelte/icons/square';
import Unfold from '@lucide/svelte/icons/package-open';
import type { Tile } from '../../../core/document/model';
import { isBig } from '../../../core/document/tiles/footprint';
import { cornersInModel } from '../../../core/document/tiles/model-corners';
import { setCorners } from '../../../core/edits/tiles/faces';
import { webgl } from '../../scene/webgl.svelte';
import { choiceInMode, toggle } from '../../session/commands';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { ModuleView } from './module-view.svelte';
import type { VoxelBrush, VoxelEditor, VoxelTool } from './voxel-editor.svelte';

type VoxelCommandId =
  | `voxel.${VoxelTool | VoxelBrush | 'mirrorX' | 'mirrorY' | 'neighbours' | 'nextNeighbours' | 'scale'}`
  | `module.${'flat' | 'below' | 'fit' | 'readCorners'}`;

export function voxelCommands(
  session: Session,
  editor: VoxelEditor,
  view: ModuleView,
): Record<VoxelCommandId, Command> {
  const { panes } = session;
  const enabled = (): boolean => editor.model !== undefined;
  const showsModule = (): boolean => ['draw', 'sockets', 'passages'].includes(panes.tileMode);
  const hasNeighbours = (): boolean => !isBig(session.selection.tile ?? {});
  const readable = (): Tile[] =>
    session.selection.chosenTiles.filter((tile) => (tile.model ?? tile.empty) && !isBig(tile));
  const tool = (name: VoxelTool): Pick<Command, 'checked' | 'run'> => ({
    ...choiceInMode(session, 'draw', [editor, 'tool', name]),
    checked: () => panes.tileMode === 'draw' && editor.tool === name && enabled(),
  });
  const brush = (name: VoxelBrush): Pick<Command, 'enabled' | 'checked' | 'run'> => ({
    ...choiceInMode(session, 'draw', [editor, 'brush', name]),
    enabled,
    checked: () => editor.brush === name,
  });

  return {
    // Always enabled, since its key is also the way to the mode.
    'voxel.add': {
      label: 'Add voxels',
      hint: 'A right click or a drag with Ctrl removes, Alt picks a colour, and a right drag turns the view.',
      icon: Pencil,
      keys: ['B', 'T'],
      ...tool('add'),
    },
    'voxel.remove': {
      label: 'Remove voxels',
      icon: Eraser,
      keys: ['E'],
      enabled,
      ...tool('remove'),
    },
    'voxel.paint': {
      label: 'Paint voxels',
      icon: Paintbrush,
      keys: ['G'],
      enabled,
      ...tool('paint'),
    },
    'voxel.pick': {
      label: 'Pick a voxel’s colour',
      icon: Pipette,
      keys: ['I'],
      enabled,
      ...tool('pick'),
    },
    'voxel.single': { label: 'One voxel at a time', icon: Dot, keys: ['O'], ...brush('single') },
    'voxel.box': {
      label: 'Box of voxels',
      hint: 'Drag from one corner to the other. For height, end on a far wall.',
      icon: Box,
      keys: ['U'],
      ...brush('box'),
    },
    'voxel.face': {
      label: 'Whole surface',
      hint: 'Takes a flat area of one colour, or the floor, in one click.',
      icon: Square,
      keys: ['H'],
      ...brush('face'),
    },
    'voxel.mirrorX': {
      label: 'Mirror west to east',
      keys: ['X'],
      enabled,
      ...toggle(editor.mirrors, 'x'),
    },
    'voxel.mirrorY': {
      label: 'Mirror north to south',
      keys: ['Y'],
      enabled,
      ...toggle(editor.mirrors, 'y'),
    },
    'voxel.neighbours': {
      label: 'Show neighbours',
      hint: 'Shows modules that may lie on the far sides of this one. Not for big modules.',
      icon: Boxes,
      keys: ['C'],
      enabled: hasNeighbours,
      ...toggle(editor, 'showsNeighbours'),
    },
    'voxel.nextNeighbours': {
      label: 'Other neighbours',
      icon: Refresh,
      keys: ['.'],
      enabled: () => hasNeighbours() && editor.showsNeighbours,
      run: () => editor.neighbourTurn++,
    },
    'voxel.scale': {
      label: 'Voxels in a cell…',
      enabled,
      run() {
        panes.tileMode = 'draw';
        editor.showsScale = true;
      },
    },
    'module.flat': {
      get label() {
        return view.subject === 'voxels' ? 'One slice from above' : 'Unfold the cube';
      },
      get hint() {
        if (webgl.isMissing) return 'The other view needs WebGL 2, which is not available here.';
        return view.subject === 'voxels' ? 'Reaches the inside.' : 'Shows all six faces at once.';
      },
      get icon() {
        return view.subject === 'voxels' ? Layers : Unfold;
      },
      keys: ['L'],
      enabled: () => showsModule() && !webgl.isMissing,
      ...toggle(view, 'isFlat'),
    },
    'module.below': {
      label: 'Look from below',
      icon: ArrowUpFromLine,
      keys: [','],
      enabled: () => showsModule() && !view.isFlat,
      ...toggle(view, 'isBelow'),
    },
    'module.readCorners': {
      label: 'Read corners from the model',
      hint: 'Marks those that lie inside it, for Build, on every selected module of one cell.',
      enabled: () => readable().length > 0,
      run: () =>
        session.edit('Read corners', (tileset) =>
          readable().reduce(
            (set, tile) => setCorners(set, tile.id, cornersInModel(set, tile)),
            tileset,
          ),
        ),
    },
    'module.fit': { label: 'Fit the module', icon: Scan, run: () => view.fit() },
  };
}
