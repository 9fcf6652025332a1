import Eye from '@lucide/svelte/icons/eye';
import Group from '@lucide/svelte/icons/group';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
import Scan from '@lucide/svelte/icons/scan';
import Stamp from '@lucide/svelte/icons/stamp';
import type { EdgeBrush } from '../../../../core/document/tiles/edge-brush';
import { packSheet } from '../../../../core/edits/tiles/tiles';
import { choiceInMode, modeSwitch } from '../../../session/commands';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { Marking, SheetTool } from '../marking.svelte';
import BrushIcon from './BrushIcon.svelte';

type SheetCommandId = 'mode.sheet' | `sheet.${SheetTool | 'fit' | 'pack'}`;

export function sheetCommands(session: Session, marking: Marking): Record<SheetCommandId, Command> {
  const edgeBrush = (
    shape: EdgeBrush['shape'],
  ): Pick<Command, 'hint' | 'icon' | 'checked' | 'run'> => ({
    hint: 'The right button clears, and Alt picks a socket.',
    icon: (internals, { size }) =>
      BrushIcon(internals, {
        size,
        shape,
        get cellType() {
          return session.cellType;
        },
      }),
    ...sheetTool(shape),
  });

  const sheetTool = (tool: SheetTool): Pick<Command, 'checked' | 'run'> =>
    choiceInMode(session, 'sheet', [marking, 'sheetTool', tool]);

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
      ...edgeBrush('segment'),
    },
    'sheet.side': { label: 'Paint sides', ...edgeBrush('side') },
    'sheet.corner': {
      label: 'Paint corners',
      ...edgeBrush('corner'),
    },
    'sheet.tile': {
      get label() {
        return `Paint all ${session.cellType.sides.length === 4 ? 'four' : 'six'} sides`;
      },
      ...edgeBrush('tile'),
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
