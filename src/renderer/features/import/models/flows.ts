/** The steps of bringing models in. Nothing changes until the dialog is confirmed. */
import type { ImportedModules } from '../../../../core/formats/modules/add-modules';
import { counted } from '../../../../core/words';
import type { FileManager } from '../../files/file-manager.svelte';
import { inferSockets } from '../sheets/flows';
import ModelsDialog from './ModelsDialog.svelte';

export async function takeModels(fileManager: FileManager, read: ImportedModules): Promise<void> {
  const { session } = fileManager;
  const { document, tileset: open } = session;
  const answer = await session.dialogs.ask(ModelsDialog, { read, open });
  if (!answer) return;
  const { tileset, isNewSet, count } = answer;
  if (isNewSet) {
    await fileManager.replaceWith({ tileset, warnings: [] }, true);
    if (session.document === document) return;
  } else {
    document.edit(`Add ${counted(count, 'module')}`, () => tileset);
  }
  const added = tileset.tiles.slice(isNewSet ? 0 : open.tiles.length);
  session.selection.selectTile((added.find(({ empty }) => !empty) ?? added[0]).id);
  if (await inferSockets(session)) return;
  session.notices.show(
    'done',
    'The new modules have no sockets yet. Mark them, or infer them later.',
  );
}
