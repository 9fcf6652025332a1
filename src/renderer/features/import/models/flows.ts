/** The steps of bringing models in. Nothing changes until the dialog is confirmed. */
import type { ImportedModules } from '../../../../core/formats/modules/add-modules';
import { counted } from '../../../../core/words';
import type { FileManager } from '../../files/file-manager.svelte';
import { offerInference } from '../../infer/commands';
import { addArt } from '../target';
import ModelsDialog from './ModelsDialog.svelte';

export async function takeModels(fileManager: FileManager, read: ImportedModules): Promise<void> {
  const { session } = fileManager;
  const { tileset: open } = session;
  const answer = await session.dialogs.ask(ModelsDialog, { read, open });
  if (!answer) return;
  const { tileset, isNewSet, count } = answer;
  if (isNewSet) {
    if (!(await fileManager.begin(tileset, 'art'))) return;
  } else {
    addArt(session, `Add ${counted(count, 'module')}`, read.name, () => tileset);
  }
  const added = session.tileset.tiles.slice(isNewSet ? 0 : open.tiles.length);
  session.selection.selectTile((added.find(({ empty }) => !empty) ?? added[0]).id);
  await offerInference(session);
}
