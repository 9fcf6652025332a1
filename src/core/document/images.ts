import type { Size } from '../points';
import { usesExamples } from './layer-patterns';
import type { ModelArt, RuleSource, Socket, Tile, Tileset } from './model';
import { isBig } from './tiles/footprint';
import { artSizeOf } from './tiles/footprint-art';

/** `field` is the image's path within its tile, and `size` what it should have. */
type ImageConverter<From, To> = (
  art: From,
  tileIndex: number,
  field: readonly PropertyKey[],
  size: Size,
) => To;
type ModelConverter<From, To> = (model: ModelArt<From>, tileIndex: number) => ModelArt<To>;

/**
 * The same tileset with all its art converted. Without a converter, models stay as they are, which the
 * types allow only while the kind of art stays too.
 */
export function convertArt<From, To>(
  tileset: Tileset<From>,
  convert: ImageConverter<From, To>,
  ...[convertModel = (model: unknown) => model as ModelArt<To>]: [From] extends [To]
    ? [convertModel?: ModelConverter<From, NoInfer<To>>]
    : [convertModel: ModelConverter<From, NoInfer<To>>]
): Tileset<To> {
  const tiles = tileset.tiles.map(({ image, images, frames, model, ...rest }, index): Tile<To> => {
    const sizeAt = (orientation: number): Size => artSizeOf(tileset, rest, orientation);
    const own = Object.entries(images ?? {}).map(
      ([key, art]) => [key, convert(art, index, ['images', key], sizeAt(Number(key)))] as const,
    );
    return {
      ...rest,
      ...(image !== undefined && { image: convert(image, index, ['image'], sizeAt(0)) }),
      ...(model !== undefined && { model: convertModel(model, index) }),
      ...(own.length > 0 && { images: Object.fromEntries(own) }),
      ...(frames && {
        frames: frames.map((frame, at) => ({
          ...frame,
          image: convert(frame.image, index, ['frames', at, 'image'], sizeAt(0)),
        })),
      }),
    };
  });
  return { ...tileset, tiles };
}

export function countImages(tiles: readonly Tile<unknown>[]): number {
  return tiles.reduce(
    (count, { image, images }) => count + (image ? 1 : 0) + Object.keys(images ?? {}).length,
    0,
  );
}

/** Only what decides which maps are legal: no art and no colours. */
export function ruleSource(tileset: Tileset): RuleSource {
  const { kind, grid, sockets, tiles, rules, subsets, examples, patterns, tileSize } = tileset;
  return {
    sockets: sockets.map(withoutColor),
    tiles: tiles.map(withoutArt),
    rules,
    ...(kind && { kind }),
    ...(grid && { grid }),
    ...(subsets && { subsets }),
    ...(patterns && { patterns }),
    ...(usesExamples(tileset) && { tileSize, ...(examples && { examples }) }),
  };
}

/** Compares by identity first, since it runs on every pointer move while drawing. */
export function sameRuleSource(a: Tileset, b: Tileset): boolean {
  return (
    a.kind === b.kind &&
    a.grid === b.grid &&
    a.rules === b.rules &&
    a.subsets === b.subsets &&
    samePatterns(a, b) &&
    areAlike(a.sockets, b.sockets, withoutColor) &&
    areAlike(a.tiles, b.tiles, withoutArt)
  );
}

export function samePatterns(a: Tileset, b: Tileset): boolean {
  const [was, is] = [a, b].map((it) => usesExamples(it) && it.examples);
  return a.patterns === b.patterns && was === is;
}

function areAlike<T>(a: readonly T[], b: readonly T[], essence: (item: T) => object): boolean {
  const text = (item: T): string => JSON.stringify(essence(item));
  return a.length === b.length && a.every((it, at) => it === b[at] || text(it) === text(b[at]));
}

function withoutColor(socket: Socket): Socket {
  return { ...socket, color: '#000000' };
}

export function withoutArt(tile: Tile<unknown>): Tile<never> {
  return {
    ...tile,
    image: undefined,
    images: undefined,
    frames: undefined,
    collision: undefined,
    model: undefined,
    modelLink: undefined,
  };
}

export function isPicture({ kind }: RuleSource): boolean {
  return kind === 'picture';
}

export function canBePicture({ tileSize, tiles, patterns, examples }: Tileset<unknown>): boolean {
  const isPixels = tileSize.width * tileSize.height === 1 && !tiles.some(isBig);
  return isPixels && !!patterns && !!examples?.length;
}
