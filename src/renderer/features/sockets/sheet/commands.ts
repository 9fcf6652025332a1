import Eye from '@lucide/svelte/icons/eye';
import Group from '@lucide/svelte/icons/group';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
import Scan from '@lucide/svelte/icons/scan';
import Stamp from '@lucide/svelte/icons/stamp';
import { packSheet } from '../../../../core/edits/tiles';
import { modeSwitch } from '../../../session/commands';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { Marking, SheetTool } from '../marking.svelte';
import BrushIcon from './BrushIcon.svelte';

type SheetCommandId = 'mode.sheet' | `sheet.${SheetTool | 'fit' | 'pack'}`;

/** `painted` is the SVG path of the part of a tile that the brush covers. */
function edgeBrush(painted: string): Pick<Command, 'hint' | 'icon'> {
  return {
    hint: 'The right button clears, and Alt picks a socket.',
    icon: (internals, { size }) => BrushIcon(internals, { size, painted }),
  };
}

export function sheetCommands(session: Session, marking: Marking): Record<SheetCommandId, Command> {
  const { panes } = session;

  const sheetTool = (tool: SheetTool): Pick<Command, 'checked' | 'run'> => ({
    checked: () => panes.tileMode === 'sheet' && marking.sheetTool === tool,
    run() {
      panes.tileMode = 'sheet';
      marking.sheetTool = tool;
    },
  });

  return {
    'mode.sheet': {
      label: 'Mark on the sheet',
      hint: 'Shows all tiles, so that one drag marks many.',
      icon: LayoutGrid,
      keys: ['T'],
      ...modeSwitch(session, 'sheet'),
    },

    'sheet.select': { label: 'Select tiles on the sheet', icon: Pointer, ...sheetTool('select') },
    'sheet.segment': {
      label: 'Paint segments',
      ...edgeBrush('M5 1h6v4H5z'),
      ...sheetTool('segment'),
    },
    'sheet.side': { label: 'Paint sides', ...edgeBrush('M1 1h14v4H1z'), ...sheetTool('side') },
    'sheet.corner': {
      label: 'Paint corners',
      ...edgeBrush('M1 1h8v4H5v4H1z'),
      ...sheetTool('corner'),
    },
    'sheet.tile': {
      get label() {
        return `Paint all ${session.cellType.sides.length === 4 ? 'four' : 'six'} sides`;
      },
      ...edgeBrush('M1 1h14v14H1zM5 5h6v6H5z'),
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
    'sheet.join': {
      label: 'Make big tiles',
      hint: 'Drag a rectangle to make it one tile. The right button splits one.',
      icon: Group,
      ...sheetTool('join'),
    },
    'sheet.pack': {
      label: 'Close gaps on the sheet',
      hint: 'Shows the tiles in the order of the list, and not where they were imported.',
      enabled: () => session.tileset.tiles.some(({ sheetCell }) => sheetCell),
      run: () => session.edit('Close gaps', packSheet),
    },
    'sheet.fit': { label: 'Fit the sheet', icon: Scan, run: () => marking.sheetView.fit() },
  };
}
