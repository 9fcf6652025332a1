import { countImages } from '../../../core/document/images';
import type { Tileset } from '../../../core/document/model';
import { patch } from '../../../core/document/patch';
import { setTileSize } from '../../../core/edits/tile-size';
import type { Refit } from '../../../core/edits/tile-size';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';
import { exportAgain, exportWithDialog } from '../export/commands';
import { importFile } from '../import/import-flows';
import * as flows from './open-save';
import { restorePreviousVersion, showRecoverable } from './recovery';
import TilesetDialog from './TilesetDialog.svelte';

export type FileCommandId = `file.${
  | 'new'
  | 'open'
  | 'gallery'
  | 'save'
  | 'saveAs'
  | 'restorePrevious'
  | 'recover'
  | 'import'
  | 'export'
  | 'exportAgain'
  | 'properties'}`;

export function fileCommands(editor: Editor): Record<FileCommandId, Command> {
  const hasTiles = (): boolean => editor.tileset.tiles.length > 0;
  return {
    'file.new': {
      label: 'New…',
      // Browsers keep Ctrl+N for themselves.
      keys: [editor.shell === 'desktop' ? 'Mod+N' : 'Alt+N'],
      run: () => flows.createNew(editor),
    },
    'file.open': { label: 'Open…', keys: ['Mod+O'], run: () => flows.open(editor) },
    'file.gallery': { label: 'Gallery…', run: () => flows.openFromGallery(editor) },
    'file.save': { label: 'Save', keys: ['Mod+S'], run: () => flows.save(editor) },
    'file.saveAs': {
      label: 'Save as…',
      keys: ['Mod+Shift+S'],
      run: () => flows.save(editor, true),
    },
    'file.restorePrevious': {
      label: 'Restore previous version',
      hint: 'Shows the file as it was before the last save. It can be undone.',
      enabled: () => editor.document.path !== undefined,
      run: () => restorePreviousVersion(editor),
    },
    'file.recover': {
      label: 'Recover…',
      hint: 'Unsaved or discarded work, and files that were replaced.',
      run: () => showRecoverable(editor),
    },
    'file.import': {
      label: 'Import…',
      hint: 'A PNG or Aseprite sheet, a Tiled tileset or map, or mxgmn XML. Or drop it on the window.',
      keys: ['Mod+I'],
      run: () => importFile(editor),
    },
    'file.export': {
      label: 'Export…',
      keys: ['Mod+Shift+E'],
      enabled: hasTiles,
      run: () => exportWithDialog(editor),
    },
    'file.exportAgain': {
      label: 'Export again',
      keys: ['Mod+E'],
      enabled: hasTiles,
      run: () => exportAgain(editor),
    },
    'file.properties': {
      label: 'Tileset properties…',
      run: () =>
        editor.dialogs.ask(TilesetDialog, {
          title: 'Tileset properties',
          action: 'Apply',
          initial: editor.tileset,
          isSample: editor.selection.hasSample,
          hasArt: countImages(editor.tileset.tiles) > 0,
          apply: ({ name, tileSize }: Pick<Tileset, 'name' | 'tileSize'>, refit: Refit) =>
            editor.document.edit('Change tileset properties', (tileset) =>
              patch(setTileSize(tileset, tileSize, refit), { name }),
            ),
        }),
    },
  };
}
