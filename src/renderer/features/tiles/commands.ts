import Copy from '@lucide/svelte/icons/copy';
import Plus from '@lucide/svelte/icons/plus';
import Trash from '@lucide/svelte/icons/trash';
import type { Tile } from '../../../core/document/model';
import { isBig } from '../../../core/document/tiles/footprint';
import { addTile, deleteTiles, duplicateTile, reshapeTiles } from '../../../core/edits/tiles/tiles';
import { withBlankModel } from '../../../core/edits/tiles/voxels';
import { freeId } from '../../../core/edits/update';
import { counted } from '../../../core/words';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import { joinIntoBigTile, splitBigTile } from '../sockets/sheet/big-tiles';

type TileCommandId =
  `tile.${'add' | 'duplicate' | 'rename' | 'weight' | 'tags' | 'details' | 'join' | 'split' | 'symmetry' | 'orientations' | 'delete' | 'selectAll'}`;

export function tileCommands(session: Session): Record<TileCommandId, Command> {
  const { panes } = session;

  const onTile = (run: (tile: Tile) => void): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => session.selection.tile !== undefined,
    run: () => run(session.selection.tile!),
  });

  function showProperties(): void {
    panes.showTile(['rules', 'examples'].includes(panes.tileMode) ? 'sockets' : panes.tileMode);
  }

  const inProperties = (goThere: () => void): Pick<Command, 'enabled' | 'run'> =>
    onTile(() => {
      showProperties();
      goThere();
    });

  function nameTile(): void {
    showProperties();
    panes.wantedField = 'tile';
  }

  const deletion = (): string => {
    const { length } = session.selection.chosenTiles;
    return `Delete ${length > 1 ? counted(length, 'tile') : 'tile'}`;
  };

  return {
    'tile.add': {
      label: 'New tile',
      icon: Plus,
      keys: ['N'],
      run() {
        const id = freeId('tile', session.tileset.tiles);
        session.document.edit('Add tile', (set) => {
          const plain = addTile(set, id, session.selection.tile?.id);
          const added = session.cellType.isSolid ? withBlankModel(plain, id) : plain;
          // The quads of a mesh face every way, so a tile that cannot turn would not fit.
          const turns = session.selection.map.mesh && session.projection.canTake('rotate');
          return turns ? reshapeTiles(added, [id], { orientations: 'rotate' }) : added;
        });
        session.selection.selectTile(id);
        nameTile();
      },
    },
    'tile.duplicate': {
      label: 'Duplicate tile',
      icon: Copy,
      keys: ['Mod+D'],
      ...onTile((tile) => {
        const id = freeId(tile.id, session.tileset.tiles);
        session.document.edit('Duplicate tile', (set) => duplicateTile(set, tile, id));
        session.selection.selectTile(id);
        nameTile();
      }),
    },
    'tile.rename': {
      label: 'Rename tile',
      keys: ['F2'],
      yieldsToText: true,
      ...onTile((tile) => {
        session.selection.selectTile(tile.id, session.selection.orientation);
        nameTile();
      }),
    },
    'tile.weight': {
      label: 'Weight…',
      ...inProperties(() => (panes.wantedField = 'weight')),
    },
    'tile.symmetry': {
      label: 'Symmetry…',
      ...inProperties(() => (panes.flyouts.symmetry = true)),
    },
    'tile.orientations': {
      label: 'Orientations…',
      ...inProperties(() => (panes.flyouts.orientations = true)),
    },
    'tile.details': {
      label: 'Size, blocking and properties…',
      ...onTile((tile) => {
        session.selection.selectTile(tile.id, session.selection.orientation);
        showProperties();
        panes.flyouts.tileDetails = true;
      }),
    },
    'tile.join': {
      label: 'Join into a big tile',
      hint: 'The selected tiles, as they lie on the sheet.',
      enabled: () => session.selection.chosenTiles.length > 1,
      run: () => joinIntoBigTile(session, session.selection.chosenIds),
    },
    'tile.split': {
      label: 'Split into cells',
      ...onTile((tile) => splitBigTile(session, tile)),
      enabled: () => isBig(session.selection.tile ?? {}),
    },
    'tile.tags': {
      label: 'Tags…',
      ...onTile((tile) => {
        session.selection.selectTile(tile.id, session.selection.orientation);
        showProperties();
        panes.flyouts.tags = true;
      }),
    },
    'tile.delete': {
      get label() {
        return deletion();
      },
      hint: 'Its presets and rules go with it.',
      icon: Trash,
      enabled: () => session.selection.isListed,
      run: () => session.edit(deletion(), (set) => deleteTiles(set, session.selection.chosenIds)),
    },
    'tile.selectAll': {
      label: 'Select all tiles',
      ...onTile(() => session.selection.selectTiles(session.selection.listed.map(({ id }) => id))),
    },
  };
}
