import { basename, extname } from 'node:path';
import type { Command } from 'commander';
import { UNINTERRUPTED } from '../../core/checkpoint';
import { describeUnmet } from '../../core/constraints/constraints';
import { findExemptions } from '../../core/diagnostics/conflict/exemption';
import { explain } from '../../core/diagnostics/conflict/explain';
import { ofKind } from '../../core/diagnostics/demands';
import { failureOfStack } from '../../core/diagnostics/map/failure';
import type { Failure } from '../../core/diagnostics/map/failure';
import { diagnoseShares } from '../../core/diagnostics/map/shares';
import { CheckContext } from '../../core/diagnostics/tileset/context';
import { findMeshFaults } from '../../core/diagnostics/tileset/meshes';
import { plainPlace } from '../../core/document/game/plain-grid';
import { withoutArt } from '../../core/document/images';
import { isFlat, layersOf, reviseLayers } from '../../core/document/layers';
import { findLayerIndex, overridden } from '../../core/document/maps/choose-map';
import type { MapLayer, MapSpec, Tileset } from '../../core/document/model';
import { withPlaced } from '../../core/edits/maps/maps';
import { InputError, within } from '../../core/errors';
import type { ExportOptions, FilledMap } from '../../core/formats/export/exporter';
import { MAP_FORMATS, planMap } from '../../core/formats/exporters';
import { printMapJson } from '../../core/formats/map-json/map-json';
import type { Generation } from '../../core/generation/generate';
import { generateStack } from '../../core/generation/stack';
import type { StackGeneration } from '../../core/generation/stack';
import { cellTypeOf, gridOf } from '../../core/grid/grids';
import { withMarkersPlaced } from '../../core/layers/finished';
import { cellsOf, stackedLayer } from '../../core/layers/stacking';
import { LIMITS } from '../../core/limits';
import { Rules } from '../../core/rules/rules';
import { finish } from '../../core/solver/running';
import { counted } from '../../core/words';
import { DiskGameFiles } from '../files/game-files';
import createHelper from '../threads/helper-worker?nodeWorker';
import { ThreadPool } from '../threads/pool';
import {
  extensionsOf,
  EXTRUDE,
  formatOf,
  optionsFor,
  OVERLAY_LIST,
  SCALE,
  viewOption,
} from './export-options';
import { readAsSaved } from './in-file';
import { addMapOptions, chooseMap } from './map-options';
import type { MapFlags } from './map-options';
import { refuseFlags, wholeNumber } from './options';
import { FORCE, refuseToOverwrite, writeExport } from './out-file';
import type { OutOptions } from './out-file';
import { EXIT, print, printLine, report, reportWarnings } from './output';
import { ProgressBar } from './progress';

interface Options extends MapFlags, Partial<ExportOptions>, Partial<OutOptions> {
  readonly count?: number;
  readonly keepClashes?: boolean;
}

export function addGenerateCommand(program: Command): void {
  const command = program
    .command('generate')
    .description('make a map, or many')
    .argument('<file>', 'the tileset')
    .option('--out <file>', `${extensionsOf(MAP_FORMATS)} (default: JSON on standard output)`)
    .option('--count <n>', 'make n maps, each named for its seed', wholeNumber(1, LIMITS.batch))
    .option('--keep-clashes', 'keep presets that clash as they are, and fill the rest')
    .option(...SCALE)
    .option(...OVERLAY_LIST)
    .addOption(viewOption())
    .option(...EXTRUDE)
    .option(...FORCE);
  addMapOptions(command).action(runGenerate);
}

async function runGenerate(file: string, given: Options): Promise<void> {
  const { out, count, force } = given;
  if (out !== undefined) refuseToOverwrite(file, out);
  const format = out === undefined ? 'json' : formatOf(out, MAP_FORMATS);
  const options = optionsFor(format, given);

  const tileset = readAsSaved(file);
  if (!cellTypeOf(tileset).isSolid) refuseFlags(given, ['view'], 'flat tiles');
  const warn = (message: string): void => reportWarnings(file, [message]);
  const first = within(file, () => chooseMap(tileset, given, warn));
  const seeds = seedsFrom(first.seed, count ?? 1);
  const mapPlace = `${file}: map "${first.id}"`;
  let made = 0;
  if (first.mesh) warnOfMesh(tileset, first, warn);

  /** Reports each seed that finds no map, and skips it. */
  function* maps(): Generator<[FilledMap, path?: string]> {
    const rules = new Rules(tileset);
    const pool = new ThreadPool(() => createHelper({}), given.threads);
    const bar = new ProgressBar('Solving');
    for (const [done, seed] of seeds.entries()) {
      let map = overridden(first, { seed });
      const place = count ? `${mapPlace}, seed ${seed}` : mapPlace;
      const solve = (): StackGeneration => {
        try {
          const running = generateStack(rules, map, { pool });
          return finish(running, ({ progress }) => bar.show((done + progress) / seeds.length));
        } finally {
          bar.clear();
        }
      };
      let stack = within(place, solve);
      for (let index = 0; given.keepClashes && index < map.layers.length; index++) {
        if (stack.layers[index].outcome !== 'impossible') continue;
        const layer = stackedLayer(rules, map, index, cellsOf(stack.layers));
        const presets = findExemptions(rules, layer, UNINTERRUPTED);
        if (!presets) continue;
        warn(
          `illegal seams are kept among ${counted(presets.length, 'cell')}, the first at ${gridOf(layer).nameOf(presets[0])}`,
        );
        map = reviseLayers(map, (it) =>
          it.layerId === layer.layerId ? withPlaced(it, presets) : it,
        );
        stack = within(place, solve);
      }
      const failure = failureOfStack(rules, map, stack);
      if (failure) {
        const index = findLayerIndex(map, failure.layerId);
        const layer = stackedLayer(rules, map, index, cellsOf(stack.layers));
        const explanation = explain(tileset, layer, failure);
        const isExemptible = explanation.fixes.some(({ kind }) => kind === 'exempt-presets');
        report(
          `${place}: ${explanation.message}${isExemptible ? ' To keep both as they are and fill the rest, add --keep-clashes.' : ''}`,
        );
        printLine(printFailureJson(explanation, layer, isFlat(map) ? undefined : layer.layerId));
        process.exitCode = EXIT.noMap;
        // No other seed can do better.
        if (stack.outcome === 'impossible') return;
        continue;
      }
      layersOf(map).forEach((layer, index) => {
        const kept = `${isFlat(map) ? '' : `layer "${layer.layerId}" of `}map "${map.id}"`;
        for (const flaw of flawsOf(stack.layers[index], layer)) warn(`the kept ${kept} ${flaw}`);
        for (const { message } of diagnoseShares(layer, stack.layers[index]))
          warn(`${kept}, seed ${seed}: ${message}`);
      });
      made++;
      const layouts = stack.layers.map(({ layout }) => layout);
      yield [
        { map: withMarkersPlaced(rules, map, cellsOf(stack.layers)), layouts },
        out && count ? withSeed(out, seed) : out,
      ];
    }
  }

  const files = new DiskGameFiles(out ?? '');
  const target = { format, name: basename(out ?? ''), options, files };
  const plan = within(mapPlace, () => planMap(tileset, first, target));
  if (out === undefined) {
    for (const [filled] of maps()) print(printMapJson(filled));
  } else {
    const batch = count ? seeds.map((seed) => withSeed(out, seed)) : undefined;
    await writeExport({ inputs: [file, ...files.paths], tileset, plan, out, force, batch }, maps());
  }
  if (count && made < count) report(`${mapPlace}: made ${made} of ${counted(count, 'map')}`);
}

/** Tiles that cannot turn may be why no map is found. */
function warnOfMesh(tileset: Tileset, map: MapSpec, warn: (message: string) => void): void {
  const tiles = tileset.tiles.map(withoutArt);
  const context = new CheckContext({ ...tileset, tiles, maps: [map] }, UNINTERRUPTED);
  for (const { severity, message, advice } of findMeshFaults(context))
    if (severity !== 'note') warn(`${message} ${advice}`);
}

function seedsFrom(first: number, count: number): number[] {
  if (first > Number.MAX_SAFE_INTEGER - (count - 1)) {
    throw new InputError(`--count runs past the last seed, ${Number.MAX_SAFE_INTEGER}`);
  }
  return Array.from({ length: count }, (_, at) => first + at);
}

function withSeed(path: string, seed: number): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${seed}${extension}`;
}

/** Only a kept map can have any. */
function flawsOf({ violations, foreign, unfounded, unmet }: Generation, map: MapLayer): string[] {
  const windows = `${counted(foreign.length, 'window')} that the patterns do not allow`;
  return [
    ...(violations.length > 0 ? [`has ${counted(violations.length, 'illegal seam')}`] : []),
    ...(foreign.length > 0 ? [`has ${windows}`] : []),
    ...(unfounded.length > 0
      ? [`has ${counted(unfounded.length, 'cell')} with a cut or unsupported tile`]
      : []),
    ...unmet.map((demand) => describeUnmet(demand, map)),
  ];
}

/** What `generate` prints in place of a map. */
function printFailureJson(
  { kind, message, places, isMinimal }: Failure,
  map: MapLayer,
  layer?: string,
): string {
  return JSON.stringify({
    reason: kind,
    layer,
    message,
    presets: ofKind(places, 'preset').map(({ preset }) => plainPlace(map, preset)),
    seams: ofKind(places, 'seam').map(({ seam: { x, y, side, corner } }) => ({
      ...plainPlace(map, { x, y }),
      side,
      corner,
    })),
    borders: ofKind(places, 'border').map(({ side }) => side),
    markers: ofKind(places, 'marker').map(({ marker }) => plainPlace(map, marker)),
    ground: ofKind(places, 'ground').length > 0 || undefined,
    minimal: isMinimal,
  });
}
