import { readFileSync, rmSync } from 'node:fs';
import { expect } from 'vitest';
import { failureOfStack } from '../../src/core/diagnostics/map/failure';
import { digestTileset } from '../../src/core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { newMap } from '../../src/core/document/defaults';
import { resized } from '../../src/core/edits/maps/maps';
import { DEFAULT_OPTIONS, OVERLAYS } from '../../src/core/formats/export/exporter';
import {
  MAP_FORMATS,
  planMap,
  planTileset,
  TILESET_FORMATS,
} from '../../src/core/formats/exporters';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { readTileset } from '../../src/main/files/tileset';
import { writeTileset } from '../support/saving';
import { unlessRefused } from './fuzz';
import { pick } from './mutations';

const SIDE = 6;

/** Whatever a reader accepts must save and reopen. It may be refused a map or an export, in words. */
export function use(random, tileset, disk) {
  const [first, second] = ['first', 'second'].map((name) => disk.path(`${name}.tileset.json`));
  writeTileset(first, tileset);
  writeTileset(second, readTileset(first));
  expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
  for (const path of [first, second]) rmSync(path);

  checkTileset(digestTileset(tileset));
  const targetOf = (formats) => {
    const options = { ...DEFAULT_OPTIONS, overlays: OVERLAYS };
    return { format: pick(random, formats), name: 'out', options };
  };
  unlessRefused(() => carryOut(planTileset(tileset, targetOf(TILESET_FORMATS))));

  const rules = new Rules(tileset);
  for (const whole of tileset.maps.length > 0 ? tileset.maps : [newMap()]) {
    const isSmall = whole.width * whole.height <= SIDE * SIDE;
    const map = isSmall ? whole : resized(whole, { width: SIDE, height: SIDE });
    unlessRefused(() => {
      const stack = finish(generateStack(rules, map));
      failureOfStack(rules, map, stack);
      const plan = planMap(tileset, map, targetOf(MAP_FORMATS));
      carryOut(plan, { map, layouts: stack.layers.map(({ layout }) => layout) });
    });
  }
  return true;
}

function carryOut(plan, input) {
  for (const contents of [plan.contents(input), ...plan.sides.map((side) => side.contents())]) {
    if (typeof contents === 'function') contents('');
  }
}
