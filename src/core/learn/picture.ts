/** A sample picture is an example whose tiles are single pixels, one for each colour. */
import { variantArt } from '../art/art';
import { composeLayout } from '../art/maps/compose';
import { sameItems } from '../collections';
import { DEFAULT_PATTERNS, newMap, SOCKET_DEFAULTS, TILE_DEFAULTS } from '../document/defaults';
import { allLayers } from '../document/layers';
import { fromKept, toKept } from '../document/maps/layout';
import { borderSockets } from '../document/maps/presets';
import type { Example, PatternSettings, Tile, Tileset } from '../document/model';
import { patch, revise, reviseOne } from '../document/patch';
import { parseVariantName, variantName } from '../document/tiles/variants';
import { deleteTiles } from '../edits/tiles/tiles';
import { checkLimits, freeId } from '../edits/update';
import { InputError, TooRichError } from '../errors';
import { SQUARE } from '../grid/square/square-cell';
import { LIMITS } from '../limits';
import { CLEAR, toHex } from '../pixels/color';
import type { Color } from '../pixels/color';
import { rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Size } from '../points';
import { counted, sizeOf } from '../words';

const PIXEL: Size = { width: 1, height: 1 };
const SAMPLE_ID = 'sample';
const OUTPUT: Size = { width: 48, height: 48 };

export function tilesetOfPicture(
  name: string,
  picture: Raster,
  settings: Partial<PatternSettings> = {},
): Tileset {
  const blank: Tileset = {
    kind: 'picture',
    name,
    tileSize: PIXEL,
    sockets: [],
    tiles: [],
    rules: [],
    patterns: { ...DEFAULT_PATTERNS, ...settings },
    examples: [{ id: SAMPLE_ID, ...PIXEL, variants: [], rows: ['.'] }],
    maps: [newMap(OUTPUT)],
  };
  return withPicture(blank, SAMPLE_ID, picture);
}

export function pictureOf(tileset: Tileset, example: Example): Raster {
  return composeLayout(tileset, fromKept(example, example));
}

export function colorOf(tileset: Tileset, tile: Tile): Color {
  return variantArt(tileset, tile, 0).pixels[0];
}

/** What a colour is called until the author names it. */
export function colorName(color: Color): string {
  return color === CLEAR ? 'clear' : toHex(color);
}

/** Replaces a sample. New colours get tiles, and a colour that nothing names any more loses its own. */
export function withPicture(tileset: Tileset, exampleId: string, picture: Raster): Tileset {
  checkPictureSize(picture);
  const colors = [...new Set(picture.pixels)];
  const withTiles = withColors(tileset, colors);
  const places = new Map(withTiles.tiles.map((tile, at) => [colorOf(withTiles, tile), at]));
  const { width, height } = picture;
  const { variants, rows } = toKept({
    width,
    height,
    variants: withTiles.tiles.map(({ id }) => variantName(id, 0)),
    cells: Int32Array.from(picture.pixels, (color) => places.get(color)!),
  });
  const examples = reviseOne(tileset.examples ?? [], exampleId, (old) =>
    sameItems(old.rows, rows) && sameItems(old.variants, variants)
      ? old
      : { ...old, width, height, variants, rows },
  );
  if (examples === tileset.examples) return tileset;
  return checkLimits(withoutUnusedColors({ ...withTiles, examples }));
}

export function checkPictureSize(size: Size): void {
  const { mapSide, exampleCells } = LIMITS;
  if (Math.max(size.width, size.height) <= mapSide && size.width * size.height <= exampleCells)
    return;
  const [side, all] = [mapSide, exampleCells].map((it) => counted(it, 'pixel'));
  throw new InputError(
    `The sample is ${sizeOf(size)}; the limit is ${side} a side, and ${all} in all.`,
  );
}

/** Each colour has a socket too, which is how it can be walkable or be a map's border. */
function withColors(tileset: Tileset, colors: readonly Color[]): Tileset {
  if (colors.length > LIMITS.tiles) {
    const [found, most] = [colors.length, LIMITS.tiles].map((it) => counted(it, 'colour'));
    throw new TooRichError(`The sample has ${found}; the limit is ${most}. Reduce the colours.`);
  }
  const known = new Set(tileset.tiles.map((tile) => colorOf(tileset, tile)));
  const taken = [...tileset.tiles, ...tileset.sockets];
  const added = colors
    .filter((color) => !known.has(color))
    .map((color) => ({ color, id: freeId(colorName(color), taken) }));
  if (added.length === 0) return tileset;
  const sockets = added.map(({ id, color }) => {
    return { id, color: toHex(color).slice(0, 7), ...SOCKET_DEFAULTS };
  });
  const tiles = added.map(({ id, color }): Tile => {
    const [edges, image] = [SQUARE.bySide(() => [id]), rasterFrom(PIXEL, () => color)];
    return { id, ...TILE_DEFAULTS, symmetry: 'full', edges, image };
  });
  return {
    ...tileset,
    sockets: [...tileset.sockets, ...sockets],
    tiles: [...tileset.tiles, ...tiles],
  };
}

function withoutUnusedColors(tileset: Tileset): Tileset {
  const { examples = [], stamps = [], rules } = tileset;
  const maps = allLayers(tileset);
  const names = [
    ...[...examples, ...stamps].flatMap(({ variants }) => variants),
    ...rules.flatMap(({ from, to }) => [from, to]),
    ...maps.flatMap(({ presets, counts, fields = [], zones, kept }) => [
      ...presets.flatMap(({ tiles }) => tiles),
      ...[...counts, ...fields, ...zones.flatMap(({ weights }) => weights)].flatMap(
        ({ tile }) => tile ?? [],
      ),
      ...(kept?.variants ?? []),
    ]),
  ];
  const named = new Set(names.map((name) => parseVariantName(name).tileId));
  const rest = deleteTiles(
    tileset,
    tileset.tiles.flatMap(({ id }) => (named.has(id) ? [] : id)),
  );
  const inUse = new Set([
    ...rest.tiles.flatMap(({ edges }) => SQUARE.allSegments(edges)),
    ...rest.sockets.flatMap(({ matches = [] }) => matches),
    ...maps
      .flatMap((map) => [...borderSockets(map), ...map.seams, ...(map.fields ?? [])])
      .map(({ socket }) => socket),
  ]);
  return patch(rest, {
    sockets: revise(rest.sockets, (it) => (inUse.has(it.id) ? it : undefined)),
  });
}
