import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findViolations } from '../../src/core/checker/violations';
import { layersOf } from '../../src/core/document/layers';
import { Rules } from '../../src/core/rules/rules';
import { findReachability } from '../../src/core/walks/reachability';
import { readGallery } from '../../src/main/services/gallery';
import { GALLERY } from '../../src/renderer/features/start/catalog';
import { check } from '../support/checking';
import { ROOT, tilewright } from '../support/cli';

const BUNDLED = readGallery();

it('the gallery lists each bundled tileset by its name, and has a picture of it', () => {
  const listed = GALLERY.flatMap(({ entries }) => entries);
  expect(listed.map(({ id, name }) => `${id} ${name}`).sort()).toEqual(
    BUNDLED.map(({ id, tileset }) => `${id} ${tileset.name}`).sort(),
  );
  expect(readdirSync(join(ROOT, 'src/renderer/features/start/pictures')).sort()).toEqual(
    listed.map(({ id }) => `${id}.png`).sort(),
  );
});

describe.each(BUNDLED)('the bundled tileset $id', ({ id, tileset }) => {
  it('has no problems', () => {
    expect(check(tileset)).toEqual([]);
  });

  it.each(tileset.maps)('generates its map $id', (spec) => {
    const map = layersOf(spec).find(({ hidden }) => !hidden)!;
    const result = tilewright(ROOT, 'generate', `tilesets/${id}.tileset.json`, '--map', map.id);
    expect(result).toMatchObject({ status: 0, stderr: '' });

    const rules = new Rules(tileset);
    const { list } = rules.variants;
    const cells = Int32Array.from(JSON.parse(result.stdout).cells);
    expect(cells.filter((cell) => cell in list)).toHaveLength(map.width * map.height);
    expect(findViolations(rules, map, cells)).toEqual([]);
    expect(findReachability(list, map, cells).connected).toBe(true);
    for (const { x, y, tiles } of map.presets) {
      const named = tiles.flatMap((name) => rules.variants.named(name));
      expect(named).toContain(list[cells[x + y * map.width]]);
    }
  });
});
