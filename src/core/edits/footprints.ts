/** Edits of the cells that a tile covers, and of what it is to a game. */
import { areaAt, areaPredicate, clipped, joined, shifted, subtracted } from '../document/areas';
import { whole } from '../document/examples';
import {
  artSizeOf,
  cellsAlong,
  coveredCells,
  footprintFault,
  footprintOf,
  isBig,
  joinedEdge,
  stretchOf,
} from '../document/footprint';
import { allLayers } from '../document/layers';
import { currentCells, fromKept, toKept } from '../document/layout';
import type { Area, KeptMap, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { cellsOfPlaced } from '../document/presets';
import { arrangeSheet } from '../document/sheet-cells';
import { parseVariantName, variantName, Variants } from '../document/variants';
import type { Variant } from '../document/variants';
import type { Orientation } from '../grid/cell-type';
import type { GridShape } from '../grid/grid';
import { orientPoint, SQUARE } from '../grid/square/square-cell';
import { sumOf } from '../numbers';
import { CLEAR } from '../pixels/color';
import { orientRaster, pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { contains, indexAt, pointAt, sameSize } from '../points';
import type { Point, Size } from '../points';
import type { Polygon } from '../polygons';
import { EMPTY } from '../solver/problem';
import { counted, listed, placeOf, sizeOf } from '../words';
import { rewriteLinks } from './art';
import { withFittingPresets } from './big-presets';
import { withSegmentsFrom } from './edges';
import { checkFootprint, rewriteNames } from './tiles';
import { checkLimits, updateLayers, updateTile } from './update';

/** An edit that may cost something. Each note is a sentence for the author. */
export interface NotedEdit {
  readonly tileset: Tileset;
  readonly notes: readonly string[];
}

/** The north-west corner stays. New cells are clear, and have the sockets of the cells before them. */
export function resizeTile(tileset: Tileset, id: string, size: Size): NotedEdit {
  const old = tileset.tiles.find((tile) => tile.id === id)!;
  if (sameSize(footprintOf(old), size)) return { tileset, notes: [] };
  const shape = { ...old, size: isBig({ size }) ? { ...old.size, ...size } : undefined };
  const artSize = artSizeOf(tileset.tileSize, shape);
  let isCut = false;
  const refit = (art: Raster, orientation: Orientation): Raster => {
    const drawn = orientRaster(art, SQUARE.inverse(orientation));
    isCut ||= drawn.pixels.some(
      (color, at) => color !== CLEAR && !contains(artSize, pointAt(drawn, at)),
    );
    const fitted = rasterFrom(artSize, (x, y) =>
      contains(drawn, { x, y }) ? pixelAt(drawn, x, y) : CLEAR,
    );
    return orientRaster(fitted, orientation);
  };
  const ringed = SQUARE.sides.reduce((tile, side) => {
    const count = cellsAlong(old, side);
    const before = Array.from({ length: count }, (_, at) =>
      stretchOf([...old.edges[side].keys()], at, count),
    );
    const read = SQUARE.inReadingOrder(side, before);
    const after = Array.from(
      { length: cellsAlong(shape, side) },
      (_, at) => read[Math.min(at, count - 1)],
    );
    return withSegmentsFrom(tile, side, joinedEdge(SQUARE.inReadingOrder(side, after)));
  }, shape as Tile);
  const own = Object.entries(old.images ?? {}).map(
    ([key, art]) => [key, refit(art, Number(key))] as const,
  );
  const edit = withFootprint(
    tileset,
    old,
    patch(ringed, {
      image: old.image && refit(old.image, 0),
      images: old.images && Object.fromEntries(own),
      frames: old.frames?.map((frame) => ({ ...frame, image: refit(frame.image, 0) })),
      origin:
        old.origin &&
        Array.from({ length: size.width * size.height }, (_, at) => {
          const [was, cell] = [footprintOf(old), pointAt(size, at)];
          return contains(was, cell) ? old.origin![indexAt(was, cell)] : null;
        }),
      holes: someArea(clipped(old.holes ?? [], size)),
      blocks:
        typeof old.blocks === 'object' ? blocksOver(shape, clipped(old.blocks, size)) : old.blocks,
    }),
  );
  return isCut
    ? { ...edit, notes: [`Cut off the art outside ${sizeOf(size)}.`, ...edit.notes] }
    : edit;
}

/** A hole keeps its art, which shows again if the hole is filled. */
export function setHole(tileset: Tileset, id: string, cell: Point, isHole: boolean): NotedEdit {
  const old = tileset.tiles.find((tile) => tile.id === id)!;
  const before = old.holes ?? [];
  const holes = (isHole ? joined : subtracted)(footprintOf(old), before, areaAt([cell]));
  return holes === before
    ? { tileset, notes: [] }
    : withFootprint(tileset, old, { ...old, holes: someArea(holes) });
}

export function setBlocked(tileset: Tileset, id: string, area: Area, blocks: boolean): Tileset {
  return updateTile(tileset, id, (tile) => {
    const before = blockedArea(tile);
    const after = (blocks ? joined : subtracted)(footprintOf(tile), before, area);
    return after === before ? tile : { ...tile, blocks: blocksOver(tile, after) };
  });
}

export function blockedArea(tile: Tile): Area {
  if (typeof tile.blocks === 'object') return tile.blocks;
  return tile.blocks ? [whole(footprintOf(tile))] : [];
}

/** The shortest way to say that these cells of a tile block. */
export function blocksOver(tile: Pick<Tile, 'size' | 'holes'>, area: Area): Tile['blocks'] {
  const isBlocked = coveredCells(tile).map(areaPredicate(area));
  if (!isBlocked.includes(true)) return undefined;
  return isBlocked.includes(false) ? joined(footprintOf(tile), [], area) : true;
}

export function setEmpty(tileset: Tileset, id: string, isEmpty: boolean): Tileset {
  return updateTile(tileset, id, (tile) => patch(tile, { empty: isEmpty || undefined }));
}

export function setCollision(tileset: Tileset, id: string, polygons: readonly Polygon[]): Tileset {
  return updateTile(tileset, id, (tile) =>
    patch(tile, { collision: polygons.length > 0 ? polygons : undefined }),
  );
}

function someArea(area: Area): Area | undefined {
  return area.length > 0 ? area : undefined;
}

function withFootprint(tileset: Tileset, old: Tile, wanted: Tile): NotedEdit {
  const { id } = old;
  const { occupants } = arrangeSheet(tileset);
  const isCrowded =
    old.sheetCell &&
    shifted(coveredCells(wanted), old.sheetCell).some((cell) => {
      const occupant = occupants.get(placeOf(cell));
      return occupant !== undefined && tileset.tiles[occupant] !== old;
    });
  const tile = checkFootprint(
    patch(wanted, {
      symmetry: footprintFault(wanted) ? 'none' : wanted.symmetry,
      sheetCell: isCrowded ? undefined : wanted.sheetCell,
    }),
  );
  const isCovered = areaPredicate(areaAt(coveredCells(tile)));
  const renamed = (name: string): string | undefined => {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    if (tileId !== id || !offset) return name;
    const drawn = orientPoint(footprintOf(old, orientation), offset, SQUARE.inverse(orientation));
    if (!isCovered(drawn)) return undefined;
    return variantName(
      id,
      orientation,
      isBig(tile) ? orientPoint(footprintOf(tile), drawn, orientation) : undefined,
    );
  };
  // A linked cell shows one cell of the art, so it names a part from now on.
  const relinked = (name: string): string | undefined => {
    const { tileId, orientation, offset } = parseVariantName(name);
    if (tileId !== id || offset || !isBig(tile)) return name;
    return orientation ? undefined : variantName(id, 0, { x: 0, y: 0 });
  };
  const changed = checkLimits(updateTile(tileset, id, () => tile));
  const mended = withWholeTilesOnly(
    rewriteLinks(rewriteNames(changed, renamed), relinked),
    id,
    true,
  );
  const isLessSymmetric = tile.symmetry !== old.symmetry;
  return {
    tileset: mended,
    notes: [
      ...(isLessSymmetric
        ? [`Its cells lack the symmetry “${old.symmetry}”, so it now has none.`]
        : []),
      ...describeLosses(tileset, mended),
    ],
  };
}

/** Drops the presets that the tile no longer fits, and empties the stored cells that hold only some of it. */
export function withWholeTilesOnly(tileset: Tileset, id: string, mendsKept: boolean): Tileset {
  const variants = new Variants(tileset);
  const mended = <Stored extends KeptMap>(stored: Stored, shape: GridShape & Size): Stored => {
    if (!stored.variants.some((name) => parseVariantName(name).tileId === id)) return stored;
    const [layout, current] = [fromKept(stored, shape), currentCells(variants, stored, shape)];
    const isBroken = (cell: number): boolean => {
      const variant = variants.list[current[cell]] as Variant | undefined;
      if (variant?.tileId !== id) return false;
      return cellsOfPlaced(variants, shape, pointAt(shape, cell), variant).some(
        (part) =>
          !contains(shape, part.place) ||
          current[indexAt(shape, part.place)] !== part.variant.index,
      );
    };
    const cells = layout.cells.map((variant, cell) => (isBroken(cell) ? EMPTY : variant));
    return { ...stored, ...toKept({ ...layout, cells }) };
  };
  const { examples } = tileset;
  return patch(
    updateLayers(tileset, (map) =>
      patch(withFittingPresets(variants, map, id), {
        base: map.base && mended(map.base, map),
        kept: map.kept && mendsKept ? mended(map.kept, map) : map.kept,
      }),
    ),
    { examples: examples && mendsKept ? revise(examples, (it) => mended(it, it)) : examples },
  );
}

/** What the author had made and the edit took, as a sentence if there is any. */
export function describeLosses(before: Tileset, after: Tileset): string[] {
  const filled = (stored: KeptMap | undefined, size: Size): number =>
    stored ? fromKept(stored, size).cells.filter((cell) => cell !== EMPTY).length : 0;
  const counts: [noun: string, count: (tileset: Tileset) => number][] = [
    ['preset', (set) => sumOf(allLayers(set).map(({ presets }) => presets.length))],
    ['rule', ({ rules }) => rules.length],
    ['kept cell', (set) => sumOf(allLayers(set).map((map) => filled(map.kept, map)))],
    ['example cell', ({ examples = [] }) => sumOf(examples.map((it) => filled(it, it)))],
  ];
  const losses = counts.flatMap(([noun, count]) => {
    const lost = count(before) - count(after);
    return lost > 0 ? counted(lost, noun) : [];
  });
  return losses.length > 0 ? [`Removed ${listed(losses)} that no longer fitted.`] : [];
}
