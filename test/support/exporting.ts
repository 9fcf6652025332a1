/** Exports as the window and the command line do, without the cost of starting either. */
import { basename } from 'node:path';
import { convertArt } from '../../src/core/document/images';
import { mapOfLayer } from '../../src/core/document/layers';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import { planMap, planTileset } from '../../src/core/formats/exporters';
import { Rules } from '../../src/core/rules/rules';
import { Export } from '../../src/main/files/export';
import { DiskGameFiles } from '../../src/main/files/game-files';
import { picture, pngRows } from './pictures';
import { grid, tileset } from './tilesets';

/** Art is given as rows of letters, with a slash between them. */
export function drawnSet(tiles, fields = {}) {
  const set = tileset(tiles, { tileSize: { width: 2, height: 2 }, ...fields });
  return convertArt(set, (art) => picture(...art.split('/')));
}

export function exportTileset(set, format, path, options = {}) {
  const target = {
    format,
    name: basename(path),
    options: { ...DEFAULT_OPTIONS, ...options },
    files: new DiskGameFiles(path),
  };
  return carryOut(planTileset(set, target), undefined, path);
}

export function exportLayout(set, filled, path, options = {}) {
  const name = basename(path);
  const target = {
    format: name.split('.').at(-1),
    name,
    options: { ...DEFAULT_OPTIONS, ...options },
    files: new DiskGameFiles(path),
  };
  return carryOut(planMap(set, filled.map, target), filled, path);
}

/** A scene's is a promise. */
function carryOut(plan, input, path) {
  const files = new Export(plan, path);
  const outcome = { omissions: plan.omissions, warnings: files.warnings };
  if (plan.isScene) return files.carryOut([[input]]).then(() => outcome);
  files.write([[input]]);
  return outcome;
}

/** From rows of variant names. */
export function filled(set, rows, settings = {}) {
  const rules = new Rules(set);
  const { map, cells } = grid(rules, rows, settings);
  return { map: mapOfLayer(map), layouts: [{ ...map, variants: rules.variants.names, cells }] };
}

/** Each legal pair as the art of its two variants, which outlasts a change of names. */
export function pairsByArt(set, disk) {
  exportTileset(set, 'runtime', disk.path('pairs.json'));
  const { variants, adjacency } = disk.json('pairs.json');
  const rows = pngRows(disk.bytes('pairs.atlas.png'));
  const arts = variants.map(
    ({ x, y, weight }) => `${rows.slice(y, y + 2).map((row) => row.slice(x, x + 2))} ${weight}`,
  );
  return Object.entries(adjacency)
    .flatMap(([side, lists]) =>
      lists.flatMap((list, from) => list.map((to) => `${arts[from]} ${side} ${arts[to]}`)),
    )
    .sort();
}
