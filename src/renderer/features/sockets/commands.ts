import Plug from '@lucide/svelte/icons/plug';
import Plus from '@lucide/svelte/icons/plus';
import type { Socket } from '../../../core/document/model';
import { freeId } from '../../../core/document/names';
import { setSegmentCount } from '../../../core/edits/edges';
import { addSocket, changeSocket, deleteSocket } from '../../../core/edits/sockets';
import { SIDES } from '../../../core/grid/orientation';
import { counted } from '../../../core/words';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';

export type SocketCommandId =
  | 'tool.sockets'
  | `socket.${'add' | 'rename' | 'settings' | 'walkable' | 'delete' | 'followSymmetry' | `segments${SegmentCount}`}`;

export const SEGMENT_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
type SegmentCount = (typeof SEGMENT_COUNTS)[number];

export function toggleWalkable(editor: Editor, { id, walkable }: Socket): void {
  editor.edit('Change what is walkable', (set) => changeSocket(set, id, { walkable: !walkable }));
}

export function removeSocket(editor: Editor, { id }: Socket): void {
  editor.edit('Delete socket', (set) => deleteSocket(set, id));
}

export function socketCommands(editor: Editor): Record<SocketCommandId, Command> {
  const { workspace } = editor;
  const onSocket = (
    run: (editor: Editor, socket: Socket) => void,
  ): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => editor.selection.socket !== undefined,
    run: () => run(editor, editor.selection.socket!),
  });

  function name(): void {
    workspace.collapsed.lists = false;
    workspace.wantedField = 'socket';
  }

  const divide = (count: SegmentCount): Command => ({
    label: `${counted(count, 'segment')} a side`,
    enabled: () => editor.selection.tile !== undefined,
    run() {
      const { id } = editor.selection.tile!;
      editor.edit('Divide edges', (set) => setSegmentCount(set, id, SIDES, count));
      workspace.takeSocketBrush();
    },
  });

  return {
    ...(Object.fromEntries(
      SEGMENT_COUNTS.map((count) => [`socket.segments${count}`, divide(count)]),
    ) as Record<`socket.segments${SegmentCount}`, Command>),
    'tool.sockets': {
      label: 'Mark sockets',
      hint: 'The right button clears a segment, and Alt picks its socket.',
      icon: Plug,
      keys: ['S'],
      checked: () => workspace.tileMode === 'sockets',
      run: () => (workspace.tileMode = 'sockets'),
    },
    'socket.followSymmetry': {
      label: 'Follow symmetry',
      checked: () => workspace.followsSymmetry,
      run: () => (workspace.followsSymmetry = !workspace.followsSymmetry),
    },
    'socket.add': {
      label: 'New socket',
      icon: Plus,
      run() {
        const id = freeId('socket', editor.tileset.sockets);
        editor.document.edit('Add socket', (set) => addSocket(set, id));
        editor.selection.sockets.select(id);
        workspace.takeSocketBrush();
        name();
      },
    },
    'socket.rename': { label: 'Rename socket', ...onSocket(name) },
    'socket.settings': {
      label: 'Socket settings…',
      ...onSocket(() => {
        workspace.collapsed.lists = false;
        workspace.flyouts.socketSettings = true;
      }),
    },
    'socket.walkable': {
      label: 'Socket is walkable',
      checked: () => editor.selection.socket?.walkable ?? false,
      ...onSocket(toggleWalkable),
    },
    'socket.delete': { label: 'Delete socket', ...onSocket(removeSocket) },
  };
}
