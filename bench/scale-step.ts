/** Times one operation on the files that scale.ts has put in the working folder. */
import { digestTileset } from '../src/core/diagnostics/tileset/art-digest';
import { checkTileset } from '../src/core/diagnostics/tileset/check';
import { allLayers } from '../src/core/document/layers';
import { currentCells } from '../src/core/document/maps/layout';
import { DEFAULT_OPTIONS } from '../src/core/formats/export/exporter';
import { planMap } from '../src/core/formats/exporters';
import { resolveLevels } from '../src/core/formats/import/levels';
import { placeLevels } from '../src/core/formats/import/place';
import { recognize } from '../src/core/formats/importers';
import { generate } from '../src/core/generation/generate';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { Export } from '../src/main/files/export';
import { readMaps } from '../src/main/files/import';
import { DiskSources } from '../src/main/files/source-files';
import { readTileset } from '../src/main/files/tileset';
import { writeTileset } from '../test/support/saving';

const RUNS = 4;

const tileset = readTileset('set.json');
const [map] = allLayers(tileset);
const { variants } = new Rules(tileset);
const layout = { ...map, variants: variants.names, cells: currentCells(variants, map.kept!, map) };

const OPERATIONS: Record<string, (run: number) => unknown> = {
  open: () => readTileset('set.json'),
  save: () => writeTileset('saved.json', tileset),
  check: () => checkTileset(digestTileset(tileset)),
  generate() {
    const { outcome } = finish(generate(new Rules(tileset), { ...map, kept: undefined }));
    if (outcome !== 'solved') throw new Error(`No map was found: ${outcome}.`);
  },
  export(run) {
    const name = `level${run}.tmx`;
    const plan = planMap(tileset, tileset.maps[0], {
      format: 'tmx',
      name,
      options: DEFAULT_OPTIONS,
    });
    new Export(plan, name).write([[{ map: tileset.maps[0], layouts: [layout] }]]);
  },
  async import() {
    const file = new DiskSources().file('level0.tmx');
    const found = recognize(file);
    if (found?.kind !== 'map') throw new Error('The export is not a map.');
    const tiled = await readMaps(file, found);
    placeLevels(resolveLevels(tiled), 'kept', tileset);
  },
};

let least = Infinity;
for (let run = 0; run < RUNS; run++) {
  const before = process.cpuUsage();
  await OPERATIONS[process.argv[2]](run);
  const { user, system } = process.cpuUsage(before);
  least = Math.min(least, (user + system) / 1000);
}
console.error(least);
