import Ban from '@lucide/svelte/icons/ban';
import Brush from '@lucide/svelte/icons/brush';
import Eraser from '@lucide/svelte/icons/eraser';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Squiggle from '@lucide/svelte/icons/line-squiggle';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Circle from '@lucide/svelte/icons/circle';
import Plus from '@lucide/svelte/icons/plus';
import Scan from '@lucide/svelte/icons/scan';
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import { isPicture } from '../../../../core/document/images';
import { exampleOfLayout } from '../../../../core/document/maps/examples';
import type { Example } from '../../../../core/document/model';
import { addExample, deleteExample } from '../../../../core/edits/examples';
import { freeId } from '../../../../core/edits/update';
import { stackedSize } from '../../../../core/grid/grids';
import { analyzeExamples } from '../../../../core/learn/analyze-examples';
import type { Size } from '../../../../core/points';
import { modeSwitch } from '../../../session/commands';
import type { Command } from '../../../session/commands';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { MapEditor } from '../../map/map-editor.svelte';
import type { BrushShape } from '../../map/tool-kinds';
import { airOf, newExample } from './air';
import type { ExampleEditor, ExampleTool } from './example-editor.svelte';
import LearnDialog from './LearnDialog.svelte';

type ExampleCommandId =
  | 'mode.examples'
  | `example.${'add' | 'fromMap' | 'duplicate' | 'rename' | 'delete' | 'learn' | 'patterns'}`
  | `example.${ExampleTool | BrushShape | 'fit'}`;

type Switch = Pick<Command, 'enabled' | 'checked' | 'run'>;

const NEW_SIZE: Size = { width: 12, height: 12 };
const NEW_PLAN: Size = { width: 8, height: 8 };
const NEW_LEVELS = 5;

export function exampleCommands(
  session: Session,
  mapEditor: MapEditor,
  exampleEditor: PerDocument<ExampleEditor>,
): Record<ExampleCommandId, Command> {
  const { panes } = session;
  const hasTiles = (): boolean => session.tileset.tiles.length > 0 && !isPicture(session.tileset);
  const hasExample = (): boolean => hasTiles() && exampleEditor().example !== undefined;
  const isShown = (): boolean => panes.tileMode === 'examples';
  const show = (): void => void (panes.tileMode = 'examples');

  function add(label: string, model: Example): void {
    const example = { ...model, id: freeId(model.id, session.tileset.examples ?? []) };
    session.document.edit(label, (set) => addExample(set, example, exampleEditor().example?.id));
    session.selection.examples.select(example.id);
    show();
  }

  function addBlank(): void {
    const { tileset, selection, cellType } = session;
    const { stagger, levels = 1 } = selection.map;
    const size = cellType.isSolid ? stackedSize(NEW_PLAN, Math.min(NEW_LEVELS, levels)) : NEW_SIZE;
    add('Add example', newExample(tileset, { ...size, grid: tileset.grid, stagger }));
  }

  async function addFromMap(): Promise<void> {
    const shown = await session.preview.current();
    if (!shown) return;
    const { selected } = mapEditor.brush;
    const area = selected.length > 0 ? selected : undefined;
    add('Add example', exampleOfLayout(shown.map.id, shown.layout, area));
  }

  async function learn(): Promise<void> {
    const learned = await session.dialogs.ask(LearnDialog, {
      analysis: analyzeExamples(session.tileset),
    });
    if (learned) exampleEditor().replacePatterns('Learn pairs and weights', () => learned);
  }

  const tool = (name: ExampleTool): Switch => ({
    enabled: hasExample,
    checked: () => isShown() && exampleEditor().tool === name,
    run() {
      show();
      exampleEditor().tool = name;
    },
  });
  const shape = (name: BrushShape): Switch => ({
    enabled: hasExample,
    checked: () => isShown() && exampleEditor().tool !== 'ban' && exampleEditor().shape === name,
    run() {
      show();
      exampleEditor().shape = name;
      if (exampleEditor().tool === 'ban') exampleEditor().tool = 'paint';
    },
  });

  return {
    'mode.examples': {
      label: 'Learn from examples',
      hint: 'Paint maps as you would like them, and learn the rules from those.',
      icon: GraduationCap,
      keys: ['Shift+O'],
      enabled: hasTiles,
      ...modeSwitch(session, 'examples'),
    },
    'example.add': {
      label: 'New example',
      icon: Plus,
      enabled: hasTiles,
      run: addBlank,
    },
    'example.fromMap': {
      get label() {
        const subject = mapEditor.brush.selected.length > 0 ? 'the selected cells' : 'this map';
        return `Use ${subject} as an example`;
      },
      enabled: hasTiles,
      run: addFromMap,
    },
    'example.duplicate': {
      label: 'Duplicate example',
      enabled: hasExample,
      run: () => add('Duplicate example', exampleEditor().example!),
    },
    'example.rename': {
      label: 'Rename example',
      enabled: hasExample,
      run() {
        show();
        exampleEditor().isNaming = true;
      },
    },
    'example.delete': {
      label: 'Delete example',
      enabled: hasExample,
      run: () =>
        session.edit('Delete example', (set) => deleteExample(set, exampleEditor().example!.id)),
    },
    'example.learn': { label: 'Learn pairs and weights…', enabled: hasExample, run: learn },
    'example.patterns': {
      label: 'Learn patterns',
      hint: 'Maps are then made of the examples’ N by N pieces, which keeps shapes such as rooms.',
      offered: () => exampleEditor().offersPatterns,
      enabled: () => hasExample() || (hasTiles() && session.tileset.patterns !== undefined),
      checked: () => session.layerRules.source.patterns !== undefined,
      run() {
        const hasPatterns = session.layerRules.source.patterns !== undefined;
        if (session.selection.hasLayers)
          exampleEditor().ruleLayerBy(hasPatterns ? 'sockets' : 'patterns');
        else if (hasPatterns) exampleEditor().switchPatternsOff();
        else exampleEditor().switchPatternsOn();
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
      get hint() {
        return airOf(session.tileset)
          ? 'It leaves the empty module.'
          : 'An empty cell teaches nothing.';
      },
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
    'example.ellipse': { label: 'Ellipse in the example', icon: Circle, ...shape('ellipse') },
    'example.fill': { label: 'Fill in the example', icon: PaintBucket, ...shape('fill') },
    'example.fit': {
      label: 'Fit the example',
      icon: Scan,
      enabled: hasExample,
      run: () =>
        (exampleEditor().levels.isIn3d ? exampleEditor().levels : exampleEditor().view).fit(),
    },
  };
}
