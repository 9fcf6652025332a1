/** The options by which `generate` and `stats` choose a map and change its settings. */
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { pieceAskedFor } from '../../core/constraints/edge-demands';
import { requireFit } from '../../core/document/grid-demands';
import { findMap, overridden, sizeAskedOf } from '../../core/document/maps/choose-map';
import { CONNECTS } from '../../core/document/model';
import type { MapLayer, MapSpec, Tileset } from '../../core/document/model';
import { anchorsOutside, resized } from '../../core/edits/maps/maps';
import { laidOnMesh } from '../../core/edits/maps/tiling';
import { InputError } from '../../core/errors';
import { parseMesh } from '../../core/formats/tileset-file/tileset-file';
import { WRAPS } from '../../core/grid/grid';
import type { StackedSize } from '../../core/grid/levels';
import { nameSize } from '../../core/grid/names';
import { LIMITS } from '../../core/limits';
import type { Point, Size } from '../../core/points';
import { ORDERS, RECOVERIES } from '../../core/solver/problem';
import { requireEnds } from '../../core/walks/markers';
import { counted, listed } from '../../core/words';
import { sizeUpTo, wholeNumber } from './options';

type Override = 'seed' | 'wrap' | 'order' | 'recovery' | 'connect' | 'subset';

/** Its height is that of one level. */
type AskedSize = Size & { readonly levels?: number };

export interface MapFlags extends Partial<Pick<MapLayer, Override>> {
  readonly map?: string;
  readonly layer?: string;
  readonly size?: AskedSize;
  readonly levels?: number;
  readonly at?: Point;
  readonly rings?: number;
  readonly meshSeed?: number;
  readonly threads?: number;
}

export function addMapOptions(command: Command): Command {
  const { MIN_SAFE_INTEGER, MAX_SAFE_INTEGER } = Number;
  return command
    .option('--map <id>', 'which map of the file (default: the first)')
    .option('--layer <id>', 'the layer for --subset, --order and --recovery')
    .option('--subset <id>', 'which tiles are on, by default in the first drawn layer')
    .option('--size <WxH>', 'width and height in cells, or WxHxL with levels', parseMapSize)
    .option('--levels <n>', 'how many levels a map of cubes has', wholeNumber(1, LIMITS.levels))
    .option('--at <X,Y>', 'the north-west cell, in an endless map (default: 0,0)', parsePlace)
    .addOption(
      new Option('--rings <n>', 'lay the map on an organic mesh of that many rings')
        .argParser(wholeNumber(1, LIMITS.meshRings))
        .conflicts(['size', 'at']),
    )
    .option(
      '--mesh-seed <n>',
      'the seed of an organic mesh',
      wholeNumber(MIN_SAFE_INTEGER, MAX_SAFE_INTEGER),
    )
    .option('--seed <n>', 'a whole number', wholeNumber(MIN_SAFE_INTEGER, MAX_SAFE_INTEGER))
    .addOption(new Option('--wrap [axes]', 'which edges join').choices(WRAPS).preset('both'))
    .addOption(new Option('--order <name>', 'which cell is chosen next').choices(ORDERS))
    .addOption(new Option('--recovery <name>', 'what a contradiction does').choices(RECOVERIES))
    .addOption(new Option('--connect <what>', 'what must be joined on foot').choices(CONNECTS))
    .option(
      '--threads <n>',
      'the most threads to use (default: one a core); never changes a map',
      wholeNumber(1, LIMITS.threads),
    );
}

/** The map that the options ask for. */
export function chooseMap(
  tileset: Tileset<unknown>,
  options: MapFlags,
  warn: (message: string) => void,
): MapSpec {
  const { seed, wrap, order, recovery, connect, subset } = options;
  const subsets = tileset.subsets?.map(({ id }) => id) ?? [];
  if (subset !== undefined && !subsets.includes(subset)) {
    const known = listed(subsets.map((id) => `"${id}"`));
    throw new InputError(`there is no subset "${subset}"; the file has ${known || 'none'}`);
  }
  const overrides = { seed, wrap, order, recovery, connect, subset };
  const own = onAskedMesh(tileset, findMap(tileset, options.map), options, warn);
  const [size, { at }] = [askedSize(own, options), options];
  const lost = size && !own.endless && !at ? anchorsOutside(own, size) : 0;
  const given = overridden(own, overrides, options.layer);
  const map = requireFit(size ? resized(given, size) : given);
  if (map.endless || at) return pieceAskedFor(tileset, map, at);
  if (size && lost > 0) {
    const what = counted(lost, 'preset or marker', 'presets or markers');
    warn(`left out ${what} outside ${nameSize(map)}`);
  }
  return requireEnds(map);
}

/** What is not asked for stays the map's own. */
function askedSize(
  map: MapSpec,
  { size, levels = size?.levels }: MapFlags,
): StackedSize | undefined {
  if (size && map.mesh) {
    const others = map.levels ? '--rings and --levels give' : '--rings gives';
    throw new InputError(`--size does not apply to a mesh; ${others} one of another size`);
  }
  if (size?.levels !== undefined && size.levels !== levels)
    throw new InputError(`--size has ${counted(size.levels, 'level')}, and --levels ${levels}`);
  if (!size && levels === undefined) return undefined;
  return sizeAskedOf(map, { ...size, levels });
}

function onAskedMesh(
  tileset: Tileset<unknown>,
  map: MapSpec,
  { rings, meshSeed }: MapFlags,
  warn: (message: string) => void,
): MapSpec {
  if (rings === undefined && meshSeed === undefined) return map;
  const asked = { rings: rings ?? map.mesh?.rings, seed: meshSeed ?? map.mesh?.seed };
  if (asked.rings === undefined)
    throw new InputError('--mesh-seed needs --rings, since this map has no organic mesh');
  const { map: laid, notes } = laidOnMesh(tileset, map, parseMesh(asked));
  for (const note of notes) warn(note);
  return laid;
}

function parsePlace(text: string): Point {
  const [, x, y] = /^(-?\d+),(-?\d+)$/.exec(text.replaceAll(' ', '')) ?? [];
  if (x === undefined)
    throw new InvalidArgumentError('It must be two whole numbers, such as --at=-40,7.');
  return { x: Number(x), y: Number(y) };
}

function parseMapSize(text: string): AskedSize {
  const [, plan = text, digits] = /^(\d+[x×]\d+)[x×](\d+)$/i.exec(text) ?? [];
  const size = sizeUpTo(LIMITS.mapSide)(plan);
  if (digits === undefined) return size;
  const levels = Number(digits);
  if (levels >= 1 && levels <= LIMITS.levels) return { ...size, levels };
  throw new InvalidArgumentError(`It must be like 24x24x6, with 1 to ${LIMITS.levels} levels.`);
}
