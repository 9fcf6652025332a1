import Eye from '@lucide/svelte/icons/eye';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
import Scan from '@lucide/svelte/icons/scan';
import Stamp from '@lucide/svelte/icons/stamp';
import { modeSwitch } from '../../../session/commands';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { Marking, SheetTool } from '../marking.svelte';
import AllSidesIcon from './icons/AllSidesIcon.svelte';
import CornerIcon from './icons/CornerIcon.svelte';
import SegmentIcon from './icons/SegmentIcon.svelte';
import SideIcon from './icons/SideIcon.svelte';

export type SheetCommandId = 'mode.sheet' | `sheet.${SheetTool | 'fit'}`;

const EDGE_HINT = 'The right button clears, and Alt picks a socket.';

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
  };
}
