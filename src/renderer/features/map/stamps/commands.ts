import Copy from '@lucide/svelte/icons/copy';
import FlipY from '@lucide/svelte/icons/flip-horizontal-2';
import FlipX from '@lucide/svelte/icons/flip-vertical-2';
import Save from '@lucide/svelte/icons/save';
import { withWholeTiles } from '../../../../core/edits/maps/big-presets';
import { stampOf } from '../../../../core/edits/maps/stamps';
import { InputError } from '../../../../core/errors';
import type { CellType, Orientation } from '../../../../core/grid/cell-type';
import { nearestTo } from '../../../../core/grid/polygon-geometry';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { MapEditor } from '../map-editor.svelte';
import type { StampBrush } from '../stamp-brush.svelte';

type StampCommandId =
  'cells.copy' | `stamp.${'flipX' | 'flipY' | 'save' | 'list' | 'next' | 'rename' | 'delete'}`;

export function stampCommands(
  session: Session,
  mapEditor: MapEditor,
): Record<StampCommandId, Command> {
  const { panes } = session;
  const stamps = (): StampBrush => mapEditor.brush.stamps;
  const hasSelection = (): boolean => mapEditor.brush.selected.length > 0;
  const savesSelection = (): boolean => mapEditor.tool !== 'stamp' && hasSelection();
  const hasStamp = (): boolean => stamps().turned !== undefined;
  const holdsSaved = (): boolean => stamps().saved !== undefined;
  const hasSaved = (): boolean => !!session.tileset.stamps?.length;

  /** Waits for the map to catch up with the document, and gives up if another is shown by then. */
  async function copySelection(): Promise<boolean> {
    const { selected } = mapEditor.brush;
    const shown = await session.preview.current();
    if (!shown || session.document.isBusy) return false;
    const { layout } = shown;
    const stamp = stampOf(layout, withWholeTiles(session.rules.variants, layout, selected));
    if (!stamp) throw new InputError('The selected cells are empty, so there is nothing to copy.');
    stamps().holdCopy(stamp);
    mapEditor.brush.select();
    mapEditor.takeTool('stamp');
    return true;
  }

  function showList(): void {
    mapEditor.takeTool('stamp');
    panes.flyouts.stamps = true;
  }

  function rename(): void {
    showList();
    panes.wantedField = 'stamp';
  }

  return {
    'cells.copy': {
      label: 'Copy as stamp',
      hint: 'To place this piece again, on any map of the file.',
      icon: Copy,
      keys: ['Shift+C'],
      levelKeys: ['Mod+C'],
      yieldsToText: true,
      needs: 'stamps',
      enabled: hasSelection,
      run: copySelection,
    },
    'stamp.save': {
      label: 'Save as stamp',
      hint: 'Keeps the selected cells, or the copied stamp, in the file under a name.',
      icon: Save,
      needs: 'stamps',
      enabled: () => savesSelection() || (hasStamp() && !holdsSaved()),
      async run() {
        if (savesSelection() && !(await copySelection())) return;
        if (stamps().save()) rename();
      },
    },
    'stamp.list': { label: 'Saved stamps…', needs: 'stamps', enabled: hasSaved, run: showList },
    'stamp.next': {
      label: 'Next saved stamp',
      needs: 'stamps',
      enabled: hasSaved,
      run() {
        const [all, { saved }] = [session.tileset.stamps!, stamps()];
        stamps().holdSaved(all[(all.findIndex((it) => it === saved) + 1) % all.length].id);
        mapEditor.takeTool('stamp');
      },
    },
    'stamp.rename': { label: 'Rename stamp', needs: 'stamps', enabled: holdsSaved, run: rename },
    'stamp.delete': {
      get label() {
        const { saved } = stamps();
        return saved ? `Delete stamp “${saved.id}”` : 'Delete stamp';
      },
      needs: 'stamps',
      enabled: holdsSaved,
      run: () => stamps().delete(stamps().saved!.id),
    },
    'stamp.flipX': {
      label: 'Flip the stamp left to right',
      icon: FlipX,
      needs: 'stamps',
      keys: ['Shift+X'],
      enabled: hasStamp,
      run: () => stamps().turnBy(mirrorOf(session.cellType, 'x')),
    },
    'stamp.flipY': {
      label: 'Flip the stamp top to bottom',
      icon: FlipY,
      needs: 'stamps',
      enabled: hasStamp,
      run: () => stamps().turnBy(mirrorOf(session.cellType, 'y')),
    },
  };
}

/** The orientation that reverses one axis of the picture, which on a diamond is no axis of the ground. */
function mirrorOf(cellType: CellType, axis: 'x' | 'y'): Orientation {
  const probe = { x: 0.6, y: 0.7 };
  const wanted = { ...probe, [axis]: 1 - probe[axis] };
  return nearestTo(wanted, cellType.orientations, (it) => cellType.orientPoint(probe, it));
}
