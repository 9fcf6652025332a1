import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
import Plug from '@lucide/svelte/icons/plug';
import Plus from '@lucide/svelte/icons/plus';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import Split from '@lucide/svelte/icons/split';
import type { Socket } from '../../../core/document/model';
import { setSegmentCount } from '../../../core/edits/tiles/edges';
import { setPatchCount } from '../../../core/edits/tiles/faces';
import { pasteMarkings } from '../../../core/edits/tiles/markings';
import { resetPassages } from '../../../core/edits/tiles/passages';
import { addSocket, changeSocket, deleteSocket } from '../../../core/edits/tiles/sockets';
import { freeId } from '../../../core/edits/update';
import type { Side } from '../../../core/grid/cell-type';
import { counted } from '../../../core/words';
import { modeSwitch, toggle } from '../../session/commands';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { Marking } from './marking.svelte';

type SocketCommandId =
  | 'tool.sockets'
  | 'mode.passages'
  | 'passages.reset'
  | `markings.${'copy' | 'paste'}`
  | `socket.${'add' | 'rename' | 'settings' | 'walkable' | 'delete' | 'followSymmetry' | `segments${SegmentCount}`}`;

export const SEGMENT_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
type SegmentCount = (typeof SEGMENT_COUNTS)[number];

export function toggleWalkable(session: Session, { id, walkable }: Socket): void {
  session.edit('Change what is walkable', (set) => changeSocket(set, id, { walkable: !walkable }));
}

/** Into `count` segments for each cell, or a module's faces into that many patches each way. */
export function divideSides(
  session: Session,
  id: string,
  sides: readonly Side[],
  count: number,
): void {
  const [label, divide] = session.cellType.isSolid
    ? ['Divide faces', setPatchCount]
    : ['Divide edges', setSegmentCount];
  session.edit(label, (set) => divide(set, id, sides, count));
}

export function removeSocket(session: Session, { id }: Socket): void {
  session.edit('Delete socket', (set) => deleteSocket(set, id));
}

export function socketCommands(
  session: Session,
  marking: Marking,
): Record<SocketCommandId, Command> {
  const { panes } = session;
  const onSocket = (
    run: (session: Session, socket: Socket) => void,
  ): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => session.selection.socket !== undefined,
    run: () => run(session, session.selection.socket!),
  });

  function name(): void {
    panes.wantedField = 'socket';
  }

  const divide = (count: SegmentCount): Command => ({
    get label() {
      if (!session.cellType.isSolid) return `${counted(count, 'segment')} a side`;
      return count === 1 ? '1 patch a face' : `${count}×${count} patches a face`;
    },
    enabled: () => session.selection.tile !== undefined,
    run() {
      divideSides(session, session.selection.tile!.id, session.cellType.sides, count);
      marking.takeSocketBrush();
    },
  });

  return {
    ...(Object.fromEntries(
      SEGMENT_COUNTS.map((count) => [`socket.segments${count}`, divide(count)]),
    ) as Record<`socket.segments${SegmentCount}`, Command>),
    'tool.sockets': {
      label: 'Mark sockets',
      get hint() {
        return session.cellType.isSolid
          ? 'Shift fills a face, a right click clears a patch, and Alt picks its socket.'
          : 'The right button clears a segment, and Alt picks its socket.';
      },
      icon: Plug,
      keys: ['S'],
      ...modeSwitch(session, 'sockets'),
    },
    'socket.followSymmetry': { label: 'Follow symmetry', ...toggle(marking, 'followsSymmetry') },
    'socket.add': {
      label: 'New socket',
      icon: Plus,
      run() {
        const id = freeId('socket', session.tileset.sockets);
        session.document.edit('Add socket', (set) => addSocket(set, id));
        session.selection.sockets.select(id);
        marking.takeSocketBrush();
        name();
      },
    },
    'socket.rename': { label: 'Rename socket', ...onSocket(name) },
    'socket.settings': {
      label: 'Socket settings…',
      ...onSocket(() => (panes.flyouts.socketSettings = true)),
    },
    'socket.walkable': {
      label: 'Socket is walkable',
      checked: () => session.selection.socket?.walkable ?? false,
      ...onSocket(toggleWalkable),
    },
    'socket.delete': { label: 'Delete socket', ...onSocket(removeSocket) },
    'mode.passages': {
      label: 'Join passages',
      hint: 'Says which segments are joined inside the tile, as on a bridge.',
      icon: Split,
      keys: ['J'],
      ...modeSwitch(session, 'passages'),
    },
    'markings.copy': {
      label: 'Copy markings',
      hint: 'Sockets, passages, symmetry and orientations.',
      icon: ClipboardCopy,
      keys: ['Mod+Shift+C'],
      enabled: () => session.selection.tile !== undefined,
      run() {
        const tile = session.selection.tile!;
        marking.copy(tile);
        session.notices.show('done', `Copied the markings of “${tile.id}”.`);
      },
    },
    'markings.paste': {
      label: 'Paste markings',
      hint: 'Onto every selected tile.',
      icon: ClipboardPaste,
      keys: ['Mod+Shift+V'],
      enabled: () => marking.copied !== undefined && session.selection.isListed,
      run: () =>
        session.edit('Paste markings', (set) =>
          pasteMarkings(set, session.selection.chosenIds, marking.copied!.markings),
        ),
    },

    'passages.reset': {
      label: 'Reset passages',
      hint: 'Joins all walkable segments again.',
      icon: RotateCcw,
      enabled: () => session.selection.chosenTiles.some(({ passages }) => passages),
      run: () =>
        session.edit('Reset passages', (set) => resetPassages(set, session.selection.chosenIds)),
    },
  };
}
