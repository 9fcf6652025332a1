import Copy from '@lucide/svelte/icons/copy';
import Plus from '@lucide/svelte/icons/plus';
import Trash from '@lucide/svelte/icons/trash';
import type { Tile } from '../../../core/document/model';
import { freeId } from '../../../core/document/names';
import { addTile, deleteTiles, duplicateTile, moveTile } from '../../../core/edits/tiles';
import { counted } from '../../../core/words';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';

export type TileCommandId =
  `tile.${'add' | 'duplicate' | 'rename' | 'weight' | 'tags' | 'symmetry' | 'orientations' | 'delete' | 'selectAll' | 'moveEarlier' | 'moveLater'}`;

export function tileCommands(editor: Editor): Record<TileCommandId, Command> {
  const { workspace } = editor;

  const onTile = (run: (tile: Tile) => void): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => editor.selection.tile !== undefined,
    run: () => run(editor.selection.tile!),
  });

  const moveBy = (places: number): Pick<Command, 'enabled' | 'run'> =>
    onTile((tile) => {
      editor.selection.tiles.select(tile.id);
      editor.edit('Move tile', (set) => moveTile(set, tile.id, set.tiles.indexOf(tile) + places));
    });

  function showProperties(): void {
    if (['rules', 'examples'].includes(workspace.tileMode)) workspace.tileMode = 'sockets';
  }

  const inProperties = (goThere: () => void): Pick<Command, 'enabled' | 'run'> =>
    onTile(() => {
      showProperties();
      goThere();
    });

  function nameTile(): void {
    showProperties();
    workspace.wantedField = 'tile';
  }

  const deletion = (): string => {
    const { length } = editor.selection.chosenTiles;
    return `Delete ${length > 1 ? counted(length, 'tile') : 'tile'}`;
  };

  return {
    'tile.add': {
      label: 'New tile',
      icon: Plus,
      keys: ['N'],
      run() {
        const id = freeId('tile', editor.tileset.tiles);
        editor.document.edit('Add tile', (set) => addTile(set, id, editor.selection.tile?.id));
        editor.selection.selectTile(id);
        nameTile();
      },
    },
    'tile.duplicate': {
      label: 'Duplicate tile',
      icon: Copy,
      keys: ['Mod+D'],
      ...onTile((tile) => {
        const id = freeId(tile.id, editor.tileset.tiles);
        editor.document.edit('Duplicate tile', (set) => duplicateTile(set, tile, id));
        editor.selection.selectTile(id);
        nameTile();
      }),
    },
    'tile.rename': {
      label: 'Rename tile',
      keys: ['F2'],
      ...onTile((tile) => {
        editor.selection.selectTile(tile.id, editor.selection.orientation);
        nameTile();
      }),
    },
    'tile.weight': {
      label: 'Weight…',
      ...inProperties(() => (workspace.wantedField = 'weight')),
    },
    'tile.symmetry': {
      label: 'Symmetry…',
      ...inProperties(() => (workspace.flyouts.symmetry = true)),
    },
    'tile.orientations': {
      label: 'Orientations…',
      ...inProperties(() => (workspace.flyouts.orientations = true)),
    },
    'tile.tags': {
      label: 'Tags…',
      ...onTile((tile) => {
        editor.selection.selectTile(tile.id, editor.selection.orientation);
        showProperties();
        workspace.flyouts.tags = true;
      }),
    },
    'tile.delete': {
      get label() {
        return deletion();
      },
      hint: 'Its presets and rules go with it.',
      icon: Trash,
      enabled: () => editor.selection.isListed,
      run: () => editor.edit(deletion(), (set) => deleteTiles(set, editor.selection.chosenIds)),
    },
    'tile.selectAll': {
      label: 'Select all tiles',
      ...onTile(() => editor.selection.selectTiles(editor.selection.listed.map(({ id }) => id))),
    },
    'tile.moveEarlier': { label: 'Move tile earlier', keys: ['['], repeats: true, ...moveBy(-1) },
    'tile.moveLater': { label: 'Move tile later', keys: [']'], repeats: true, ...moveBy(1) },
  };
}
