/** What learning a level costs, against making one new level from what was learned. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateStack } from '../src/core/generation/stack';
import { learnLevels } from '../src/core/learn/levels/learn-levels';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { importIfMaps } from '../src/main/cli/import-map';
import { MEADOW } from '../test/support/meadow';
import { timeInTurns } from './timing';

const RUNS = 5;

/** Without `paths`, it takes the small level of the tests. */
export async function learning(paths: readonly string[]): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
  for (const [name, content] of Object.entries(MEADOW)) writeFileSync(join(folder, name), content);
  const rows: Record<string, object> = {};
  for (const path of paths.length > 0 ? paths : [join(folder, 'meadow.tmx')]) {
    const levels = (await importIfMaps([path], 'kept', {}))!.tileset;
    const { tileset } = learnLevels(levels);
    const [map] = tileset.maps;
    const [learn, make] = timeInTurns(
      [
        () => learnLevels(levels).findings.length > 0,
        (seed) => finish(generateStack(new Rules(tileset), { ...map, seed })).outcome === 'solved',
      ],
      RUNS,
    ).map(({ milliseconds }) => milliseconds);
    rows[levels.maps[0].id] = {
      size: `${map.width}×${map.height}×${map.layers.length}`,
      'learn ms': learn.toFixed(0),
      'make ms': make.toFixed(0),
      ratio: (learn / make).toFixed(1),
    };
  }
  rmSync(folder, { recursive: true });
  return rows;
}
