import type { SceneFile } from '../../../../protocol/calls';
import type { Command } from '../../../session/commands';
import type { FileManager } from '../../files/file-manager.svelte';
import SceneDialog from './SceneDialog.svelte';

export function sceneCommands(fileManager: FileManager): Record<'file.learnScene', Command> {
  return {
    'file.learnScene': {
      label: 'Learn from a .vox scene…',
      hint: 'Cuts a MagicaVoxel scene into modules, and makes more like it.',
      async run() {
        const file = await fileManager.session.host.openScene();
        if (file) await learnFromScene(fileManager, file);
      },
    },
  };
}

export async function learnFromScene(fileManager: FileManager, file: SceneFile): Promise<void> {
  const { session } = fileManager;
  const open =
    session.cellType.isSolid && session.tileset.tiles.length > 0 ? session.tileset : undefined;
  const answer = await session.dialogs.ask(SceneDialog, {
    name: file.name,
    bytes: new Uint8Array(file.bytes),
    open,
  });
  if (!answer) return;
  const { tileset, example, isNewSet } = answer;
  if (isNewSet) return void (await fileManager.begin(tileset, 'level'));
  if (!session.edit('Add example', () => tileset)) return;
  session.selection.examples.select(example.id);
  session.panes.showTile('examples');
}
