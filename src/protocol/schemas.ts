/** The shapes of what the window sends, for the host to check. */
import * as z from 'zod';
import type { MapLayer, MapSpec, RuleSource, Tileset } from '../core/document/model';
import { fromFileTile } from '../core/formats/tileset-file/grid-fields';
import { GRID_NAMES } from '../core/grid/grid';
import { cellTypeOf } from '../core/grid/grids';
import { LAYER_FIELDS, MAP_FIELDS, MARKER_FIELDS } from '../core/formats/tileset-file/map-schema';
import { SYMMETRIES, tilesetSchema } from '../core/formats/tileset-file/schema';
import { isObject } from '../core/formats/text/json';
import {
  hasSoundWidth,
  mapPlace,
  mapSide,
  mesh,
  stagger,
} from '../core/formats/tileset-file/value-schemas';
import { Memo } from '../core/memo';
import type { Raster } from '../core/pixels/raster';
import type { FileVersion } from './files';
import type { JournalEntry } from './journal';

const size = { width: z.int().min(1), height: z.int().min(1) };
const tiling = { grid: z.enum(GRID_NAMES).optional(), stagger, mesh: mesh.optional() };

export const raster: z.ZodType<Raster> = z
  .object({
    ...size,
    pixels: z.instanceof(Uint32Array),
    file: z
      .object({ path: z.string(), digest: z.string(), isOwn: z.boolean().optional() })
      .optional(),
  })
  .refine(({ width, height, pixels }) => pixels.length === width * height);

// The model nests a map's fields in its own way, but their values are those that a file may have.
const strangers = z.record(z.string(), z.unknown()).optional();
const layer = z.object({ ...LAYER_FIELDS, unknownLayerFields: strangers });
const { id: layerId, hidden, scale, like } = LAYER_FIELDS;
const solvedLayer = z.object({
  ...size,
  layerId,
  hidden,
  scale,
  like,
  cells: z.instanceof(Int32Array),
});

const piece = z.object({
  ...mapPlace,
  width: mapSide,
  height: mapSide,
  whole: z.object({ markers: MARKER_FIELDS.markers, layers: z.array(layer).min(1) }),
});

export const mapLayer: z.ZodType<MapLayer> = layer
  .extend({
    ...MAP_FIELDS,
    ...tiling,
    ...MARKER_FIELDS,
    layerId,
    piece: piece.optional(),
    below: z.array(solvedLayer).optional(),
  })
  .refine(hasSoundWidth);

export const mapSpec: z.ZodType<MapSpec> = z
  .object({
    ...MAP_FIELDS,
    ...tiling,
    ...MARKER_FIELDS,
    piece: piece.optional(),
    layers: z.array(layer).min(1),
    unknownFields: strangers,
  })
  .refine(hasSoundWidth);

export function tilesetWith<Art>(art: z.ZodType<Art>): z.ZodType<Tileset<Art>> {
  return tilesetSchema(art, mapSpec, z.enum(SYMMETRIES)).transform((body) => ({
    ...body,
    tiles: body.tiles.map((tile) => fromFileTile(cellTypeOf(body), tile)),
  }));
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
  .object({ ...size, ...tiling, variants: z.array(z.string()), cells: z.instanceof(Int32Array) })
  .refine(({ width, height, cells }) => cells.length === width * height);

const parsedSources = new Memo<object, z.ZodSafeParseResult<RuleSource>>();

/** One that comes again is not read again: see source-relay.ts. */
const source: z.ZodType<RuleSource> = z.custom<object>(isObject).transform((given, context) => {
  const parsed = parsedSources.of(given, [], () => tileset.safeParse(given));
  for (const { message, path } of parsed.error?.issues ?? [])
    context.addIssue({ code: 'custom', message, path });
  return parsed.data ?? z.NEVER;
});

/** What most jobs are about: a tileset without its art, and a map. */
export const mapInput = z.object({ source, map: mapLayer });

/** The same with all of a map's layers. */
export const stackInput = z.object({ source, map: mapSpec });
