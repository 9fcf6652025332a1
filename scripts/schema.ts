/** Writes the JSON Schemas in docs from the zod schemas. */
import { writeFileSync } from 'node:fs';
import { runtimeJsonSchema } from '../src/core/formats/runtime/schema';
import { printJson } from '../src/core/formats/text/json';
import { tilesetJsonSchema } from '../src/core/formats/tileset-file/tileset-file';

writeFileSync('docs/tileset.schema.json', printJson(tilesetJsonSchema()));
writeFileSync('docs/runtime.schema.json', printJson(runtimeJsonSchema()));
