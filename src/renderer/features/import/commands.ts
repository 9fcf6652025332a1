import Link from '@lucide/svelte/icons/link';
import Shapes from '@lucide/svelte/icons/shapes';
import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import { hasArt } from '../../../core/inference/infer';
import type { Command } from '../../session/commands';
import { addFromTemplate, inferSockets } from './sheets/flows';
import type { ImportContext } from './sheets/flows';
import { importFile } from './flows';
import { manageLinks } from './links/sheet-flows';
import type { LinkedSheets } from './links/linked-sheets.svelte';

type ImportCommandId = 'file.import' | 'file.links' | 'tile.template' | 'tile.infer';

export function importCommands(
  context: ImportContext,
  linkedSheets: LinkedSheets,
): Record<ImportCommandId, Command> {
  const { session } = context;
  return {
    'file.import': {
      label: 'Import…',
      hint: 'A PNG or Aseprite sheet, a .vox or .glb model, a Tiled tileset or map, or mxgmn XML. Or drop it on the window.',
      keys: ['Mod+I'],
      run: () => importFile(context),
    },
    'file.links': {
      label: 'Linked sheets…',
      hint: 'Their art reloads when another program saves them.',
      icon: Link,
      offered: () => !session.cellType.isSolid || !!session.tileset.links,
      run: () => manageLinks(linkedSheets),
    },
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
      run: () => addFromTemplate(session),
    },
    'tile.infer': {
      label: 'Infer sockets…',
      hint: 'Proposes sockets and symmetry from the art.',
      icon: WandSparkles,
      enabled: () =>
        session.tileset.tiles.some((tile) => tile.model ?? hasArt(session.tileset, tile)),
      run: () => inferSockets(session),
    },
  };
}
