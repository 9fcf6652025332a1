import Shapes from '@lucide/svelte/icons/shapes';
import type { AddedTemplate } from '../../../core/templates/cubes/add-cube-template';
import { plainTiles } from '../../../core/templates/terrain';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import CubeTemplateDialog from './CubeTemplateDialog.svelte';
import TemplateDialog from './TemplateDialog.svelte';

export function templateCommands(session: Session): Record<'tile.template', Command> {
  return {
    'tile.template': {
      get label(): string {
        return `Add ${session.cellType.isSolid ? 'modules' : 'terrain'} from a template…`;
      },
      get hint(): string {
        return session.cellType.isSolid
          ? 'Makes marked voxel modules for houses or terrain.'
          : 'Makes marked tiles where two terrains meet.';
      },
      icon: Shapes,
      run: () => (session.cellType.isSolid ? addModules(session) : addTerrain(session)),
    },
  };
}

async function addModules(session: Session): Promise<void> {
  const { tileset, selection } = session;
  const added = await session.dialogs.ask(CubeTemplateDialog, { tileset, layer: selection.map });
  if (added) takeModules(session, added);
}

/** Shows the template's first map, and a straight wall. */
function takeModules(session: Session, { tileset, tiles, map }: AddedTemplate): void {
  if (!session.edit('Add modules', () => tileset)) return;
  session.selection.maps.select(map.id);
  session.selection.selectTile(tiles.find(({ corners }) => corners === '1100 1100')!.id);
}

async function addTerrain(session: Session): Promise<void> {
  const { tileset } = session;
  const filled = await session.dialogs.ask(TemplateDialog, {
    tileset,
    layer: session.selection.map,
  });
  if (!filled) return;
  if (!session.edit('Add terrain', () => filled)) return;
  const { tiles } = session.tileset;
  const added = { ...session.tileset, tiles: tiles.slice(tileset.tiles.length) };
  session.selection.selectTile((plainTiles(added).at(-1) ?? tiles.at(-1)!).id);
}
