import { isPicture } from '../../../core/document/images';
import type { Tileset } from '../../../core/document/model';
import { patch } from '../../../core/document/patch';
import { setArtLayout } from '../../../core/edits/tiles/art';
import type { ResizeMode } from '../../../core/edits/tiles/art';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { FileManager } from './file-manager.svelte';
import { restorePreviousVersion, showRecoverable } from './recovery';
import TilesetDialog from './properties/TilesetDialog.svelte';

type FileCommandId = `file.${
  'new' | 'close' | 'save' | 'saveAs' | 'artFiles' | 'restorePrevious' | 'recover' | 'properties'}`;

export function fileCommands(
  session: Session,
  fileManager: FileManager,
): Record<FileCommandId, Command> {
  return {
    'file.new': {
      label: 'New…',
      // Browsers keep Ctrl+N for themselves.
      keys: [session.shell === 'desktop' ? 'Mod+N' : 'Alt+N'],
      run: () => fileManager.createNew(),
    },
    'file.close': { label: 'Close to the start screen', run: () => fileManager.close() },
    'file.save': { label: 'Save', keys: ['Mod+S'], run: () => fileManager.save() },
    'file.saveAs': {
      label: 'Save as…',
      keys: ['Mod+Shift+S'],
      run: () => fileManager.save(true),
    },
    'file.artFiles': {
      label: 'Keep art as files',
      hint: 'Saves each tile’s art in a folder beside the tileset, and not inside it.',
      // A sample's tiles are single pixels.
      enabled: () => !isPicture(session.tileset) || !!session.tileset.artFiles,
      checked: () => !!session.tileset.artFiles,
      run: () => toggleArtFiles(session),
    },
    'file.restorePrevious': {
      label: 'Restore previous version',
      hint: 'Shows the file as it was before the last save. It can be undone.',
      enabled: () => session.document.path !== undefined,
      run: () => restorePreviousVersion(session),
    },
    'file.recover': {
      label: 'Recover…',
      hint: 'Unsaved or discarded work, and files that were replaced.',
      run: () => showRecoverable(fileManager),
    },
    'file.properties': {
      label: 'Tileset properties…',
      run: () =>
        session.dialogs.ask(TilesetDialog, {
          title: 'Tileset properties',
          action: 'Apply',
          tileset: session.tileset,
          isSample: session.selection.hasSample,
          apply: (
            {
              name,
              modelCell,
              ...layout
            }: Pick<Tileset, 'name' | 'tileSize' | 'cell' | 'modelCell'>,
            refit: ResizeMode,
          ) =>
            session.document.edit('Change tileset properties', (tileset) =>
              patch(setArtLayout(tileset, layout, refit), { name, modelCell }),
            ),
        }),
    },
  };
}

function toggleArtFiles(session: Session): void {
  const artFiles = session.tileset.artFiles ? undefined : true;
  const label = artFiles ? 'Keep art as files' : 'Keep art inside the file';
  session.edit(label, (tileset) => patch(tileset, { artFiles }));
  session.notices.show(
    'done',
    artFiles
      ? 'From the next save, the art is in a “.art” folder beside the tileset. Keep the two together.'
      : 'The next save puts the art back inside the tileset, and removes its files.',
    'file',
  );
}
