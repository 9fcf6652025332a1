import Blend from '@lucide/svelte/icons/blend';
import ImageUp from '@lucide/svelte/icons/image-up';
import Scaling from '@lucide/svelte/icons/scaling';
import type { Sheet } from '../../../../core/formats/sheet/sheet';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { Drawing } from '../../draw/drawing.svelte';
import type { FileManager } from '../../files/file-manager.svelte';
import { learnFrom, reduce, replaceFrom, resize } from './flows';

type SampleCommandId = 'file.learn' | `sample.${'resize' | 'reduce' | 'replace' | 'renameColor'}`;

export function sampleCommands(
  session: Session,
  fileManager: FileManager,
  drawing: Drawing,
): Record<SampleCommandId, Command> {
  const { panes } = session;
  const withPicture = (take: (sheet: Sheet) => unknown) => async (): Promise<void> => {
    const file = await session.host.openPicture();
    if (file) await take(file.sheets[0]);
  };
  return {
    'file.learn': {
      label: 'Learn from a picture…',
      run: withPicture((sheet) => learnFrom(fileManager, sheet)),
    },
    'sample.resize': { label: 'Resize the sample…', icon: Scaling, run: () => resize(session) },
    'sample.reduce': {
      label: 'Reduce colours…',
      hint: 'Fewer colours give fewer patterns, and freer maps.',
      icon: Blend,
      run: () => reduce(drawing),
    },
    'sample.replace': {
      label: 'Replace from a PNG…',
      hint: 'Or drop one on the window.',
      icon: ImageUp,
      run: withPicture((sheet) => replaceFrom(drawing, sheet)),
    },
    'sample.renameColor': {
      label: 'Rename colour',
      keys: ['F2'],
      yieldsToText: true,
      run: () => (panes.wantedField = 'tile'),
    },
  };
}
