import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { findFieldWarnings } from '../../src/core/formats/tileset-file/field-warnings';
import { currentBody } from '../../src/core/formats/tileset-file/migrations';
import { tilesetJsonSchema } from '../../src/core/formats/tileset-file/tileset-file';
import { modelDigest } from '../../src/core/models/digest';
import { decodeTileset, encodeTileset, readTileset } from '../../src/main/files/tileset';
import { tileset as sentTileset } from '../../src/protocol/schemas';
import { pack, unpack } from '../../src/protocol/wire';
import {
  foreignFieldsOf,
  FROZEN_FOLDER,
  jsonIn,
  VERSION_1,
  VERSION_2,
  withForeignFields,
} from '../support/frozen';
import { rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';

describe.each([
  [1, VERSION_1, '2583b7263eef1764'],
  [2, VERSION_2, '5c51e03112a7afd1'],
])('the frozen file of version %i', (version, path, expected) => {
  it('has not been edited', () => {
    const digest = createHash('sha256')
      .update(JSON.stringify(jsonIn(path)))
      .digest('hex');
    expect([jsonIn(path).version, digest.slice(0, 16)]).toEqual([version, expected]);
  });

  it('keeps an unknown field in any of its objects, to the window and back into the file', () => {
    const file = withForeignFields(jsonIn(path));
    const shown = unpack(pack(decodeTileset(Buffer.from(JSON.stringify(file)), path)));
    const saved = JSON.parse(encodeTileset(sentTileset.parse(unpack(pack(shown))), path));
    expect(foreignFieldsOf(file)).toContain('.tiles[0].edges');
    expect(foreignFieldsOf(saved).sort()).toEqual(foreignFieldsOf(file).sort());
  });
});

it('still reads every field of the frozen file of version 2', () => {
  expect(findFieldWarnings(readFileSync(VERSION_2, 'utf8'))).toEqual([]);
});

it('opens the frozen file of version 2 with all that it says, and saves an equal one', () => {
  const { tiles, maps } = jsonIn(VERSION_2);
  const set = readTileset(VERSION_2);
  expect(set.tiles.slice(-3)).toMatchObject(tiles.slice(-3).map((it) => ({ ...it, edges: {} })));
  expect([allLayers(set)[0], set.maps.at(-1)]).toMatchObject([maps[0], maps.at(-1)]);
  expect(decodeTileset(Buffer.from(encodeTileset(set, VERSION_2)), VERSION_2)).toEqual(set);
});

it('opens the frozen file of a game’s data with all that it says, and saves an equal one', () => {
  const path = join(FROZEN_FOLDER, 'game-data.tileset.json');
  const [{ tiles, maps }, set] = [jsonIn(path), readTileset(path)];
  const { origin, object, collision, properties } = tiles[0];
  expect(findFieldWarnings(readFileSync(path, 'utf8'))).toEqual([]);
  expect(set.tiles[0]).toMatchObject({ origin, object, collision, properties });
  expect([set.maps[0], set.maps[1].layers[0].like]).toMatchObject([maps[0], maps[1].like]);
  expect(decodeTileset(Buffer.from(encodeTileset(set, path)), path)).toEqual(set);
});

it('opens the frozen file of playable maps with all that it says, and saves an equal one', () => {
  const path = join(FROZEN_FOLDER, 'playable.tileset.json');
  const set = readTileset(path);
  const saved = encodeTileset(set, path);
  expect(findFieldWarnings(readFileSync(path, 'utf8'))).toEqual([]);
  expect(JSON.parse(saved).maps).toMatchObject(jsonIn(path).maps);
  expect(decodeTileset(Buffer.from(saved), path)).toEqual(set);
});

it('opens the frozen file of cubes with its models, and saves an equal one', () => {
  const path = join(FROZEN_FOLDER, 'cubes.tileset.json');
  const [file, set] = [jsonIn(path), readTileset(path)];
  const saved = JSON.parse(encodeTileset(sentTileset.parse(unpack(pack(set))), path));
  expect(findFieldWarnings(readFileSync(path, 'utf8'))).toEqual([]);
  expect(saved.tiles.map(({ model }) => model)).toEqual(file.tiles.map(({ model }) => model));
  expect(saved).toMatchObject({ textures: file.textures, modelCell: file.modelCell });
  // A rectangle that runs on into the next level comes back as two.
  const again = decodeTileset(Buffer.from(JSON.stringify(saved)), path);
  expect([again.tiles, JSON.parse(encodeTileset(again, path))]).toEqual([set.tiles, saved]);
  // Links store digests, so the same bytes must always give the same one.
  expect(modelDigest(set.tiles[2].model)).toBe(file.tiles[2].modelLink.digest);
});

it('applies each kind of change in the frozen file that has them', () => {
  const [{ markers, layers }] = readTileset(join(FROZEN_FOLDER, 'changes.tileset.json')).maps;
  const cell = (x, y) => [{ x, y, width: 1, height: 1 }];
  expect(markers.map(({ kind }) => kind)).toEqual(['exit', 'entrance']);
  expect(layers).toMatchObject([
    {
      presets: [{ x: 1, y: 0 }],
      seams: [{ x: 1, y: 1 }],
      kept: { variants: ['a@0', 'b@0'], rows: ['0 1 .', '0 0 0'], painted: cell(1, 0) },
    },
    {
      mask: cell(2, 1),
      zones: [{ area: cell(1, 0) }],
      base: {
        rows: ['0 0 0', '1 0 0'],
        roll: 2,
        editedArea: cell(0, 1),
        over: { labels: ['', 'on t;'], rows: ['0 0 0', '1 0 0'] },
      },
    },
  ]);
});

describe('the frozen file of version 1', () => {
  it('opens with all that it says, and saves as an equal one', () => {
    const { format, version, tiles, links, ...rest } = jsonIn(VERSION_1);
    const set = readTileset(VERSION_1);
    expect([format, version]).toEqual(['tilewright', 1]);
    expect({ ...set, maps: allLayers(set) }).toMatchObject({
      ...rest,
      tiles: tiles.map((tile) => ({
        ...tile,
        edges: {},
        ...(tile.image && { image: {} }),
        ...(tile.images && { images: {} }),
      })),
      links: [{ ...links[0], path: join(FROZEN_FOLDER, links[0].path) }],
    });
    const [a, b, c] = set.tiles;
    expect([a.image, b.image, b.images[1]].map(rowsOf)).toEqual([
      ['aa', 'aa'],
      ['b.', 'ab'],
      ['cc', '.c'],
    ]);
    expect(c.edges).toEqual({ north: ['plug'], east: ['jack', null], south: [null], west: [null] });
    expect(decodeTileset(Buffer.from(encodeTileset(set, VERSION_1)), VERSION_1)).toEqual(set);
  });
});

it('has every field and every choice of the schema in some frozen file', () => {
  const root = tilesetJsonSchema();
  const [fields, choices] = [new Map(), new Map()];
  const visit = (node, values, path) => {
    const schema = node.$ref ? root.$defs[node.$ref.split('/').at(-1)] : node;
    if (schema.const) choices.set(`${schema.const} at ${path}`, values.includes(schema.const));
    // A list of choices counts once, however many fields share it.
    for (const choice of schema.enum ?? []) {
      const key = `${choice} of ${schema.enum}`;
      choices.set(key, choices.get(key) || values.includes(choice));
    }
    for (const option of schema.anyOf ?? schema.oneOf ?? []) visit(option, values, path);
    if (schema.items) visit(schema.items, values.flat(), `${path}[]`);
    for (const [key, field] of Object.entries(schema.properties ?? {})) {
      const present = values.map((value) => value[key]).filter((it) => it !== undefined);
      fields.set(`${path}.${key}`, present.length > 0);
      visit(field, present, `${path}.${key}`);
    }
  };
  const names = readdirSync(FROZEN_FOLDER).filter((name) => name.endsWith('.json'));
  const paths = names.map((name) => join(FROZEN_FOLDER, name));
  for (const path of paths) readTileset(path);
  visit(root, paths.map(jsonIn), '');
  expect([...fields.keys()]).toContain('.maps[].zones[].weights[].tile');
  // Only a layer can follow an earlier one, which a map without layers lacks.
  for (const path of fields.keys())
    if (/^\.maps\[]\.(zones\[]\.where|like\.(over|follows))/.test(path)) fields.delete(path);
  // A change's marker has the very schema of a map's.
  for (const path of fields.keys()) if (path.includes('.changes[].marker.')) fields.delete(path);
  expect([...fields, ...choices].filter(([, isUsed]) => !isUsed)).toEqual([]);
});

describe('migration', () => {
  const steps = [
    ({ name, ...rest }) => ({ ...rest, title: name }),
    ({ title, ...rest }) => ({ ...rest, about: { title } }),
  ];
  const migrated = (version, body) =>
    currentBody({ format: 'tilewright', version, ...body }, steps);

  it('takes a file through the steps after its version, in order', () => {
    const newest = { about: { title: 'A' }, engine: 1 };
    expect(migrated(1, { name: 'A', engine: 1 })).toEqual(newest);
    expect(migrated(2, { title: 'A', engine: 1 })).toEqual(newest);
    expect(migrated(3, newest)).toEqual(newest);
  });

  it('refuses a newer version by its number, and what is no version', () => {
    expect(refusalOf(() => migrated(4))).toContain(
      'is version 4, and this Tilewright reads up to 3',
    );
    for (const version of [0, 1.5, '1', undefined]) {
      expect(refusalOf(() => migrated(version))).toBe('version: must be 3');
    }
  });
});
