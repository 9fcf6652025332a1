import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
import Eye from '@lucide/svelte/icons/eye';
import Grid from '@lucide/svelte/icons/grid-3x3';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import ListChecks from '@lucide/svelte/icons/list-checks';
import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
import Move from '@lucide/svelte/icons/move';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import Scan from '@lucide/svelte/icons/scan';
import Split from '@lucide/svelte/icons/split';
import Stamp from '@lucide/svelte/icons/stamp';
import type { Tile } from '../../../../core/document/model';
import { markingsOf, pasteMarkings } from '../../../../core/edits/markings';
import { resetPassages } from '../../../../core/edits/passages';
import type { Command } from '../../../session/command';
import type { TileMode } from '../../../session/panes.svelte';
import type { Editor } from '../../../session/session.svelte';
import { exampleCommands } from '../../learn/examples/commands';
import type { ExampleCommandId } from '../../learn/examples/commands';
import type { Marking, SheetTool } from '../marking.svelte';
import AllSidesIcon from './icons/AllSidesIcon.svelte';
import CornerIcon from './icons/CornerIcon.svelte';
import SegmentIcon from './icons/SegmentIcon.svelte';
import SideIcon from './icons/SideIcon.svelte';

export type MarkCommandId =
  | `mode.${'passages' | 'sheet' | 'rules'}`
  | `sheet.${SheetTool | 'fit'}`
  | `rules.${Marking['rulesView'] | 'fit'}`
  | `markings.${'copy' | 'paste'}`
  | 'passages.reset'
  | ExampleCommandId;

type Switch = Pick<Command, 'checked' | 'run'>;

const EDGE_HINT = 'The right button clears, and Alt picks a socket.';

export function copyMarkings({ tileset, workspace }: Editor, tile: Tile): void {
  workspace.marking.copied = { from: tile.id, markings: markingsOf(tileset, tile) };
}

export function markCommands(editor: Editor): Record<MarkCommandId, Command> {
  const { workspace } = editor;
  const { marking } = workspace;

  const mode = (name: TileMode): Switch => ({
    checked: () => workspace.tileMode === name,
    run: () => (workspace.tileMode = name),
  });
  const sheetTool = (tool: SheetTool): Switch => ({
    checked: () => workspace.tileMode === 'sheet' && marking.sheetTool === tool,
    run() {
      workspace.tileMode = 'sheet';
      marking.sheetTool = tool;
    },
  });
  const rulesView = (view: Marking['rulesView']): Switch => ({
    checked: () => workspace.tileMode === 'rules' && marking.rulesView === view,
    run() {
      workspace.tileMode = 'rules';
      marking.rulesView = view;
    },
  });

  return {
    ...exampleCommands(editor),
    'mode.passages': {
      label: 'Join passages',
      hint: 'Says which segments are joined inside the tile, as on a bridge.',
      icon: Split,
      keys: ['J'],
      ...mode('passages'),
    },
    'mode.sheet': {
      label: 'Mark on the sheet',
      hint: 'Shows all tiles, so that one drag marks many.',
      icon: LayoutGrid,
      keys: ['T'],
      ...mode('sheet'),
    },
    'mode.rules': {
      label: 'Ban and allow pairs',
      hint: 'Shows what may lie beside what.',
      icon: ListChecks,
      keys: ['Q'],
      ...mode('rules'),
      run: rulesView('neighbours').run,
    },

    'sheet.select': { label: 'Select tiles on the sheet', icon: Pointer, ...sheetTool('select') },
    'sheet.segment': {
      label: 'Paint segments',
      hint: EDGE_HINT,
      icon: SegmentIcon,
      ...sheetTool('segment'),
    },
    'sheet.side': { label: 'Paint sides', hint: EDGE_HINT, icon: SideIcon, ...sheetTool('side') },
    'sheet.corner': {
      label: 'Paint corners',
      hint: EDGE_HINT,
      icon: CornerIcon,
      ...sheetTool('corner'),
    },
    'sheet.tile': {
      label: 'Paint all four sides',
      hint: EDGE_HINT,
      icon: AllSidesIcon,
      ...sheetTool('tile'),
    },
    'sheet.stamp': {
      label: 'Paint markings',
      hint: 'Alt copies a tile’s markings, and a drag gives them to others.',
      icon: Stamp,
      ...sheetTool('stamp'),
    },
    'sheet.switch': {
      label: 'Switch tiles on and off',
      hint: 'Changes which tiles this map may use.',
      icon: Eye,
      ...sheetTool('switch'),
    },
    'sheet.fit': { label: 'Fit the sheet', icon: Scan, run: () => marking.sheetView.fit() },

    'rules.neighbours': {
      label: 'Neighbours of this variant',
      icon: Move,
      ...rulesView('neighbours'),
    },
    'rules.matrix': {
      label: 'Matrix of all pairs',
      icon: Grid,
      keys: ['Shift+Q'],
      ...rulesView('matrix'),
    },
    'rules.fit': { label: 'Fit the matrix', icon: Scan, run: () => marking.matrixView.fit() },

    'markings.copy': {
      label: 'Copy markings',
      hint: 'Sockets, passages, symmetry and orientations.',
      icon: ClipboardCopy,
      keys: ['Mod+Shift+C'],
      enabled: () => editor.selection.tile !== undefined,
      run() {
        const tile = editor.selection.tile!;
        copyMarkings(editor, tile);
        editor.notices.show('done', `Copied the markings of “${tile.id}”.`);
      },
    },
    'markings.paste': {
      label: 'Paste markings',
      hint: 'Onto every selected tile.',
      icon: ClipboardPaste,
      keys: ['Mod+Shift+V'],
      enabled: () => marking.copied !== undefined && editor.selection.isListed,
      run: () =>
        editor.edit('Paste markings', (set) =>
          pasteMarkings(set, editor.selection.chosenIds, marking.copied!.markings),
        ),
    },

    'passages.reset': {
      label: 'Reset passages',
      hint: 'Joins all walkable segments again.',
      icon: RotateCcw,
      enabled: () => editor.selection.chosenTiles.some(({ passages }) => passages),
      run: () =>
        editor.edit('Reset passages', (set) => resetPassages(set, editor.selection.chosenIds)),
    },
  };
}
