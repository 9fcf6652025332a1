import Blend from '@lucide/svelte/icons/blend';
import ImageUp from '@lucide/svelte/icons/image-up';
import Scaling from '@lucide/svelte/icons/scaling';
import type { Command } from '../../../session/command';
import type { Editor } from '../../../session/session.svelte';
import { learnFrom, reduce, replaceFrom, resize } from './flows';

export type SampleCommandId =
  'file.learn' | `sample.${'resize' | 'reduce' | 'replace' | 'renameColor'}`;

/** Each is a command, or the start of the names of several. */
const FOR_SAMPLES = ['sample.', 'tool.pattern'];
const FOR_TILES = [
  ...['tile.', 'socket.', 'subset.', 'markings.', 'example'],
  ...['mode.', 'passages.', 'sheet.', 'rules.', 'tool.sockets'],
  ...['file.links', 'draw.linkEdges', 'draw.ownArt', 'brush.anyOrientation'],
  ...[
    'explain.create',
    'explain.rank',
    'report.tune',
    'report.applyTuning',
    'report.discardTuning',
    'report.resetTuning',
  ],
];

/** Whether a command makes sense for the kind of document that is open. */
export function suits({ selection }: Editor, id: string): boolean {
  return !(selection.hasSample ? FOR_TILES : FOR_SAMPLES).some((start) => id.startsWith(start));
}

export function sampleCommands(editor: Editor): Record<SampleCommandId, Command> {
  const withPicture = (take: typeof learnFrom) => async (): Promise<void> => {
    const file = await editor.host.openPicture();
    if (file) await take(editor, file.sheets[0]);
  };
  return {
    'file.learn': { label: 'Learn from a picture…', run: withPicture(learnFrom) },
    'sample.resize': { label: 'Resize the sample…', icon: Scaling, run: () => resize(editor) },
    'sample.reduce': {
      label: 'Reduce colours…',
      hint: 'Fewer colours give fewer patterns, and freer maps.',
      icon: Blend,
      run: () => reduce(editor),
    },
    'sample.replace': {
      label: 'Replace from a PNG…',
      hint: 'Or drop one on the window.',
      icon: ImageUp,
      run: withPicture(replaceFrom),
    },
    'sample.renameColor': {
      label: 'Rename colour',
      keys: ['F2'],
      run() {
        editor.workspace.collapsed.lists = false;
        editor.workspace.wantedField = 'tile';
      },
    },
  };
}
