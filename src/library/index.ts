/** What `import … from 'tilewright'` gives. Every export here is kept for good. */
import { findMapFaults } from '../core/checker/faults';
import type { MapFault } from '../core/checker/faults';
import { failureOfStack } from '../core/diagnostics/map/failure';
import { diagnoseFaults, faultsOfKept } from '../core/diagnostics/map/faults';
import { plainOriginOf, plainSizeOf, plainTilingOf } from '../core/document/game/plain-grid';
import { layersOf } from '../core/document/layers';
import { findLayerIndex } from '../core/document/maps/choose-map';
import { EMPTY } from '../core/document/maps/layout';
import { layoutOn } from '../core/document/maps/layout';
import type { MapLayer, MapSpec, SolvedLayer } from '../core/document/model';
import { InputError } from '../core/errors';
import { describeFieldWarnings } from '../core/formats/tileset-file/field-warnings';
import { parseTilesetFile } from '../core/formats/tileset-file/tileset-file';
import { checkMapSize } from '../core/generation/build-problem';
import { generateStack } from '../core/generation/stack';
import type { StackControls, StackGeneration } from '../core/generation/stack';
import { originOf } from '../core/grid/grids';
import { nameSize } from '../core/grid/names';
import { addsWalks, cellsOf, stackedLayer } from '../core/layers/stacking';
import { pointAt } from '../core/points';
import type { Rules } from '../core/rules/rules';
import { finish } from '../core/solver/running';
import { geometryOf } from './geometry';
import { register, resolve } from './loaded';
// With the extension, as the published declarations need it.
import { placeOn, surveyOf, thingsOn } from './survey';
import type {
  GeneratedMap,
  MapGeometry,
  MapOptions,
  MapProblem,
  MapSurvey,
  PausedSearch,
  LoadedTileset,
} from './types.js';

// Inside the project, the short names belong to other types.
export type {
  GeneratedLayer,
  GeneratedMap,
  LayerOptions,
  LoadedTileset as Tileset,
  MapGeometry as Geometry,
  MapOptions,
  MapProblem as Problem,
  MapSurvey as Survey,
  PausedSearch as Step,
  PlacedThing as Thing,
  VariantInfo as Variant,
} from './types.js';

/** Takes the text of a .tileset.json file, or its parsed JSON. Throws if the file is at fault. */
export function loadTileset(file: string | object): LoadedTileset {
  if (ArrayBuffer.isView(file) || file instanceof ArrayBuffer) {
    throw new InputError('the file must be text or parsed JSON, not bytes; decode it as UTF-8');
  }
  const text = typeof file === 'string' ? file.replace(/^\uFEFF/, '') : JSON.stringify(file);
  return register(parseTilesetFile(text), describeFieldWarnings(text));
}

/**
 * Makes the map that the editor and the command line make from the same settings. One that was kept or
 * edited is returned as it was saved, unless an option changes a setting. An option of one layer leaves
 * the stored cells of the earlier ones. Throws if an option is at fault.
 */
export function generate(tileset: LoadedTileset, options: MapOptions = {}): GeneratedMap {
  return finish(generateInSteps(tileset, options, Infinity));
}

/** The same, pausing after at most `choices` choices, by default 1. To cancel it, stop asking for steps. */
export function generateInSteps(
  tileset: LoadedTileset,
  options: MapOptions = {},
  choices: number = 1,
): Generator<PausedSearch, GeneratedMap, void> {
  if (!(choices >= 1)) throw new InputError('choices: must be at least 1');
  const { rules, map } = resolve(tileset, options);
  for (const layer of layersOf(map)) {
    if (!layer.kept) checkMapSize(layer, rules.variants.list.length);
  }
  return run(rules, map, { stride: Math.floor(choices), cachedCells: options.cache });
}

/**
 * What keeps these cells from being a legal map with these settings. Empty when nothing does. Cells
 * alone are the first drawn layer's, over the plans that the settings make.
 */
export function check(
  tileset: LoadedTileset,
  cells: ArrayLike<number> | { readonly layers: readonly { readonly cells: ArrayLike<number> }[] },
  options: MapOptions = {},
): MapProblem[] {
  const { rules, map } = resolve(tileset, options);
  const views = layersOf(map);
  if (!('layers' in cells)) {
    const index = findLayerIndex(map);
    const own = readCells(rules, views[index], cells, 'cells');
    const made = index > 0 ? cellsOf(finish(generateStack(rules, map)).layers) : [];
    return problemsOf(rules, map, [...made.slice(0, index), own], index);
  }
  return problemsOf(rules, map, readLayers(rules, map, cells), 0);
}

/** Where one can go in a map that `generate` gave for these options. */
export function survey(
  tileset: LoadedTileset,
  made: GeneratedMap,
  options: MapOptions = {},
): MapSurvey {
  const { rules, map } = resolveMade(tileset, made, options);
  return surveyOf(rules, map, readLayers(rules, map, made));
}

/** Where the cells lie, of a map that `generate` gave for these options. */
export function geometry(
  tileset: LoadedTileset,
  made: GeneratedMap,
  options: MapOptions = {},
): MapGeometry {
  const { document, map } = resolveMade(tileset, made, options);
  return geometryOf(document, map);
}

function resolveMade(
  tileset: LoadedTileset,
  made: GeneratedMap,
  options: MapOptions,
): ReturnType<typeof resolve> {
  if (!Array.isArray(made?.layers)) throw new InputError('the map must come from generate');
  const { at, width, height, levels, seed, points, quads } = made;
  const shape = points && quads ? { mesh: { points, quads } } : { at, width, height };
  return resolve(tileset, { ...options, ...shape, levels, seed });
}

function readLayers(
  rules: Rules,
  map: MapSpec,
  { layers }: { readonly layers: readonly { readonly cells: ArrayLike<number> }[] },
): Int32Array[] {
  const views = layersOf(map);
  if (layers.length !== views.length) {
    throw new InputError(`layers: the map has ${views.length}, not ${layers.length}`);
  }
  return layers.map((it, at) => readCells(rules, views[at], it.cells, `layers[${at}].cells`));
}

function readCells(
  rules: Rules,
  size: MapLayer,
  cells: ArrayLike<number>,
  place: string,
): Int32Array {
  const count = size.width * size.height;
  if (cells.length !== count) {
    const what = size.mesh ? 'this mesh' : `a ${nameSize(size)} map`;
    throw new InputError(`${place}: ${what} has ${count}, not ${cells.length}`);
  }
  return Int32Array.from(cells, (index, cell) => {
    if (Number.isInteger(index) && index >= EMPTY && index < rules.variants.list.length)
      return index;
    throw new InputError(`${place}[${cell}]: must be an index into "variants", or -1`);
  });
}

/** Of the layers from `first` on that have cells. `connect` is judged once, on the highest. */
function problemsOf(rules: Rules, map: MapSpec, cells: Int32Array[], first: number): MapProblem[] {
  const mayBeJoined = layersOf(map)
    .slice(cells.length)
    .some((it) => addsWalks(rules, it));
  const layers = cells.map((_, index) => stackedLayer(rules, map, index, cells));
  const judged = mayBeJoined ? -1 : layers.findLastIndex(({ connect }) => connect !== 'none');
  return layers.flatMap((view, index) => {
    if (index < first) return [];
    const layer: MapLayer = index === judged ? view : { ...view, connect: 'none' };
    return asProblems(findMapFaults(rules, layer, cells[index]), rules, layer, cells[index]);
  });
}

function asProblems(
  faults: MapFault[],
  rules: Rules,
  map: MapLayer,
  cells: Int32Array,
): MapProblem[] {
  const layout = layoutOn(map, rules.variants.names, cells);
  const checked = { source: rules.source, variants: rules.variants.list, map, layout };
  return diagnoseFaults(faults, checked).map(({ kind, message, places }) => ({
    kind,
    message,
    ...(map.below && { layer: map.layerId }),
    ...(places.length > 0 && placeOn(map, pointAt(map, places[0].cells[0]))),
  }));
}

function* run(
  rules: Rules,
  map: MapSpec,
  controls: StackControls,
): Generator<PausedSearch, GeneratedMap, void> {
  const stack = yield* steps(rules, map, controls);
  const cells = cellsOf(stack.layers);
  const failure = failureOfStack(rules, map, stack);
  const problems = stack.layers.flatMap((made, index) => {
    if (made.outcome !== 'kept') return [];
    const layer = stackedLayer(rules, map, index, cells);
    return asProblems(faultsOfKept(made), rules, layer, cells[index]);
  });
  return {
    ...(map.piece && { at: originOf(map) }),
    ...plainSizeOf(map),
    seed: map.seed,
    ...plainTilingOf(map),
    cells: cells[findLayerIndex(map)],
    layers: layersOf(map).map((layer, index) => ({
      id: layer.layerId,
      hidden: layer.hidden ?? false,
      ...plainOriginOf({ ...map, scale: layer.scale }),
      ...plainSizeOf(layer),
      cells: cells[index],
    })),
    ...thingsOn(rules, map, cells),
    ...(failure && {
      failure: {
        reason: failure.kind,
        message: failure.message,
        ...(failure.layerId !== undefined && { layer: failure.layerId }),
      },
    }),
    ...(problems.length > 0 && { problems }),
  };
}

function* steps(
  rules: Rules,
  map: MapSpec,
  controls: StackControls,
): Generator<PausedSearch, StackGeneration, void> {
  let below: readonly SolvedLayer[] = [];
  const running = generateStack(rules, map, {
    ...controls,
    onLayer: (_, layer) => (below = layer.below ?? []),
  });
  for (let next = running.next(); ; next = running.next()) {
    if (next.done) return next.value;
    const paused = next.value;
    // An old step would read memory that a later one, or another map, has since taken over.
    let isLatest = true;
    yield {
      progress: paused.progress,
      cells(layerId) {
        if (!isLatest) {
          throw new InputError("a step's cells must be read before the next step is asked for");
        }
        const index = findLayerIndex(map, layerId);
        if (index === below.length) return paused.cells();
        const { width, height } = layersOf(map)[index];
        return below.at(index)?.cells.slice() ?? new Int32Array(width * height).fill(EMPTY);
      },
    };
    isLatest = false;
  }
}
