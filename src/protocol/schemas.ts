/** The shapes of what the window sends, for the host to check. */
import * as z from 'zod';
import type { MapLayer, MapSpec, ModelArt, RuleSource, Tileset } from '../core/document/model';
import { fromFileTile } from '../core/formats/tileset-file/grid-fields';
import { GRID_NAMES } from '../core/grid/grid';
import { cellTypeOf } from '../core/grid/grids';
import { LAYER_FIELDS, MAP_FIELDS, MARKER_FIELDS } from '../core/formats/tileset-file/map-schema';
import { IN_MEMORY, tilesetSchema } from '../core/formats/tileset-file/schema';
import { isObject } from '../core/formats/text/json';
import {
  checkSize,
  levels,
  mapPlace,
  mapSide,
  mesh,
  stagger,
} from '../core/formats/tileset-file/value-schemas';
import { Memo } from '../core/memo';
import type { Model } from '../core/models/model';
import { TEXTURE_WRAPS } from '../core/models/model';
import { PALETTE_LENGTH } from '../core/models/voxels';
import type { Raster } from '../core/pixels/raster';
import type { FileVersion } from './files';
import type { JournalEntry } from './journal';

const size = { width: z.int().min(1), height: z.int().min(1) };
const tiling = { grid: z.enum(GRID_NAMES).optional(), stagger, mesh: mesh.optional(), levels };

export const raster: z.ZodType<Raster> = z
  .object({
    ...size,
    pixels: z.instanceof(Uint32Array),
    file: z
      .object({ path: z.string(), digest: z.string(), isOwn: z.boolean().optional() })
      .optional(),
  })
  .refine(({ width, height, pixels }) => pixels.length === width * height);

/** Gives one result for one object, so that what models share stays shared. */
function shared<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const parsed = new Memo<object, z.ZodSafeParseResult<T>>();
  return z.custom<object>(isObject).transform((given, context) => {
    const { data, error } = parsed.of(given, [], () => schema.safeParse(given));
    for (const { message, path } of error?.issues ?? [])
      context.addIssue({ code: 'custom', message, path });
    return data ?? z.NEVER;
  });
}

/** Copied, since they arrive as a view of the whole message. */
const bytes = z.instanceof(Uint8Array).transform((view) => new Uint8Array(view));
const floats = z.instanceof(Float32Array);
const imageFile = shared(z.object({ contentKey: z.string(), bytes }));
const texture = shared(
  z
    .object({
      ...size,
      pixels: z.instanceof(Uint32Array),
      contentKey: z.string().optional(),
      image: imageFile.optional(),
    })
    .refine(({ width, height, pixels }) => pixels.length === width * height),
);

const sampling = {
  isPixelated: z.boolean().optional(),
  wraps: z.tuple([z.enum(TEXTURE_WRAPS), z.enum(TEXTURE_WRAPS)]).optional(),
};
const finishValue = z.union([
  z.number(),
  z.array(z.number()),
  z.object({
    image: imageFile,
    uvSet: z.int().min(0),
    ...sampling,
    scale: z.number().optional(),
    strength: z.number().optional(),
  }),
]);

const surface = z
  .object({
    positions: floats,
    normals: floats,
    indices: z.instanceof(Uint32Array),
    colors: floats.optional(),
    uvs: floats.optional(),
    moreUvs: z.array(floats).optional(),
    material: z.object({
      name: z.string().optional(),
      color: z.tuple([z.number(), z.number(), z.number(), z.number()]),
      texture: texture.optional(),
      ...sampling,
      alphaMode: z.enum(['MASK', 'BLEND']).optional(),
      isDoubleSided: z.boolean().optional(),
      finish: z.record(z.string(), z.record(z.string(), finishValue)).optional(),
    }),
  })
  .refine(({ positions: { length }, normals, colors = normals, uvs, moreUvs = [], indices }) => {
    const pairs = uvs ? [uvs, ...moreUvs] : moreUvs;
    const counts = [normals.length, colors.length, ...pairs.map((it) => (3 * it.length) / 2)];
    const isWhole = length % 3 === 0 && indices.length % 3 === 0;
    return isWhole && counts.every((it) => it === length) && indices.every((it) => 3 * it < length);
  });

const modelFile = z
  .object({
    bytes,
    images: z.record(z.string(), imageFile),
    digest: z.string(),
    path: z.string().optional(),
    isOwn: z.boolean().optional(),
  })
  .optional();

export const model: z.ZodType<Model> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mesh'), surfaces: z.array(surface), file: modelFile }),
  z
    .object({
      kind: z.literal('voxels'),
      ...size,
      levels: z.int().min(1),
      voxels: bytes,
      palette: z.instanceof(Uint32Array).refine(({ length }) => length === PALETTE_LENGTH),
      file: modelFile,
    })
    .refine(({ width, height, levels, voxels }) => voxels.length === width * height * levels),
]);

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

const mapLayer: z.ZodType<MapLayer> = layer
  .extend({
    ...MAP_FIELDS,
    ...tiling,
    ...MARKER_FIELDS,
    layerId,
    piece: piece.optional(),
    below: z.array(solvedLayer).optional(),
  })
  .superRefine(checkSize);

export const mapSpec: z.ZodType<MapSpec> = z
  .object({
    ...MAP_FIELDS,
    ...tiling,
    ...MARKER_FIELDS,
    piece: piece.optional(),
    layers: z.array(layer).min(1),
    unknownFields: strangers,
  })
  .superRefine(checkSize);

export function tilesetWith<Art>(
  art: z.ZodType<Art>,
  model: z.ZodType<ModelArt<Art>> = z.never(),
): z.ZodType<Tileset<Art>> {
  return tilesetSchema({ art, model, map: mapSpec, ...IN_MEMORY }).transform((body) => ({
    ...body,
    tiles: body.tiles.map((tile) => fromFileTile(cellTypeOf(body), tile)),
  }));
}

export const tileset = tilesetWith(raster, model);

export const fileVersion: z.ZodType<FileVersion> = z.object({
  path: z.string(),
  digest: z.string(),
});

export const journalEntry: z.ZodType<JournalEntry> = z.object({
  isFirst: z.boolean(),
  name: z.string(),
  file: fileVersion.optional(),
  text: z.string(),
  art: z.array(z.union([raster, model])),
});

export const layout = z
  .object({ ...size, ...tiling, variants: z.array(z.string()), cells: z.instanceof(Int32Array) })
  .refine(({ width, height, cells }) => cells.length === width * height);

/** One that comes again is not read again: see source-relay.ts. */
const source: z.ZodType<RuleSource> = shared(tileset);

/** What most jobs are about: a tileset without its art, and a map. */
export const mapInput = z.object({ source, map: mapLayer });

/** The same with all of a map's layers. */
export const stackInput = z.object({ source, map: mapSpec });
