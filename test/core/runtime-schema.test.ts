import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { toRuntime } from '../../src/core/formats/runtime/runtime';
import { runtimeJsonSchema } from '../../src/core/formats/runtime/schema';
import { readTileset } from '../../src/main/files/tileset';

const published = JSON.parse(readFileSync('docs/runtime.schema.json', 'utf8'));
const schema = z.fromJSONSchema(published);
const exported = (name) =>
  JSON.parse(toRuntime(readTileset(`tilesets/${name}.tileset.json`), 'atlas.png').json);

test('the published schema is up to date; if not, run `npm run schema`', () => {
  expect(published).toEqual(runtimeJsonSchema());
});

test.each([
  ['dungeon', undefined],
  ['garden', 3],
])('the export of %s satisfies it', (name, patternSize) => {
  const runtime = exported(name);
  expect(runtime.patternSize).toBe(patternSize);
  expect(schema.safeParse(runtime).error).toBeUndefined();
  runtime.variants[0].orientation = 12;
  expect(schema.safeParse(runtime).success).toBe(false);
});
