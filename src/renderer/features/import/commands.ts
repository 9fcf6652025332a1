import type { Command } from '../../session/commands';
import { importFile, importModelFolder, openFile } from './flows';
import type { ImportContext } from './target';

type ImportCommandId = 'file.open' | `file.import${'' | 'Sheet' | 'Level' | 'Models'}`;

export function importCommands(context: ImportContext): Record<ImportCommandId, Command> {
  // Elsewhere Import serves for both.
  const isOnStartScreen = (): boolean => !context.session.hasDocument;
  return {
    'file.open': { label: 'Open…', keys: ['Mod+O'], run: () => openFile(context) },
    'file.import': {
      label: 'Import…',
      hint: 'A PNG or Aseprite sheet, a .vox or .glb model, a Tiled tileset, a Tiled or LDtk level, or mxgmn XML. Or drop it on the window.',
      keys: ['Mod+I'],
      run: () => importFile(context, 'any'),
    },
    'file.importSheet': {
      label: 'Bring a sheet…',
      offered: isOnStartScreen,
      run: () => importFile(context, 'sheet'),
    },
    'file.importLevel': {
      label: 'Bring a level…',
      offered: isOnStartScreen,
      run: () => importFile(context, 'level'),
    },
    'file.importModels': {
      label: 'Import a folder of models…',
      hint: 'Makes a 3D module of each .vox and .glb file. Or drop the folder on the window.',
      run: () => importModelFolder(context),
    },
  };
}
