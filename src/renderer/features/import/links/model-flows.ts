/** The steps of looking after linked models. Each is one undo step. */
import { InputError } from '../../../../core/errors';
import { relinkModels } from '../../../../core/formats/modules/links';
import type { LinkedModels } from './linked-models.svelte';
import ModelLinksDialog from './ModelLinksDialog.svelte';

export async function manageModelLinks(linkedModels: LinkedModels): Promise<void> {
  const { session, faults } = linkedModels;
  const answer = await session.dialogs.ask(ModelLinksDialog, { faults });
  if (!answer) return;
  const { action, paths } = answer;
  if (action === 'locate') return locate(linkedModels, paths);
  if (action !== 'unlink') return linkedModels.reload(paths, action === 'overwrite');
  unlink(linkedModels, paths);
}

function unlink({ session }: LinkedModels, paths: readonly string[]): void {
  session.edit('Unlink models', (set) =>
    relinkModels(set, (path) => (paths.includes(path) ? undefined : path)),
  );
}

async function locate(linkedModels: LinkedModels, paths: readonly string[]): Promise<void> {
  const { session } = linkedModels;
  const found = await session.host.locateModels(paths);
  if (!found) return;
  const there = found.filter((path) => path !== null);
  if (there.length === 0) throw new InputError('That folder has none of the linked files.');
  const moved = relinkModels(session.tileset, (path) => found[paths.indexOf(path)] ?? path);
  await linkedModels.reload(there, false, moved);
}
