import Dices from '@lucide/svelte/icons/dices';
import Pin from '@lucide/svelte/icons/pin';
import PinOff from '@lucide/svelte/icons/pin-off';
import Plus from '@lucide/svelte/icons/plus';
import ShieldOff from '@lucide/svelte/icons/shield-off';
import X from '@lucide/svelte/icons/x';
import { areaPredicate } from '../../../core/document/areas';
import type { Layout } from '../../../core/document/maps/layout';
import type { Area } from '../../../core/document/model';
import { pinned, unmasked, unpinned, withExemption } from '../../../core/edits/maps/areas';
import { rerolled } from '../../../core/edits/maps/base';
import { withoutBigPresets } from '../../../core/edits/maps/big-presets';
import { addZone, deleteZone } from '../../../core/edits/maps/zones';
import { freeId } from '../../../core/edits/update';
import { InputError } from '../../../core/errors';
import { tileModelOf } from '../../../core/rules/tile-model';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import { NEW_ZONE } from './brush.svelte';
import type { MapEditor } from './map-editor.svelte';

type CellCommandId =
  | `cells.${'all' | 'none' | 'reroll' | 'pin' | 'unpin' | 'exempt'}`
  | `zone.${'add' | 'delete'}`
  | 'mask.clear';

/** What is done with selected cells, zones and the mask. */
export function cellCommands(
  session: Session,
  mapEditor: MapEditor,
): Record<CellCommandId, Command> {
  const hasSelection = (): boolean => mapEditor.brush.selected.length > 0;
  const isUnlocked = (): boolean => !session.selection.map.locked;
  const canEdit = (): boolean => hasSelection() && isUnlocked();

  const isExempt = (): boolean => {
    const chosen = hasSelection()
      ? session.selection.map.presets.filter(areaPredicate(mapEditor.brush.selected))
      : [];
    return chosen.length > 0 && chosen.every(({ exempt }) => exempt);
  };

  /** Waits for the map to catch up with the document, and gives up if another is shown by then. */
  const withShown = (act: (layout: Layout, area: Area) => void) => async (): Promise<void> => {
    const { selected } = mapEditor.brush;
    const shown = await session.preview.current();
    if (shown && !session.document.isBusy) act(shown.layout, selected);
  };

  return {
    'cells.all': {
      label: 'Select all cells',
      levelKeys: ['Mod+A'],
      yieldsToText: true,
      run() {
        const { width, height } = session.selection.map;
        mapEditor.brush.select([{ x: 0, y: 0, width, height }]);
        mapEditor.takeTool('select');
      },
    },
    'cells.none': {
      label: 'Select no cells',
      icon: X,
      keys: ['Shift+D'],
      levelKeys: ['Mod+Shift+A'],
      enabled: hasSelection,
      run: () => mapEditor.brush.select(),
    },
    'cells.reroll': {
      label: 'Reroll selection',
      hint: 'Fills the selected cells anew. Presets stay.',
      icon: Dices,
      keys: ['Shift+K'],
      enabled: () => canEdit() && !session.selection.map.kept,
      run: withShown((layout, area) =>
        session.editMap('Reroll selection', (map) => rerolled(map, layout, area)),
      ),
    },
    'cells.pin': {
      label: 'Pin selection',
      hint: 'What the selected cells show becomes presets.',
      icon: Pin,
      keys: ['Shift+P'],
      enabled: canEdit,
      run: withShown((layout, area) =>
        session.editMap('Pin selection', (map) => pinned(map, layout, area)),
      ),
    },
    'cells.unpin': {
      label: 'Unpin selection',
      hint: 'Removes the presets from the selected cells.',
      icon: PinOff,
      keys: ['Shift+N'],
      enabled: canEdit,
      run: () =>
        session.editMap('Unpin selection', (map) => {
          const { selected } = mapEditor.brush;
          return unpinned(withoutBigPresets(session.rules.variants, map, selected), selected);
        }),
    },
    'cells.exempt': {
      label: 'Exempt from the rules',
      hint: 'The selected presets may lie beside each other, whatever their sockets.',
      icon: ShieldOff,
      enabled: () => canEdit() && tileModelOf(session.rules, session.selection.map).matchesSockets,
      checked: isExempt,
      run() {
        const [{ selected }, was] = [mapEditor.brush, isExempt()];
        if (!session.selection.map.presets.some(areaPredicate(selected)))
          throw new InputError('Only presets can be exempt, and the selected cells have none.');
        session.editMap(was ? 'End exemption' : 'Exempt presets', (map) =>
          withExemption(map, selected, !was),
        );
      },
    },
    'zone.add': {
      label: 'New zone',
      icon: Plus,
      run() {
        const id = freeId(NEW_ZONE, session.selection.map.zones);
        session.editMap('Add zone', (map) => addZone(map, id));
        mapEditor.brush.chooseZone(id);
        mapEditor.takeTool('zone');
      },
    },
    'zone.delete': {
      label: 'Delete zone',
      enabled: () => mapEditor.brush.zone !== undefined,
      run: () => session.editMap('Delete zone', (map) => deleteZone(map, mapEditor.brush.zone!.id)),
    },
    'mask.clear': {
      label: 'Clear the mask',
      enabled: () => isUnlocked() && session.selection.map.mask.length > 0,
      run: () => session.editMap('Clear the mask', (map) => unmasked(map, map.mask)),
    },
  };
}
