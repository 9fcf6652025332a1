import Dices from '@lucide/svelte/icons/dices';
import History from '@lucide/svelte/icons/history';
import Snowflake from '@lucide/svelte/icons/snowflake';
import { afresh } from '../../../core/document/choose-map';
import { newMap } from '../../../core/document/defaults';
import type { MapSpec } from '../../../core/document/model';
import { freeId } from '../../../core/document/names';
import { kept, released } from '../../../core/edits/base';
import { withCount } from '../../../core/edits/counts';
import { addMap, deleteMap } from '../../../core/edits/maps';
import { termsOf } from '../../../core/rules/terms';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';

export type MapCommandId =
  `map.${'add' | 'duplicate' | 'rename' | 'delete' | 'resize' | 'seed' | 'reroll' | 'afresh' | 'local' | 'keep' | 'clearPresets' | 'settings' | 'addCount'}`;

/** Rerolled seeds stay short enough to read out and type. */
const SEED_RANGE = 100_000;

export function mapCommands(editor: Editor): Record<MapCommandId, Command> {
  const { workspace } = editor;

  function add(label: string, model: MapSpec): void {
    const map = { ...model, id: freeId(model.id, editor.tileset.maps) };
    editor.document.edit(label, (set) => addMap(set, map, editor.selection.map.id));
    editor.selection.maps.select(map.id);
  }

  async function toggleKept(): Promise<void> {
    if (editor.selection.map.kept) {
      return editor.editMap('Release map', released);
    }
    const shown = await editor.preview.current();
    if (shown?.map !== editor.selection.map) return;
    editor.editMap('Keep map', (map) => kept(map, shown.layout));
  }

  return {
    'map.add': { label: 'New map', run: () => add('Add map', newMap()) },
    'map.duplicate': {
      label: 'Duplicate map',
      run: () => add('Duplicate map', editor.selection.wholeMap),
    },
    'map.rename': { label: 'Rename map', run: () => (workspace.wantedField = 'map') },
    'map.delete': {
      label: 'Delete map',
      enabled: () => editor.tileset.maps.length > 1,
      run: () => editor.edit('Delete map', (set) => deleteMap(set, editor.selection.map.id)),
    },
    'map.resize': { label: 'Map size…', run: () => (workspace.wantedField = 'size') },
    'map.seed': {
      label: 'Seed…',
      enabled: () => !editor.selection.map.kept,
      run: () => (workspace.wantedField = 'seed'),
    },
    'map.reroll': {
      label: 'Reroll',
      icon: Dices,
      keys: ['R'],
      enabled: () => !editor.selection.map.kept,
      run() {
        const leap = 1 + Math.floor(Math.random() * (SEED_RANGE - 1));
        editor.editMap('Reroll', (map) => ({
          ...map,
          seed: ((Math.abs(map.seed) % SEED_RANGE) + leap) % SEED_RANGE,
        }));
      },
    },
    'map.afresh': {
      label: 'Regenerate from the seed',
      hint: 'This map has been edited in place. Presets stay, and the rest is made anew.',
      icon: History,
      enabled: () => editor.selection.map.base !== undefined,
      run: () => editor.editMap('Regenerate', afresh),
    },
    'map.local': {
      label: 'Edit locally',
      checked: () => workspace.editsLocally,
      run: () => (workspace.editsLocally = !workspace.editsLocally),
    },
    'map.keep': {
      label: 'Keep this map',
      hint: 'It stops regenerating, and is saved with the file.',
      icon: Snowflake,
      keys: ['K'],
      enabled: () => editor.tileset.tiles.length > 0 || editor.selection.map.kept !== undefined,
      checked: () => editor.selection.map.kept !== undefined,
      run: toggleKept,
    },
    'map.settings': { label: 'Map settings…', run: () => (workspace.flyouts.mapSettings = true) },
    'map.addCount': {
      get label() {
        return `Limit how many of a ${termsOf(editor.source).tile}`;
      },
      enabled: () => editor.selection.tile !== undefined,
      run() {
        const tile = editor.selection.tile!.id;
        editor.editMap('Add count', (map) => withCount(map, { tile, min: 1 }));
        workspace.flyouts.mapSettings = true;
      },
    },
    'map.clearPresets': {
      label: 'Clear all presets',
      enabled: () => editor.selection.map.presets.length > 0,
      run: () => editor.editMap('Clear presets', (map) => ({ ...map, presets: [] })),
    },
  };
}
