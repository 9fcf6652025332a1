/** An endless map: its layers, and what has been solved of them so far. */
import { findHoles } from '../../checker/faults';
import { UNINTERRUPTED } from '../../checkpoint';
import { requireEndless } from '../../constraints/edge-demands';
import { layersOf } from '../../document/layers';
import { EMPTY } from '../../document/maps/layout';
import { wholeOf } from '../../document/maps/pieces';
import type { Layer, MapLayer, MapSpec } from '../../document/model';
import { patch } from '../../document/patch';
import { rectOf } from '../../grid/grids';
import { answersForWalks, cellsOf, stackedLayer } from '../../layers/stacking';
import { Memo } from '../../memo';
import { blit, intersection } from '../../points';
import type { Rect } from '../../points';
import type { Rules } from '../../rules/rules';
import { relay } from '../../solver/running';
import type { Running } from '../../solver/running';
import { assertLegal, describeCells } from '../generate';
import type { Generation } from '../generate';
import type { Controls } from '../search';
import type { LayerReader } from './block-problem';
import { EndlessLayer } from './endless-layer';

export interface PieceControls extends Controls {
  /** Is called as the search of each layer begins. */
  readonly onLayer?: (index: number, layer: MapLayer) => void;
  /** How many solved cells each layer of an endless map keeps for the next call. */
  readonly cachedCells?: number;
}

/** For each layer. That is 1 MB, and several screens of a game. */
const CACHED_CELLS = 2 ** 19;
/** A large piece is made in squares of this side, so that it can be seen to fill in. */
const STEP_SIDE = 96;
/** How many layers of one tileset's endless maps are remembered. */
const OPEN_LAYERS = 16;

const opened = new Memo<Rules, { layer?: EndlessLayer }>(OPEN_LAYERS);
/** A game asks for many small pieces of layers that may have thousands of presets. */
const layerTexts = new Memo<Layer, string>();

/** By layer. */
export function* generatePiece(
  rules: Rules,
  map: MapSpec,
  controls: PieceControls,
): Running<Generation[]> {
  const whole = wholeOf(map);
  requireEndless(rules.source, whole);
  const { checkpoint = UNINTERRUPTED, cachedCells = CACHED_CELLS } = controls;
  // A layer depends on none after it, so an edit of the props leaves the ground's blocks known.
  const world = whole.layers.map((_, index) => {
    const upTo = whole.layers.slice(0, index + 1);
    const joins = upTo.map((_, at) => answersForWalks(rules, layersOf(whole), at));
    const shared = { ...whole, width: 1, height: 1, layers: whole.layers.length > 1, joins };
    const own = upTo.map((layer) => layerTexts.of(layer, [], () => JSON.stringify(layer)));
    return opened.of(rules, [JSON.stringify(shared), ...own], () => ({}));
  });
  const read: LayerReader = function* (index, rect) {
    world[index].layer ??= yield* EndlessLayer.open(rules, whole, index, read, controls);
    return yield* world[index].layer.read(rect, read, controls);
  };

  const views = layersOf(map);
  const layers: Generation[] = [];
  try {
    for (const [index, view] of views.entries()) {
      const layer = stackedLayer(rules, map, index, cellsOf(layers));
      controls.onLayer?.(index, layer);
      const rect = rectOf(view);
      const cells = new Int32Array(rect.width * rect.height).fill(EMPTY);
      const parts = partsOf(rect);
      for (const [done, part] of parts.entries()) {
        const progress = (index + done / parts.length) / views.length;
        const made = yield* relay(read(index, part), () => ({
          progress,
          cells: () => cells.slice(),
        }));
        blit(part, made, rect, cells);
      }
      const { unfillable } = world[index].layer!.draft;
      const emptied = findHoles(layer, cells);
      const outcome = unfillable ? 'impossible' : emptied.length > 0 ? 'budget' : 'solved';
      if (outcome === 'solved') assertLegal(rules, layer, cells, checkpoint);
      const described = describeCells(rules, layer, { outcome, cells, emptied }, checkpoint);
      layers.push(patch(described, { unfillable }));
    }
    return layers;
  } finally {
    // Not before, or a small cache would solve the same blocks over and over for one piece.
    for (const { layer } of world) layer?.trim(cachedCells);
  }
}

function partsOf(rect: Rect): Rect[] {
  const parts: Rect[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y += STEP_SIDE)
    for (let x = rect.x; x < rect.x + rect.width; x += STEP_SIDE)
      parts.push(intersection(rect, { x, y, width: STEP_SIDE, height: STEP_SIDE })!);
  return parts;
}
