import type { Grouping } from '../../../core/document/tiles/groupings';
import { moveTile } from '../../../core/edits/tiles/tiles';
import type { Command } from '../../session/commands';
import type { PerDocument, Session } from '../../session/session.svelte';
import type { TileListView } from './tile-list.svelte';

type ListCommandId =
  `tile.${'dense' | 'group' | 'fold' | 'foldAll' | 'moveEarlier' | 'moveLater' | `groupBy.${Grouping}`}`;

export function tileListCommands(
  session: Session,
  view: PerDocument<TileListView>,
): Record<ListCommandId, Command> {
  const hasTile = (): boolean => session.selection.tile !== undefined;
  const currentGroup = (): string => view().groupOf(session.selection.tile!);
  const isAnyFolded = (): boolean => view().allGroups.some(({ name }) => view().folded.has(name));

  const groupBy = (grouping: Grouping, label: string): Command => ({
    label,
    checked: () => view().grouping === grouping,
    run: () => (view().grouping = grouping),
  });

  /** Past the next tile of its group, wherever that lies in the file. */
  const moveBy = (places: number): Pick<Command, 'enabled' | 'repeats' | 'run'> => ({
    enabled: hasTile,
    repeats: true,
    run() {
      const { id } = session.selection.tile!;
      const { tiles } = view().allGroups.find(({ name }) => name === currentGroup())!;
      const passed = tiles[tiles.findIndex((it) => it.id === id) + places];
      if (!passed) return;
      const place = session.tileset.tiles.findIndex((it) => it.id === passed.id);
      session.selection.tiles.select(id);
      session.edit('Move tile', (set) => moveTile(set, id, place));
    },
  });

  return {
    'tile.dense': {
      label: 'Dense tile list',
      hint: 'Small pictures, without names.',
      checked: () => view().isDense,
      run: () => (view().isDense = !view().isDense),
    },
    'tile.groupBy.layer': groupBy('layer', 'Group by layer'),
    'tile.groupBy.sheet': groupBy('sheet', 'Group by source sheet'),
    'tile.groupBy.terrain': groupBy('terrain', 'Group by sockets'),
    'tile.groupBy.tag': groupBy('tag', 'Group by first tag'),
    'tile.groupBy.name': groupBy('name', 'Group by name'),
    'tile.groupBy.none': groupBy('none', 'Only your own groups'),
    'tile.group': {
      label: 'Move to a group…',
      hint: 'Groups only sort the list. They do not change the map.',
      keys: ['Mod+G'],
      enabled: hasTile,
      run: () => (session.panes.wantedField = 'group'),
    },
    'tile.fold': {
      label: 'Fold this group',
      enabled: () => hasTile() && view().hasHeadings,
      checked: () => hasTile() && view().isFolded(currentGroup()),
      run: () => view().toggleFold(currentGroup()),
    },
    'tile.foldAll': {
      get label() {
        return isAnyFolded() ? 'Unfold all groups' : 'Fold all groups';
      },
      enabled: () => view().hasHeadings,
      run() {
        const { allGroups, folded } = view();
        if (isAnyFolded()) folded.clear();
        else for (const { name } of allGroups) folded.add(name);
      },
    },
    'tile.moveEarlier': { label: 'Move tile earlier', keys: ['['], ...moveBy(-1) },
    'tile.moveLater': { label: 'Move tile later', keys: [']'], ...moveBy(1) },
  };
}
