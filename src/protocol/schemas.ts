/** The shapes of what the window sends, for the host to check. */
import * as z from 'zod';
import type { MapLayer, MapSpec, RuleSource, Tileset } from '../core/document/model';
import { MAP_FIELDS, tilesetSchema } from '../core/formats/tileset-file/schema';
import type { Raster } from '../core/pixels/raster';
import type { FileVersion } from './files';
import type { JournalEntry } from './journal';

const size = { width: z.int().min(1), height: z.int().min(1) };

export const raster: z.ZodType<Raster> = z
  .object({
    ...size,
    pixels: z.instanceof(Uint32Array),
    file: z.object({ path: z.string(), digest: z.string() }).optional(),
  })
  .refine(({ width, height, pixels }) => pixels.length === width * height);

// The model nests a map's fields in its own way, but their values are those that a file may have.
const { id, width, height, seed, wrap, markers, connect, ...layerFields } = MAP_FIELDS;
const mapFields = { id, width, height, seed, wrap, markers, connect };
const layerId = z.string().min(1);

export const mapLayer: z.ZodType<MapLayer> = z.object({ ...mapFields, layerId, ...layerFields });

const map: z.ZodType<MapSpec> = z.object({
  ...mapFields,
  layers: z.array(z.object({ id: layerId, ...layerFields })).length(1),
  unknownFields: z.record(z.string(), z.unknown()).optional(),
});

export function tilesetWith<Art>(art: z.ZodType<Art>): z.ZodType<Tileset<Art>> {
  return tilesetSchema(art, map);
}

export const tileset = tilesetWith(raster);

export const fileVersion: z.ZodType<FileVersion> = z.object({
  path: z.string(),
  digest: z.string(),
});

export const journalEntry: z.ZodType<JournalEntry> = z.object({
  isFirst: z.boolean(),
  name: z.string(),
  file: fileVersion.optional(),
  text: z.string(),
  art: z.array(raster),
});

export const layout = z
  .object({ ...size, variants: z.array(z.string()), cells: z.instanceof(Int32Array) })
  .refine(({ width, height, cells }) => cells.length === width * height);

const source: z.ZodType<RuleSource> = tileset;

/** What most jobs are about: a tileset without its art, and a map. */
export const mapInput = z.object({ source, map: mapLayer });
