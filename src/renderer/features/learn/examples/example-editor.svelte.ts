import { createContext } from 'svelte';
import { DEFAULT_PATTERNS } from '../../../../core/document/defaults';
import type { Area, Example, PatternSettings } from '../../../../core/document/model';
import { withoutPatterns, withPatterns } from '../../../../core/edits/examples';
import { ruleLayerBy } from '../../../../core/edits/patterns';
import type { Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { badPairTest } from '../../../../core/learn/analyze-examples';
import { patternRefusalOf } from '../../../../core/learn/apply-learning';
import type { Pair } from '../../../../core/rules/pairs';
import { counted } from '../../../../core/words';
import { Viewport } from '../../../canvas/viewport.svelte';
import type { Edit } from '../../../session/document.svelte';
import type { PerDocument, Session } from '../../../session/session.svelte';
import { LevelView } from '../../map/scene/level-view.svelte';
import type { ToolTarget } from '../../map/scene/level-view.svelte';
import type { BrushShape } from '../../map/tool-kinds';
import type { PatternSelection } from '../patterns/pattern-selection.svelte';

export type ExampleTool = 'paint' | 'erase' | 'ban';

const TARGETS: Readonly<Record<ExampleTool, ToolTarget>> = {
  paint: 'front',
  erase: 'cells',
  ban: 'seams',
};

/** How the Examples mode is set up. None of it is in the document. */
export class ExampleEditor {
  tool: ExampleTool = $state('paint');
  shape: BrushShape = $state('freehand');
  showsIllegal: boolean = $state(true);
  /** What lies under the canvas while patterns are on. */
  panel: 'brush' | 'settings' | 'patterns' = $state('brush');
  isNaming: boolean = $state(false);
  /** What a drag will cover when it ends. */
  draft?: { readonly area: Area; readonly erases: boolean } = $state.raw();
  readonly view = new Viewport();
  /** Of cubes. A module is painted against the face that is clicked, as a voxel is. */
  readonly levels: LevelView;
  /** The file has no place for the settings of patterns that are off. */
  private shelved: PatternSettings = DEFAULT_PATTERNS;

  readonly isBad: (pair: Pair) => boolean = $derived.by(() =>
    badPairTest(this.session.rulesTileset),
  );

  constructor(
    readonly session: Session,
    readonly patternSelection: PatternSelection,
  ) {
    const grid = (): Grid => (this.example ? gridOf(this.example) : session.grid);
    this.levels = new LevelView(session, () => TARGETS[this.tool], grid);
  }

  get example(): Example | undefined {
    return this.session.selection.examples.item;
  }

  /** A layer's own need only its map's grid, and the tileset's that of every map. Any can be switched off. */
  get offersPatterns(): boolean {
    const { grid, layerRules, selection, tileset } = this.session;
    if (layerRules.source.patterns) return true;
    return selection.hasLayers ? grid.has('patterns') : !patternRefusalOf(tileset);
  }

  switchPatternsOn(): void {
    this.session.edit('Learn patterns', (set) => withPatterns(set, this.shelved));
    this.panel = 'settings';
  }

  /** In a map with layers, the switch is for the current one. */
  ruleLayerBy(model: 'sockets' | 'patterns'): void {
    const { map } = this.session.selection;
    this.session.edit(`Rule the layer by ${model}`, (set) => ruleLayerBy(set, map, model));
    this.panel = 'settings';
  }

  switchPatternsOff(): void {
    this.replacePatterns('Stop using patterns', withoutPatterns);
  }

  /** Makes an edit that switches patterns off, and holds their settings for the next time. */
  replacePatterns(label: string, edit: Edit): void {
    const { patterns } = this.session.tileset;
    if (!this.session.edit(label, edit) || !patterns) return;
    this.shelved = patterns;
    if (patterns.weights.length === 0) return;
    this.session.notices.show(
      'warning',
      `The file no longer has your ${counted(patterns.weights.length, 'pattern weight')}. Until you close it, switching patterns on brings all back.`,
      'edit',
    );
  }
}

export const [useExampleEditor, provideExampleEditor] = createContext<PerDocument<ExampleEditor>>();
