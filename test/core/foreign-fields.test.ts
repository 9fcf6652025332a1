import { describe, expect, it } from 'vitest';
import { describeFieldWarnings } from '../../src/core/formats/tileset-file/field-warnings';
import { bodyShape } from '../../src/core/formats/tileset-file/foreign-fields';
import { fieldsInVersion1 } from '../../src/core/formats/tileset-file/migrations';
import {
  jsonOfTileset,
  parseTilesetFile,
  printTilesetFile,
  tilesetOfJson,
} from '../../src/core/formats/tileset-file/tileset-file';
import { FROZEN_FOLDER, jsonIn } from '../support/frozen';
import { refusalOf } from '../support/refusal';
import { tile, tilesetJson } from '../support/tilesets';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const OLD_FILES = readdirSync(FROZEN_FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => jsonIn(join(FROZEN_FOLDER, name)))
  .filter(({ version }) => version === 1);

const shapesIn = (shape) =>
  shape.fields.size > 0 ? [shape, ...[...shape.fields.values()].flatMap(shapesIn)] : [];
const objectsAt = (file, { place }) =>
  (place ? place.split('.') : []).reduce((all, key) => all.flatMap((it) => it[key] ?? []), [file]);
const saved = (file) => JSON.parse(printTilesetFile(tilesetOfJson(file)));
const current = (fields, ofTile = {}) =>
  tilesetJson([tile('t', 'a', ofTile)], { version: 2, ...fields });

describe('a stranger’s field in version 1', () => {
  // What the frozen files lack is new, whatever the migration's own table says.
  const cases = shapesIn(bodyShape()).flatMap((shape) => {
    const file = OLD_FILES.find((it) => objectsAt(it, shape).length > 0);
    const used = OLD_FILES.flatMap((it) => objectsAt(it, shape)).flatMap(Object.keys);
    const names = [...shape.fields.keys(), ...shape.reserved].filter((it) => !used.includes(it));
    return file ? names.map((name) => [shape.place, name, shape, file]) : [];
  });

  it('may have any name that version 2 adds or reserves', () => {
    const names = cases.map(([place, name]) => `${place} ${name}`);
    expect(names).toEqual(
      expect.arrayContaining(['tiles size', 'maps.zones where', 'maps.markers tag']),
    );
  });

  it.each(cases)(
    'at "%s" named %s means nothing, is warned of, and is kept',
    (_, name, shape, file) => {
      const value = { Weight: [1] };
      const [given, expected] = [structuredClone(file), saved(file)];
      Object.assign(objectsAt(given, shape)[0], { [name]: value, [`x-${name}`]: 0 });
      Object.assign(objectsAt(expected, shape)[0], { [`x-x-${name}`]: value, [`x-${name}`]: 0 });
      expect(saved(given)).toEqual(expected);
      expect(saved(expected)).toEqual(expected);
      expect(describeFieldWarnings(JSON.stringify(given))).toEqual([
        expect.stringContaining(`has no effect in version 1. It is saved as "x-x-${name}"`),
      ]);
    },
  );

  it.each([
    ['grid', 'hex-flat'],
    ['cell', { x: 0, y: 0, width: 2, height: 2 }],
    ['stagger', 'odd-rows'],
    ['mesh', { rings: 1 }],
    ['quad', 1],
    ['rim', 'a'],
    ['north-east', 'a'],
    ['northEast', 'a'],
    ['sw', 'a'],
  ])('may be "%s" in any object, with a value that other grids would read', (name, value) => {
    for (const shape of shapesIn(bodyShape())) {
      const file = OLD_FILES.find((it) => objectsAt(it, shape).length > 0);
      if (!file) continue;
      const given = structuredClone(file);
      objectsAt(given, shape)[0][name] = value;
      const kept = saved(given);
      expect.soft(saved(kept), shape.place).toEqual(kept);
      const [holder] = objectsAt(kept, shape);
      expect.soft(holder[name] ?? holder[`x-${name}`], shape.place).toEqual(value);
      delete holder[name];
      delete holder[`x-${name}`];
      expect.soft(kept, shape.place).toEqual(saved(file));
    }
  });

  it('is never one that version 1 reads', () => {
    for (const shape of shapesIn(bodyShape())) {
      const used = OLD_FILES.flatMap((it) => objectsAt(it, shape)).flatMap(Object.keys);
      const read = [...shape.fields.keys()].filter((name) => used.includes(name));
      expect(fieldsInVersion1(shape).toSorted()).toEqual(read.sort());
    }
  });

  it('is set aside if it is nearly a new name, even beside a stranger with that very name', () => {
    const file = current({ version: 1, maps: [{ role: 'boss', level: 3 }] }, { size: 1, sizes: 2 });
    expect(saved(saved(file))).toMatchObject({
      tiles: [{ 'x-size': 1, 'x-sizes': 2 }],
      maps: [{ 'x-role': 'boss', 'x-level': 3 }],
    });
  });
});

describe('version 2', () => {
  it.each([
    ['tiles[0] ("t").wieght: is not a field; did you mean "weight"?', {}, { wieght: 1 }],
    ['tiles[0] ("t").size.heigth: is not', {}, { size: { width: 1, heigth: 1 } }],
    ['blocks[0].Width: is not', {}, { blocks: [{ x: 0, y: 0, Width: 1, height: 1 }] }],
    ['layers[0] ("a").hiden: is not', { maps: [{ layers: [{ id: 'a', hiden: true }] }] }, {}],
    ['model: is for cubes', {}, { model: 'a.vox' }],
    ['size.levels: is for cubes', {}, { size: { width: 1, height: 1, levels: 2 } }],
    ['levels: levels take cubes', { maps: [{ levels: 2 }] }, {}],
  ])('refuses with "%s"', (words, fields, ofTile) => {
    expect(refusalOf(() => tilesetOfJson(current(fields, ofTile)))).toContain(words);
  });

  it('takes any name among properties, strangers’ fields, and reserved ones that ask nothing', () => {
    const ofTile = { properties: { Weight: 1, model: 'a' }, mine: { Size: 1 }, 'x-wieght': 1 };
    const file = current({ grid: 'square', maps: [{ levels: 1 }] }, ofTile);
    expect(saved(file)).toMatchObject({ grid: 'square', tiles: [ofTile] });
    expect(describeFieldWarnings(JSON.stringify(file))).toEqual([]);
  });

  it('saves a stranger under another name once the field that excused it is left out', () => {
    const set = tilesetOfJson(current({}, { weight: 1, weighs: 'a ton' }));
    expect(parseTilesetFile(printTilesetFile(set)).tiles[0]['x-weighs']).toBe('a ton');
    expect(tilesetOfJson(jsonOfTileset(set))).toEqual(set);
  });
});
