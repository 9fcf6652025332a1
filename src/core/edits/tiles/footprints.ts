/** Edits of the cells that a tile covers, and of what it is to a game. */
import { areaAt, areaPredicate, joined, shifted, subtracted, whole } from '../../document/areas';
import { allLayers } from '../../document/layers';
import { Crop } from '../../document/maps/crop';
import { currentCells, fromKept, toKept } from '../../document/maps/layout';
import { cellsOfPlaced } from '../../document/maps/presets';
import type { Area, Edge, KeptMap, Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import {
  coveredCells,
  footprintOf,
  footprintOn,
  isBig,
  joinedEdge,
  stretchOf,
} from '../../document/tiles/footprint';
import type { Footprint } from '../../document/tiles/footprint';
import { footprintArtOf } from '../../document/tiles/footprint-art';
import { modelLinkOf } from '../../document/tiles/model-links';
import { levelHeightOf } from '../../document/tiles/module-space';
import { projectionOf } from '../../document/tiles/projection';
import { parseVariantName, variantName, Variants } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import type { Orientation, Side } from '../../grid/cell-type';
import { faceSide, resampledFace, sideHolding } from '../../grid/cube/face';
import type { GridShape } from '../../grid/grid';
import { nameStackedSize, sameStackedSize } from '../../grid/levels';
import type { StackedSize } from '../../grid/levels';
import { LIMITS } from '../../limits';
import type { Model } from '../../models/model';
import { sumOf } from '../../numbers';
import { CLEAR } from '../../pixels/color';
import type { Raster } from '../../pixels/raster';
import { contains, indexAt, ORIGIN, pointAt } from '../../points';
import type { Point, Size } from '../../points';
import type { Polygon } from '../../polygons';
import { EMPTY } from '../../solver/problem';
import { counted, listed, placeOf } from '../../words';
import { withFittingPresets } from '../maps/big-presets';
import { reviseStamps } from '../maps/saved-stamps';
import { checkLimits, updateLayers, updateTile } from '../update';
import type { NotedEdit } from '../update';
import { rewriteLinks } from './art';
import { withSegmentsFrom } from './edges';
import { rewriteNames } from './references';
import { arrangeSheet } from './sheet-cells';
import { checkFootprint } from './tiles';
import { resizedModel } from './voxels';

/** The first cell stays. New cells are clear, and have the sockets of the cells before them. */
export function resizeTile(tileset: Tileset, id: string, size: StackedSize): NotedEdit {
  const old = tileset.tiles.find((tile) => tile.id === id)!;
  if (sameStackedSize(footprintOf(old), size)) return { tileset, notes: [] };
  const { width, height, levels = 1 } = size;
  const own = patch({ ...old.size, width, height }, { levels: levels > 1 ? levels : undefined });
  const shape = { ...old, size: isBig({ size }) ? own : undefined };
  const crop = new Crop(footprintOf(old), size);
  const { tile, isCut, isRedivided } = refitted(tileset, old, {
    ...shape,
    holes: someArea(crop.area(old.holes ?? [])),
  });
  const model =
    old.model?.kind === 'voxels'
      ? resizedModel(old.model, footprintOf(old), size, levelHeightOf(tileset))
      : old.model;
  const origins = old.origin && crop.cells(Int32Array.from(old.origin.keys()));
  const edit = withFootprint(
    tileset,
    old,
    patch(tile, {
      model,
      modelLink: model === old.model ? old.modelLink : modelLinkOf(old),
      origin: origins && Array.from(origins, (at) => (at === EMPTY ? null : old.origin![at])),
      blocks:
        typeof old.blocks === 'object' ? blocksOver(shape, crop.area(old.blocks)) : old.blocks,
    }),
  );
  const notes = [
    isCut && `Cut off the art outside ${nameStackedSize(size)}.`,
    countVoxels(model) < countVoxels(old.model) &&
      `Cut off the voxels outside ${nameStackedSize(size)}.`,
    isRedivided &&
      `A face has at most ${LIMITS.faceSide} patches each way, so some patches have other sizes now.`,
  ];
  return { ...edit, notes: [...notes.filter((note) => note !== false), ...edit.notes] };
}

function countVoxels(model?: Model): number {
  return model?.kind === 'voxels' ? model.voxels.filter(Boolean).length : 0;
}

/**
 * A square hole keeps its art, which shows again if the hole is filled. Where pieces overlap, that
 * art would pass for the neighbours', so it is cleared.
 */
export function setHole(tileset: Tileset, id: string, cell: Point, isHole: boolean): NotedEdit {
  const old = tileset.tiles.find((tile) => tile.id === id)!;
  const before = old.holes ?? [];
  const holes = (isHole ? joined : subtracted)(footprintOf(old), before, areaAt([cell]));
  if (holes === before) return { tileset, notes: [] };
  const holed = { ...old, holes: someArea(holes) };
  if (projectionOf(tileset).fillsCell) return withFootprint(tileset, old, holed);
  const { tile, isCut } = refitted(tileset, old, holed);
  const edit = withFootprint(tileset, old, tile);
  return isCut ? { ...edit, notes: ['Cleared the art of that cell.', ...edit.notes] } : edit;
}

/** `wanted` has new cells, and is given the art, edges and collision shapes that `old` has in them. */
function refitted(
  tileset: Tileset,
  old: Tile,
  wanted: Tile,
): { tile: Tile; isCut: boolean; isRedivided: boolean } {
  checkFootprint(tileset, { ...wanted, symmetry: 'none' });
  const [from, to] = [old, wanted].map((tile) => withArtCells(tileset, tile));
  let isCut = false;
  const refit = (art: Raster, orientation: Orientation): Raster => {
    const [was, is] = [from, to].map((it) => footprintArtOf(tileset, it, orientation));
    const pieces = was.footprint.cells.flatMap((place) => {
      const [{ drawn }, piece] = [is.footprint, was.piece(art, place)];
      const cell = drawn.placeOf(was.footprint.drawn.offsetOf(was.footprint.drawnCell(place)));
      if (drawn.covers(cell)) return { ...drawn.turnedCell(cell, orientation), art: piece };
      isCut ||= piece.pixels.some((color) => color !== CLEAR);
      return [];
    });
    return is.compose(pieces);
  };
  const [before, after] = [old, wanted].map((tile) => footprintOn(tileset, tile));
  let isRedivided = false;
  const ringed = after.cellType.sides.reduce((tile, side) => {
    const sources = after.stretchesIn(before, side);
    const stays =
      sources.length === before.stretchCount(side) && sources.every((source, at) => source === at);
    if (stays && sameStackedSize(before.size, after.size)) return tile;
    const origins = after.cellType.edgeOfRows(segmentsIn(before, after, side, old.edges[side]));
    if (!after.cellType.isSolid || faceSide(origins) <= LIMITS.faceSide)
      return withSegmentsFrom(tile, side, origins);
    // Patches still end where cells do, if the limit allows it.
    const step = sideHolding(after.tierCount(side), after.stretchCount(side));
    const most = LIMITS.faceSide - (LIMITS.faceSide % step) || LIMITS.faceSide;
    isRedivided ||= new Set(old.edges[side]).size > 1;
    return withSegmentsFrom(tile, side, resampledFace(origins, most));
  }, wanted);
  const [was, is] = [from, to].map((it) => footprintArtOf(tileset, it).cornerOf(ORIGIN));
  const own = Object.entries(old.images ?? {}).map(
    ([key, art]) => [key, refit(art, Number(key))] as const,
  );
  const tile = patch(ringed, {
    image: old.image && refit(old.image, 0),
    images: old.images && Object.fromEntries(own),
    frames: old.frames?.map((frame) => ({ ...frame, image: refit(frame.image, 0) })),
    collision: old.collision?.map((it) => shifted(it, { x: is.x - was.x, y: is.y - was.y })),
  });
  return { tile, isCut, isRedivided };
}

/** By rows: the old segment that each new one repeats. Each cell takes those of the nearest old one. */
function segmentsIn(before: Footprint, after: Footprint, side: Side, edge: Edge): number[][] {
  const spread = <T>(line: readonly T[], sources: readonly number[], count: number): T[] =>
    joinedEdge(sources.map((source) => stretchOf(line, source, count)));
  const [tiers, stretches] = [after.tiersIn(before, side), after.stretchesIn(before, side)];
  return spread(after.cellType.rowsOf([...edge.keys()]), tiers, before.tierCount(side)).map((row) =>
    spread(row, stretches, before.stretchCount(side)),
  );
}

/** The cells that have a piece of the art, which among squares even holes do. */
function withArtCells(tileset: Tileset, { size, holes }: Tile): Pick<Tile, 'size' | 'holes'> {
  return projectionOf(tileset).fillsCell ? { size } : { size, holes };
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
    tileset,
    patch(wanted, {
      symmetry: footprintOn(tileset, wanted).faultWith(wanted.symmetry) ? 'none' : wanted.symmetry,
      sheetCell: isCrowded ? undefined : wanted.sheetCell,
    }),
  );
  const footprint = footprintOn(tileset, tile);
  const renamed = (name: string): string | undefined => {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    if (tileId !== id || !offset) return name;
    const placed = footprintOn(tileset, old, orientation);
    if (!placed.covers(placed.placeOf(offset))) return undefined;
    const drawn = footprint.placeOf(
      placed.drawn.offsetOf(placed.drawnCell(placed.placeOf(offset))),
    );
    if (!footprint.covers(drawn)) return undefined;
    const part = footprint.turned(orientation).offsetOf(footprint.turnedCell(drawn, orientation));
    return variantName(id, orientation, isBig(tile) ? part : undefined);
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
  const restamped = reviseStamps(tileset, (it) => mended(it, it));
  return patch(
    updateLayers(restamped, (map) =>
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
    ['stamp cell', ({ stamps = [] }) => sumOf(stamps.map((it) => filled(it, it)))],
    ['example cell', ({ examples = [] }) => sumOf(examples.map((it) => filled(it, it)))],
  ];
  const losses = counts.flatMap(([noun, count]) => {
    const lost = count(before) - count(after);
    return lost > 0 ? counted(lost, noun) : [];
  });
  return losses.length > 0 ? [`Removed ${listed(losses)} that no longer fitted.`] : [];
}
