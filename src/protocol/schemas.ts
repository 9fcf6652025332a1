/** The shapes of what the window sends, for the host to check. */
import * as z from 'zod';
import type { RuleSource } from '../core/document/model';
import { OVERLAYS } from '../core/formats/export/exporter';
import { MAP_FORMATS, TILESET_FORMATS } from '../core/formats/exporters';
import { mapSchema, tilesetSchema } from '../core/formats/tileset-file/schema';
import { LIMITS } from '../core/limits';
import type { Raster } from '../core/pixels/raster';
import { sameSize } from '../core/points';
import type { ExportJob, FileVersion } from './calls';
import type { JournalEntry } from './journal';

const size = { width: z.int().min(1), height: z.int().min(1) };

export const raster: z.ZodType<Raster> = z
  .object({
    ...size,
    pixels: z.instanceof(Uint32Array),
    file: z.object({ path: z.string(), digest: z.string() }).optional(),
  })
  .refine(({ width, height, pixels }) => pixels.length === width * height);

export const tileset = tilesetSchema(raster);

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

const options = z.object({
  scale: z.int().min(1).max(LIMITS.scale),
  overlays: z.array(z.enum(OVERLAYS)),
  extrude: z.int().min(0).max(LIMITS.extrusion),
});

export const exportJob: z.ZodType<ExportJob> = z.discriminatedUnion('format', [
  z.object({ tileset, options, format: z.enum(TILESET_FORMATS) }),
  z
    .object({ tileset, options, format: z.enum(MAP_FORMATS), map: mapSchema, layout })
    .refine((job) => sameSize(job.map, job.layout)),
]);

const source: z.ZodType<RuleSource> = tileset;

/** What most inquiries are about: a tileset without its art, and a map. */
export const subject = z.object({ source, map: mapSchema });
