/** The shapes of what the window sends, for the host to check. */
import { z } from 'zod';
import type { Raster } from '../core/pixels/raster';
import type { RuleSource } from '../core/tileset/model';
import { mapSchema, tilesetSchema } from '../core/tileset/schema';

const size = { width: z.int().min(1), height: z.int().min(1) };

export const raster: z.ZodType<Raster> = z
  .object({ ...size, pixels: z.instanceof(Uint32Array) })
  .refine(({ width, height, pixels }) => pixels.length === width * height);

export const tileset = tilesetSchema(raster);

export const layout = z
  .object({ ...size, variants: z.array(z.string()), cells: z.instanceof(Int32Array) })
  .refine(({ width, height, cells }) => cells.length === width * height);

const source: z.ZodType<RuleSource> = tileset;

/** What most inquiries are about: a tileset without its art, and a map. */
export const subject = z.object({ source, map: mapSchema });
