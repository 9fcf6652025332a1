import Ban from '@lucide/svelte/icons/ban';
import Brush from '@lucide/svelte/icons/brush';
import Eraser from '@lucide/svelte/icons/eraser';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Squiggle from '@lucide/svelte/icons/line-squiggle';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Plus from '@lucide/svelte/icons/plus';
import Scan from '@lucide/svelte/icons/scan';
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import { blankExample, exampleOfLayout } from '../../../../core/document/examples';
import { isPicture } from '../../../../core/document/images';
import type { Example } from '../../../../core/document/model';
import { freeId } from '../../../../core/document/names';
import { addExample, deleteExample } from '../../../../core/edits/examples';
import { lessonOf } from '../../../../core/learn/lesson';
import type { Size } from '../../../../core/points';
import type { Command } from '../../../session/command';
import type { BrushShape } from '../../../session/panes.svelte';
import type { Editor } from '../../../session/session.svelte';
import type { ExampleTool } from './example-editor.svelte';
import LearnDialog from './LearnDialog.svelte';

export type ExampleCommandId =
  | 'mode.examples'
  | `example.${'add' | 'fromMap' | 'duplicate' | 'rename' | 'delete' | 'learn' | 'patterns'}`
  | `example.${ExampleTool | BrushShape | 'fit'}`;

type Switch = Pick<Command, 'enabled' | 'checked' | 'run'>;

const NEW_SIZE: Size = { width: 12, height: 12 };

export function exampleCommands(editor: Editor): Record<ExampleCommandId, Command> {
  const { workspace } = editor;
  const hasTiles = (): boolean => editor.tileset.tiles.length > 0 && !isPicture(editor.tileset);
  const hasExample = (): boolean => hasTiles() && editor.teaching.example !== undefined;
  const isShown = (): boolean => workspace.tileMode === 'examples';
  const show = (): void => void (workspace.tileMode = 'examples');

  function add(label: string, model: Example): void {
    const example = { ...model, id: freeId(model.id, editor.tileset.examples ?? []) };
    editor.document.edit(label, (set) => addExample(set, example, editor.teaching.example?.id));
    editor.selection.examples.select(example.id);
    show();
  }

  async function addFromMap(): Promise<void> {
    const shown = await editor.preview.current();
    if (shown?.map !== editor.selection.map) return;
    const { selected } = editor.steering;
    const area = selected.length > 0 ? selected : undefined;
    add('Add example', exampleOfLayout(shown.map.id, shown.layout, area));
  }

  async function learn(): Promise<void> {
    const learned = await editor.dialogs.ask(LearnDialog, { lesson: lessonOf(editor.tileset) });
    if (learned) editor.teaching.replacePatterns('Learn pairs and weights', () => learned);
  }

  const tool = (name: ExampleTool): Switch => ({
    enabled: hasExample,
    checked: () => isShown() && editor.teaching.tool === name,
    run() {
      show();
      editor.teaching.tool = name;
    },
  });
  const shape = (name: BrushShape): Switch => ({
    enabled: hasExample,
    checked: () => isShown() && editor.teaching.tool !== 'ban' && editor.teaching.shape === name,
    run() {
      show();
      editor.teaching.shape = name;
      if (editor.teaching.tool === 'ban') editor.teaching.tool = 'paint';
    },
  });

  return {
    'mode.examples': {
      label: 'Learn from examples',
      hint: 'Paint maps as you would like them, and learn the rules from those.',
      icon: GraduationCap,
      keys: ['Shift+O'],
      enabled: hasTiles,
      checked: isShown,
      run: show,
    },
    'example.add': {
      label: 'New example',
      icon: Plus,
      enabled: hasTiles,
      run: () => add('Add example', blankExample('example', NEW_SIZE)),
    },
    'example.fromMap': {
      get label() {
        const subject = editor.steering.selected.length > 0 ? 'the selected cells' : 'this map';
        return `Use ${subject} as an example`;
      },
      enabled: hasTiles,
      run: addFromMap,
    },
    'example.duplicate': {
      label: 'Duplicate example',
      enabled: hasExample,
      run: () => add('Duplicate example', editor.teaching.example!),
    },
    'example.rename': {
      label: 'Rename example',
      enabled: hasExample,
      run() {
        show();
        editor.teaching.isNaming = true;
      },
    },
    'example.delete': {
      label: 'Delete example',
      enabled: hasExample,
      run: () =>
        editor.edit('Delete example', (set) => deleteExample(set, editor.teaching.example!.id)),
    },
    'example.learn': { label: 'Learn pairs and weights…', enabled: hasExample, run: learn },
    'example.patterns': {
      label: 'Learn patterns',
      hint: 'Maps are then made of the examples’ N by N pieces, which keeps shapes such as rooms.',
      enabled: () => hasExample() || (hasTiles() && editor.tileset.patterns !== undefined),
      checked: () => editor.tileset.patterns !== undefined,
      run() {
        if (editor.tileset.patterns) editor.teaching.switchPatternsOff();
        else editor.teaching.switchPatternsOn();
      },
    },

    'example.paint': {
      label: 'Paint the example',
      hint: 'With the selected variant. The right button erases, and Alt picks.',
      icon: Brush,
      ...tool('paint'),
    },
    'example.erase': {
      label: 'Erase from the example',
      hint: 'An empty cell teaches nothing.',
      icon: Eraser,
      ...tool('erase'),
    },
    'example.ban': {
      label: 'Mark a bad pair',
      hint: 'Click a seam to ban its pair everywhere, and again to lift the ban.',
      icon: Ban,
      ...tool('ban'),
    },
    'example.freehand': { label: 'Freehand in the example', icon: Squiggle, ...shape('freehand') },
    'example.line': { label: 'Line in the example', icon: Slash, ...shape('line') },
    'example.rectangle': { label: 'Rectangle in the example', icon: Square, ...shape('rectangle') },
    'example.fill': { label: 'Fill in the example', icon: PaintBucket, ...shape('fill') },
    'example.fit': {
      label: 'Fit the example',
      icon: Scan,
      enabled: hasExample,
      run: () => editor.teaching.view.fit(),
    },
  };
}
