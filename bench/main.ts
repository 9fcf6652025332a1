/** npm run bench -- [--only MEASURE]... [TILESET]... */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { TILESET_EXTENSION } from '../src/core/formats/tileset-file';
import { ruleSource } from '../src/core/tileset/images';
import { readTileset } from '../src/main/files/tileset';
import { explanation } from './explanation';
import { locality } from './locality';
import { SOLVER_MEASURES } from './measures';
import type { Measure } from './measures';

const MEASURES: Record<string, Measure> = { ...SOLVER_MEASURES, locality, explanation };

const names = Object.keys(MEASURES);
const command = new Command('npm run bench --')
  .argument('[tilesets...]', 'files to measure (default: the bundled sets)')
  .addOption(new Option('--only <measures...>').choices(names).default(names))
  .parse();

// npm runs scripts in the package's folder, and says where it was called from.
const given = command.args.map((path) => resolve(process.env.INIT_CWD ?? '.', path));
const paths =
  given.length > 0 ? given : readdirSync('tilesets').map((name) => join('tilesets', name));

const table: Record<string, object> = {};
for (const name of command.opts<{ only: string[] }>().only) {
  for (const path of paths) {
    const set = basename(path, TILESET_EXTENSION);
    console.error(`${name}: ${set}`);
    table[set] = { ...table[set], ...MEASURES[name](ruleSource(readTileset(path)), path) };
  }
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
console.table(table);
