import EyeOff from '@lucide/svelte/icons/eye-off';
import { switchesOf } from '../../../core/document/tiles/tile-filters';
import { addSubset, deleteSubset, switchTiles } from '../../../core/edits/subsets';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';

type SubsetCommandId = `subset.${'switch' | 'add' | 'rename' | 'delete'}`;

export function subsetCommands(session: Session): Record<SubsetCommandId, Command> {
  const { panes } = session;
  const hasSubset = (): boolean => session.selection.map.subset !== undefined;
  const areOff = (): boolean => {
    const { map, chosenIds } = session.selection;
    return chosenIds.length > 0 && !chosenIds.some(switchesOf(session.tileset, map));
  };

  function name(): void {
    panes.wantedField = 'subset';
  }

  return {
    'subset.switch': {
      get label() {
        const { map, hasLayers } = session.selection;
        if (map.zones.some(({ subset }) => subset !== undefined)) return 'Off outside the zones';
        return `Off in this ${hasLayers ? 'layer' : 'map'}`;
      },
      hint: 'A tile that is off stands only where a preset names it.',
      icon: EyeOff,
      keys: ['Shift+T'],
      enabled: () => session.selection.isListed,
      checked: areOff,
      run() {
        const { map, chosenIds } = session.selection;
        const to = areOff() ? 'on' : 'off';
        session.edit(`Switch tiles ${to}`, (set) => switchTiles(set, map, chosenIds, to));
      },
    },
    'subset.add': {
      get label() {
        return session.selection.chosenTiles.length > 1
          ? 'New subset of the selected tiles'
          : 'New subset';
      },
      enabled: () => session.selection.tile !== undefined,
      run() {
        const { map, chosenIds } = session.selection;
        const chosen = new Set(chosenIds);
        const isOn =
          chosen.size > 1 ? (id: string) => chosen.has(id) : switchesOf(session.tileset, map);
        session.edit('Add subset', (set) => addSubset(set, map, isOn));
        name();
      },
    },
    'subset.rename': { label: 'Rename subset', enabled: hasSubset, run: name },
    'subset.delete': {
      label: 'Delete subset',
      enabled: hasSubset,
      run: () =>
        session.edit('Delete subset', (set) => deleteSubset(set, session.selection.map.subset!)),
    },
  };
}
