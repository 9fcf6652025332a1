import type { Command } from '../../../session/commands';
import type { FileManager } from '../../files/file-manager.svelte';
import SceneDialog from './SceneDialog.svelte';

export function sceneCommands(fileManager: FileManager): Record<'file.learnScene', Command> {
  return {
    'file.learnScene': {
      label: 'Learn from a .vox scene…',
      hint: 'Cuts a MagicaVoxel scene into modules, and makes more like it.',
      run: () => learnFromScene(fileManager),
    },
  };
}

async function learnFromScene(fileManager: FileManager): Promise<void> {
  const { session } = fileManager;
  const file = await session.host.openScene();
  if (!file) return;
  const open =
    session.cellType.isSolid && session.tileset.tiles.length > 0 ? session.tileset : undefined;
  const answer = await session.dialogs.ask(SceneDialog, {
    name: file.name,
    bytes: new Uint8Array(file.bytes),
    open,
  });
  if (!answer) return;
  const { tileset, example, isNewSet } = answer;
  if (isNewSet) return fileManager.replaceWith({ tileset, warnings: [] }, true);
  if (!session.edit('Add example', () => tileset)) return;
  session.selection.examples.select(example.id);
  session.panes.tileMode = 'examples';
}
