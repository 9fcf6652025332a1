/** What `import … from 'tilewright'` gives. Every export here is kept for good. */
import { findMapFaults } from '../core/checker/faults';
import type { MapFault } from '../core/checker/faults';
import { failureOf } from '../core/diagnostics/map/failure';
import { diagnoseFaults, faultsOfKept } from '../core/diagnostics/map/faults';
import { EMPTY } from '../core/document/layout';
import type { Layout } from '../core/document/layout';
import type { MapLayer } from '../core/document/model';
import { InputError } from '../core/errors';
import { describeFieldWarnings } from '../core/formats/tileset-file/field-warnings';
import { parseTilesetFile } from '../core/formats/tileset-file/tileset-file';
import { checkMapSize } from '../core/generation/build-problem';
import { generate as generateMap } from '../core/generation/generate';
import { pointAt } from '../core/points';
import type { Rules } from '../core/rules/rules';
import { finish } from '../core/solver/running';
import type { Running } from '../core/solver/running';
import { sizeOf } from '../core/words';
import { register, resolve } from './loaded';

// With the extension, as the published declarations need it.
import type { GeneratedMap, MapOptions, MapProblem, PausedSearch, LoadedTileset } from './types.js';

// Inside the project, the short names belong to other types.
export type {
  GeneratedMap,
  LoadedTileset as Tileset,
  MapOptions,
  MapProblem as Problem,
  PausedSearch as Step,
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

/** Makes the map that the editor and the command line make from the same settings. */
export function generate(tileset: LoadedTileset, options: MapOptions = {}): GeneratedMap {
  return finish(generateInSteps(tileset, options, Infinity));
}

/** The same, pausing after at most `choices` choices. To cancel it, stop asking for steps. */
export function generateInSteps(
  tileset: LoadedTileset,
  options: MapOptions = {},
  choices: number = 1,
): Generator<PausedSearch, GeneratedMap, void> {
  if (!(choices >= 1)) throw new InputError('choices: must be at least 1');
  const { rules, map } = resolve(tileset, options);
  if (!map.kept) checkMapSize(map, rules.variants.list.length);
  return run(rules, map, Math.floor(choices));
}

/** What keeps these cells from being a legal map with these settings. Empty when nothing does. */
export function check(
  tileset: LoadedTileset,
  cells: ArrayLike<number>,
  options: MapOptions = {},
): MapProblem[] {
  const { rules, map } = resolve(tileset, options);
  const { list, names } = rules.variants;
  if (cells.length !== map.width * map.height) {
    throw new InputError(
      `cells: a ${sizeOf(map)} map has ${map.width * map.height}, not ${cells.length}`,
    );
  }
  const indices = Int32Array.from(cells, (index, cell) => {
    if (Number.isInteger(index) && index >= EMPTY && index < list.length) return index;
    throw new InputError(`cells[${cell}]: must be an index into "variants", or -1`);
  });
  const layout = { width: map.width, height: map.height, variants: names, cells: indices };
  return asProblems(findMapFaults(rules, map, indices), rules, map, layout);
}

function asProblems(faults: MapFault[], rules: Rules, map: MapLayer, layout: Layout): MapProblem[] {
  const checked = { source: rules.source, variants: rules.variants.list, map, layout };
  return diagnoseFaults(faults, checked).map(({ kind, message, places }) => ({
    kind,
    message,
    ...(places.length > 0 && pointAt(map, places[0].cells[0])),
  }));
}

function* run(
  rules: Rules,
  map: MapLayer,
  stride: number,
): Generator<PausedSearch, GeneratedMap, void> {
  const generation = yield* guarded(generateMap(rules, map, { stride }));
  const { width, height, seed } = map;
  const failure = failureOf(generation, map, rules);
  const { cells } = generation.layout;
  const faults = map.kept ? faultsOfKept(generation) : [];
  return {
    width,
    height,
    seed,
    cells,
    ...(failure && { failure: { reason: failure.kind, message: failure.message } }),
    ...(faults.length > 0 && { problems: asProblems(faults, rules, map, generation.layout) }),
  };
}

/** An old glimpse would read memory that a later step, or another map, has since taken over. */
function* guarded<Result>(running: Running<Result>): Generator<PausedSearch, Result, void> {
  for (let next = running.next(); ; next = running.next()) {
    if (next.done) return next.value;
    const glimpse = next.value;
    let isLatest = true;
    yield {
      progress: glimpse.progress,
      cells() {
        if (isLatest) return glimpse.cells();
        throw new InputError("a step's cells must be read before the next step is asked for");
      },
    };
    isLatest = false;
  }
}
