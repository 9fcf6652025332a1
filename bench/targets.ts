/** How close the bundled maps come to the shares that are asked of them. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isFlat, layersOf } from '../src/core/document/layers';
import { targetName } from '../src/core/document/maps/fields';
import type { Field } from '../src/core/document/model';
import { TILESET_EXTENSION } from '../src/core/formats/tileset-file/tileset-file';
import { solveMap } from '../src/core/generation/generate';
import { LayerFields, promisedShare, SHARE_TOLERANCE } from '../src/core/layers/layer-fields';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { askedShares } from '../src/core/stats/target-shares';
import { readTileset } from '../src/main/files/tileset';

const SEEDS = 10;
const TILES = 2;

/** A map without fields is asked for the shares that the weights of its heaviest tiles ask for. */
export function targets(): object {
  const rows: Record<string, object> = {};
  for (const name of readdirSync('tilesets')) {
    const tileset = readTileset(join('tilesets', name));
    if (tileset.patterns) continue;
    const rules = new Rules(tileset);
    for (const layer of tileset.maps.filter(isFlat).flatMap(layersOf)) {
      const fields =
        layer.fields ??
        askedShares(rules, layer)
          .map((share, at) => ({ tile: tileset.tiles[at].id, share }))
          .sort((a, b) => b.share - a.share)
          .slice(0, TILES);
      const missesWith = (used?: readonly Field[]): number[] =>
        Array.from({ length: SEEDS }, (_, at) => {
          const { cells } = finish(solveMap(rules, { ...layer, seed: at + 1, fields: used }));
          return Math.max(
            ...new LayerFields(rules, { ...layer, fields }).shortfalls(cells).map(Math.abs),
          );
        });
      const without = missesWith();
      const started = process.cpuUsage();
      const misses = missesWith(fields);
      rows[`${basename(name, TILESET_EXTENSION)} ${layer.id}`] = {
        asked: fields
          .filter(promisedShare)
          .map((it) => `${targetName(it)} ${Math.round(100 * it.share!)}%`)
          .join(', '),
        'worst without': (100 * Math.max(...without)).toFixed(1),
        worst: (100 * Math.max(...misses)).toFixed(1),
        'within 5': `${misses.filter((it) => it <= SHARE_TOLERANCE).length}/${SEEDS}`,
        'CPU ms a map': (process.cpuUsage(started).user / 1000 / SEEDS).toFixed(0),
      };
    }
  }
  return rows;
}
