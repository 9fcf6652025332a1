import { createContext } from 'svelte';
import { hasCorners } from '../../../core/edits/maps/build/builders';
import type { Wrap } from '../../../core/grid/grid';
import { lacksSockets } from '../../../core/inference/infer';
import { hasFailed } from '../../../core/layers/stacking';
import type { Point } from '../../../core/points';
import { Viewport } from '../../canvas/viewport.svelte';
import type { PerDocument, Session } from '../../session/session.svelte';
import { MapBrush } from './brush.svelte';
import { EndlessView } from './endless-view.svelte';
import { LayerView } from './layer-view.svelte';
import { flatCamera } from './map-camera';
import type { MapCamera } from './map-camera';
import { LevelView } from './scene/level-view.svelte';
import type { ToolTarget } from './scene/level-view.svelte';
import { cellSeenAt } from './seen-cell';
import { ShapeEditor } from './shape-editor.svelte';
import { hasShape, isAreaTool, isMarkerTool } from './tool-kinds';
import type { BrushShape, MapTool } from './tool-kinds';

/** The others aim at cells. */
const TOOL_TARGETS: Partial<Record<MapTool, ToolTarget>> = {
  build: 'blocks',
  terrain: 'seams',
  road: 'seams',
  wall: 'seams',
  grey: 'plan',
  points: 'plan',
  entrance: 'footing',
  exit: 'footing',
  waypoint: 'footing',
};

export const WRAP_NAMES: Readonly<Record<Wrap, string>> = {
  none: 'Does not wrap',
  x: 'Wraps east to west',
  y: 'Wraps south to north',
  both: 'Wraps both ways',
};

/** The map pane: its tool, its overlays and its viewport. */
export class MapEditor {
  tool: MapTool = $state('preset');
  shape: BrushShape = $state('freehand');
  /** Across the round tip, in cells. */
  size: number = $state(1);
  showsViolations: boolean = $state(true);
  showsReach: boolean = $state(false);
  showsPresets: boolean = $state(true);
  showsZones: boolean = $state(true);
  showsMarkers: boolean = $state(true);
  showsGrid: boolean = $state(false);
  playsAnimation: boolean = $state(!matchMedia('(prefers-reduced-motion)').matches);
  /** Whether a recording of the solver takes the map's place. */
  isWatching: boolean = $state(false);
  /** A cell that the Problems list has pointed at. */
  pointedCell?: number = $state();
  /** The index of the mesh's point that is being dragged. */
  heldPoint?: number = $state();
  /** In the list of constraints. */
  pointedSentence?: number = $state();
  /** There is no map, and nothing on it to show, only because no tile has sockets yet. */
  readonly awaitsSockets: boolean = $derived.by(() => {
    const { preview, selection, rulesTileset } = this.session;
    return (
      !!preview.stack?.layers.some(hasFailed) &&
      selection.wholeMap.layers.every(({ kept, presets }) => !kept && presets.length === 0) &&
      lacksSockets(rulesTileset)
    );
  });
  readonly viewport = new Viewport();
  readonly endless: EndlessView;
  private readonly currentBrush: PerDocument<MapBrush>;
  private readonly currentShaping: PerDocument<ShapeEditor>;
  private readonly currentLevels: PerDocument<LevelView>;
  private readonly currentLayers: PerDocument<LayerView>;

  constructor(readonly session: Session) {
    this.endless = new EndlessView(session, this.viewport);
    this.currentBrush = session.perDocument(() => new MapBrush(session));
    this.currentShaping = session.perDocument(() => new ShapeEditor(session));
    this.currentLayers = session.perDocument(() => new LayerView(session));
    this.currentLevels = session.perDocument(() => new LevelView(session, () => this.aimsAt));
    session.onOpen(() => {
      this.isWatching = false;
      this.tool = session.selection.map.built ? 'build' : 'preset';
    });
  }

  get brush(): MapBrush {
    return this.currentBrush();
  }

  get shaping(): ShapeEditor {
    return this.currentShaping();
  }

  get layers(): LayerView {
    return this.currentLayers();
  }

  get levels(): LevelView {
    return this.currentLevels();
  }

  /** Of whichever view is on show. */
  get camera(): MapCamera {
    return this.levels.isIn3d ? this.levels : flatCamera(this.viewport);
  }

  /** What the tool in use takes from a pointer in 3D. */
  get aimsAt(): ToolTarget {
    return this.isWatching ? 'cells' : (TOOL_TARGETS[this.tool] ?? 'cells');
  }

  /** Why the tool in use cannot work on the current layer. Markers and points belong to the map. */
  get refusal(): string | undefined {
    const { tool } = this;
    const { map } = this.session.selection;
    const name = `“${map.layerId}”`;
    if (tool === 'select' || tool === 'inspect' || tool === 'points') return undefined;
    if (isMarkerTool(tool))
      return map.hidden ? `${name} is a plan. Go to a drawn layer to place markers.` : undefined;
    if (map.locked) return `The layer ${name} is locked. Unlock it to paint on it.`;
    return this.layers.isVisible(map)
      ? undefined
      : `The layer ${name} is hidden. Show it to paint on it.`;
  }

  /** A tool that lacks the chosen shape works freehand. */
  get shapeInUse(): BrushShape {
    return hasShape(this.tool, this.shape) ? this.shape : 'freehand';
  }

  /** Roads and walls are lines, and a big tile is its own tip. */
  get hasSize(): boolean {
    const { tool, shapeInUse } = this;
    if (tool === 'preset' && this.brush.footprint) return false;
    return (isAreaTool(tool) || tool === 'terrain') && ['freehand', 'line'].includes(shapeInUse);
  }

  /** On a lattice each cell stands for one of its corners. Elsewhere the keyboard has to go to them. */
  get aimsAtCorners(): boolean {
    const { tool } = this;
    if (tool === 'build') return hasCorners(this.session.rules.variants);
    const isFine = tool === 'terrain' && this.hasSize && this.size === 1;
    return !this.session.grid.plan.lattice && (tool === 'wall' || tool === 'points' || isFine);
  }

  get sizeInUse(): number {
    return this.hasSize ? this.size : 1;
  }

  /** The cell of the current layer whose art shows at a point, which tall art may not stand on. */
  cellSeenAt(point: Point): Point | undefined {
    const { tileset, selection, preview, grid } = this.session;
    const layout = preview.generationOf(selection.map)?.layout;
    if (!layout || this.session.projection.fillsCell || grid.cellType.isSolid)
      return grid.geometry.cellAt(point);
    const { offset } = this.layers.appearanceOf(selection.map);
    return cellSeenAt(tileset, layout, { x: point.x - offset.x, y: point.y - offset.y });
  }

  /** No tool works while the solver is watched, so that ends. */
  takeTool(tool: MapTool): void {
    this.tool = tool;
    this.isWatching = false;
  }
}

export const [useMapEditor, provideMapEditor] = createContext<MapEditor>();
