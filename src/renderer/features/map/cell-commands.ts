import Copy from '@lucide/svelte/icons/copy';
import Dices from '@lucide/svelte/icons/dices';
import FlipY from '@lucide/svelte/icons/flip-horizontal-2';
import FlipX from '@lucide/svelte/icons/flip-vertical-2';
import Pin from '@lucide/svelte/icons/pin';
import PinOff from '@lucide/svelte/icons/pin-off';
import Plus from '@lucide/svelte/icons/plus';
import X from '@lucide/svelte/icons/x';
import type { Layout } from '../../../core/document/layout';
import type { Area } from '../../../core/document/model';
import { freeId } from '../../../core/document/names';
import { pinned, unmasked, unpinned } from '../../../core/edits/areas';
import { rerolled } from '../../../core/edits/base';
import { stampOf } from '../../../core/edits/stamps';
import { addZone, deleteZone } from '../../../core/edits/zones';
import { InputError } from '../../../core/errors';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';
import { NEW_ZONE } from './brush.svelte';

export type SteerCommandId =
  | `cells.${'all' | 'none' | 'reroll' | 'pin' | 'unpin' | 'copy'}`
  | `stamp.${'flipX' | 'flipY'}`
  | `zone.${'add' | 'delete'}`
  | 'mask.clear';

/** What is done with selected cells, the stamp, zones and the mask. */
export function steerCommands(editor: Editor): Record<SteerCommandId, Command> {
  const hasSelection = (): boolean => editor.steering.selected.length > 0;
  const hasStamp = (): boolean => editor.steering.stamp !== undefined;

  /** Waits for the map to catch up with the document, and gives up if another is shown by then. */
  const withShown = (act: (layout: Layout, area: Area) => void) => async (): Promise<void> => {
    const { selected } = editor.steering;
    const shown = await editor.preview.current();
    if (shown?.map === editor.selection.map && !editor.document.isBusy) act(shown.layout, selected);
  };

  return {
    'cells.all': {
      label: 'Select all cells',
      run() {
        const { width, height } = editor.selection.map;
        editor.steering.select([{ x: 0, y: 0, width, height }]);
        editor.steering.takeTool('select');
      },
    },
    'cells.none': {
      label: 'Select no cells',
      icon: X,
      keys: ['Shift+D'],
      enabled: hasSelection,
      run: () => editor.steering.select(),
    },
    'cells.reroll': {
      label: 'Reroll selection',
      hint: 'Fills the selected cells anew. Presets stay.',
      icon: Dices,
      keys: ['Shift+K'],
      enabled: () => hasSelection() && !editor.selection.map.kept,
      run: withShown((layout, area) =>
        editor.editMap('Reroll selection', (map) => rerolled(map, layout, area)),
      ),
    },
    'cells.pin': {
      label: 'Pin selection',
      hint: 'What the selected cells show becomes presets.',
      icon: Pin,
      keys: ['Shift+P'],
      enabled: hasSelection,
      run: withShown((layout, area) =>
        editor.editMap('Pin selection', (map) => pinned(map, layout, area)),
      ),
    },
    'cells.unpin': {
      label: 'Unpin selection',
      hint: 'Removes the presets from the selected cells.',
      icon: PinOff,
      keys: ['Shift+N'],
      enabled: hasSelection,
      run: () =>
        editor.editMap('Unpin selection', (map) => unpinned(map, editor.steering.selected)),
    },
    'cells.copy': {
      label: 'Copy as stamp',
      hint: 'To place this piece again, on any map of the file.',
      icon: Copy,
      keys: ['Shift+C'],
      enabled: hasSelection,
      run: withShown((layout, area) => {
        const stamp = stampOf(layout, area);
        if (!stamp)
          throw new InputError('The selected cells are empty, so there is nothing to copy.');
        editor.steering.holdStamp(stamp);
        editor.steering.select();
        editor.steering.takeTool('stamp');
      }),
    },
    'stamp.flipX': {
      label: 'Flip the stamp left to right',
      icon: FlipX,
      keys: ['Shift+X'],
      enabled: hasStamp,
      run: () => editor.steering.turnStamp(4),
    },
    'stamp.flipY': {
      label: 'Flip the stamp top to bottom',
      icon: FlipY,
      enabled: hasStamp,
      run: () => editor.steering.turnStamp(6),
    },
    'zone.add': {
      label: 'New zone',
      icon: Plus,
      run() {
        const id = freeId(NEW_ZONE, editor.selection.map.zones);
        editor.editMap('Add zone', (map) => addZone(map, id));
        editor.steering.chooseZone(id);
        editor.steering.takeTool('zone');
      },
    },
    'zone.delete': {
      label: 'Delete zone',
      enabled: () => editor.steering.zone !== undefined,
      run: () => editor.editMap('Delete zone', (map) => deleteZone(map, editor.steering.zone!.id)),
    },
    'mask.clear': {
      label: 'Clear the mask',
      enabled: () => editor.selection.map.mask.length > 0,
      run: () => editor.editMap('Clear the mask', (map) => unmasked(map, map.mask)),
    },
  };
}
