import Link from '@lucide/svelte/icons/link';
import Shapes from '@lucide/svelte/icons/shapes';
import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import { hasArt } from '../../../core/inference/infer';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';
import { addFromTemplate, inferSockets } from './art-flows';
import { manageLinks } from './link-flows';

export type IntakeCommandId = 'file.links' | 'tile.template' | 'tile.infer';

export function intakeCommands(editor: Editor): Record<IntakeCommandId, Command> {
  return {
    'file.links': {
      label: 'Linked sheets…',
      hint: 'Their art reloads when another program saves them.',
      icon: Link,
      run: () => manageLinks(editor),
    },
    'tile.template': {
      label: 'Add terrain from a template…',
      hint: 'Makes marked tiles where two terrains meet.',
      icon: Shapes,
      run: () => addFromTemplate(editor),
    },
    'tile.infer': {
      label: 'Infer sockets…',
      hint: 'Proposes sockets and symmetry from the art.',
      icon: WandSparkles,
      enabled: () => editor.tileset.tiles.some(hasArt),
      run: () => inferSockets(editor),
    },
  };
}
