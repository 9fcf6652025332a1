/** npm run bench -- [--only MEASURE]... [TILESET]... */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { ruleSource } from '../src/core/document/images';
import { isFlat } from '../src/core/document/layers';
import { TILESET_EXTENSION } from '../src/core/formats/tileset-file/tileset-file';
import { GRID_KINDS, kindOf } from '../src/core/grid/grids';
import { readTileset } from '../src/main/files/tileset';
import { building } from './building';
import { constraints, joining, keyed } from './constraints';
import { cubes } from './cubes';
import { endless, walking } from './endless';
import { explanation } from './explanation';
import { extremes } from './extremes';
import { features } from './features';
import { grids } from './grids';
import { layers } from './layers';
import { learning } from './learning';
import { locality } from './locality';
import { SOLVER_MEASURES } from './measures';
import type { Measure } from './measures';
import { PATTERN_MEASURES } from './patterns';
import { scale } from './scale';
import { grounds } from './sweep';
import { targets } from './targets';

const TILE_MEASURES: Record<string, Measure> = {
  ...SOLVER_MEASURES,
  locality,
  explanation,
  endless,
  walking,
};

/** These make their own sets, or take levels, and run only when they are named. */
const LIMIT_MEASURES: Record<string, (given: string[]) => object> = {
  scale,
  features,
  extremes,
  grids,
  cubes,
  building,
  grounds,
  layers,
  targets,
  learning,
  constraints,
  keyed,
  joining,
};

const names = Object.keys({ ...TILE_MEASURES, ...PATTERN_MEASURES });
const command = new Command('npm run bench --')
  .argument('[tilesets...]', 'files to measure (default: the bundled sets without layers)')
  .addOption(
    new Option('--only <measures...>')
      .choices([...names, ...Object.keys(LIMIT_MEASURES)])
      .default(names),
  )
  .parse();

// npm runs scripts in the package's folder, and says where it was called from.
const given = command.args.map((path) => resolve(process.env.INIT_CWD ?? '.', path));
// The measures fill one layer with all of a set's tiles, which says nothing of a layered set,
// and they choose a map's size, as a width and a height alone.
const bundled = readdirSync('tilesets')
  .map((name) => join('tilesets', name))
  .filter((path) =>
    readTileset(path).maps.every(
      ({ layers, mesh, levels }) => layers.length === 1 && !mesh && !levels,
    ),
  );
const paths = given.length > 0 ? given : bundled;

const tiled: Record<string, object> = {};
const learned: Record<string, object> = {};
for (const name of command.opts<{ only: string[] }>().only) {
  if (name in LIMIT_MEASURES) {
    console.table(await LIMIT_MEASURES[name](given));
    continue;
  }
  for (const path of paths) {
    const set = basename(path, TILESET_EXTENSION);
    const tileset = readTileset(path);
    // These measures mix all the tiles in one layer of squares.
    if (!tileset.maps.every(isFlat) || kindOf(tileset) !== GRID_KINDS.square) continue;
    const source = ruleSource(tileset);
    const [table, measures] = source.patterns
      ? [learned, PATTERN_MEASURES]
      : [tiled, TILE_MEASURES];
    if (!(name in measures)) continue;
    console.error(`${name}: ${set}`);
    table[set] = { ...table[set], ...measures[name](source, path) };
  }
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const table of [tiled, learned]) if (Object.keys(table).length > 0) console.table(table);
