import type { Command } from '../../session/commands';
import type { FileManager } from '../files/file-manager.svelte';
import GalleryDialog from './GalleryDialog.svelte';

export function galleryCommands(fileManager: FileManager): Record<'file.gallery', Command> {
  return {
    'file.gallery': {
      label: 'Gallery…',
      async run() {
        const id = await fileManager.session.dialogs.ask(GalleryDialog, {});
        if (id) await openBundled(fileManager, id);
      },
    },
  };
}

export async function openBundled(fileManager: FileManager, id: string): Promise<void> {
  await fileManager.begin(await fileManager.session.host.openBundled(id), 'gallery');
}
