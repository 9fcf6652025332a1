/** Brings a linked sheet's changes into the tileset. Only art changes, and no tile is ever deleted. */
import { composedFrames, condensed, framesDigestOf } from '../../art/animation';
import { drawnArt, drawnCellArt, storeOf, variantFrames, withStoredArt } from '../../art/art';
import { getOrInsert, groupsOf, mapById } from '../../collections';
import { shifted } from '../../document/areas';
import type { LinkedCell, SheetLink, Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { footprintOf, isBig } from '../../document/tiles/footprint';
import { footprintArtOf } from '../../document/tiles/footprint-art';
import { parseVariantName, variantName } from '../../document/tiles/variants';
import { replaceLink } from '../../edits/tiles/art';
import { firstRowOfLink } from '../../edits/tiles/sheet-cells';
import { checkLimits } from '../../edits/update';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { blankRaster, digestOf, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { contains, samePoint, sameSize } from '../../points';
import type { Point } from '../../points';
import { counted, listed, listedNames, sizeOf } from '../../words';
import { addImages, movedDown } from './add-images';
import { followCells } from './follow-cells';
import { drawnCells, gridOfLink } from './link';
import type { DrawnCell } from './link';
import type { Sheet } from './sheet';

/** Each list is of tile ids. */
export interface Reload {
  /** The very same document, if the sheet is as it was last seen. */
  readonly tileset: Tileset;
  readonly redrawn: readonly string[];
  /** Among the redrawn, merged tiles whose cells are no longer turned copies of one another. */
  readonly parted: readonly string[];
  readonly added: readonly string[];
  /** Changed both in the editor and on the sheet. They keep the editor's art. */
  readonly contested: readonly string[];
  /** No longer on the sheet. They keep their art. */
  readonly missing: readonly string[];
}

/** A cell that shows a tile, as it was last seen and as it is now. */
interface View {
  readonly orientation: Orientation;
  /** Within a big tile. */
  readonly offset?: Point;
  readonly was: LinkedCell;
  readonly now: DrawnCell;
}

/** With `overwrites`, the sheet's art also replaces what was drawn in the editor. */
export function reloadSheet(
  tileset: Tileset,
  link: SheetLink,
  sheet: Sheet,
  overwrites = false,
): Reload {
  checkFit(tileset, link, sheet);
  const drawn = drawnCells(sheet, gridOfLink(link));
  const byId = mapById(tileset.tiles);
  const followed = followCells(link.cells, drawn, ({ variant = '' }) => {
    const { tileId, orientation = 0, offset } = parseVariantName(variant);
    const tile = byId.get(tileId);
    return tile && drawnCellArt(tileset, tile, orientation, offset);
  });
  followErasedParts(link, followed);
  const views = viewsByTile(link, followed);
  const [redrawn, parted, contested]: string[][] = [[], [], []];
  const released = new Set<LinkedCell>();

  const tiles = revise(tileset.tiles, (tile) => {
    const all = views.get(tile.id) ?? [];
    for (const view of all) if (isRedrawnRepeat(view, all)) released.add(view.was);
    const own = all.filter(({ was }) => !released.has(was));
    const hasNewArt = own.some(({ was, now }) => was.digest !== now.digest);
    const hasNewFrames = own.some(({ was, now }) => was.framesDigest !== now.framesDigest);
    if (!overwrites && !hasNewArt && !hasNewFrames) return tile;
    const isEdited = (view: View): boolean =>
      (hasNewArt && isDrawnOn(tileset, tile, view)) ||
      (hasNewFrames && isAnimatedHere(tileset, tile, view));
    if (!overwrites && own.some(isEdited)) {
      contested.push(tile.id);
      return tile;
    }
    let next = tile;
    if (overwrites || hasNewArt)
      next = isBig(tile) ? redrawParts(tileset, tile, own) : redraw(tileset, tile, own);
    if (hasNewFrames || (overwrites && own.some(({ now }) => now.frames)))
      next = reanimated(tileset, next, own);
    // A repeat that stayed as it was while the tile's own cell changed.
    for (const view of own) if (!shows(tileset, next, view)) released.add(view.was);
    if (next !== tile) redrawn.push(tile.id);
    if (countOwnArt(next) > countOwnArt(tile)) parted.push(tile.id);
    return next;
  });

  const lost = link.cells.filter((cell) => {
    const id = tileOf(cell);
    return id !== undefined && byId.has(id) && !views.has(id);
  });
  const staying = link.cells.filter((cell) => followed.has(cell) && !released.has(cell));
  const claimed = new Set(staying.map((cell) => followed.get(cell)));
  const kept = staying.map((cell) => {
    const { x, y, digest, framesDigest } = followed.get(cell)!;
    return patch(cell, { x, y, digest, framesDigest });
  });
  const fresh = drawn.filter((cell) => !claimed.has(cell));
  const firstRow = firstRowOfLink(tileset, link);
  const moved = revise(tiles, (tile) => followedOnSheet(tile, views.get(tile.id) ?? [], firstRow));
  const grown = addCells(patch(tileset, { tiles: moved }), kept, fresh, firstRow);

  // The lost come last, so that they are the last to claim a cell when the sheet changes again.
  const cells = [...kept, ...grown.cells, ...lost];
  const before = new Set(link.cells);
  const isAsSeen = cells.length === before.size && cells.every((cell) => before.has(cell));
  return {
    tileset: checkLimits(replaceLink(grown.tileset, link, isAsSeen ? link : { ...link, cells })),
    redrawn,
    parted,
    added: grown.tileset.tiles.slice(tiles.length).map(({ id }) => id),
    contested,
    missing: [...new Set(lost.map((cell) => tileOf(cell)!))],
  };
}

/** The ids of the linked tiles whose art is not what the sheet had when it was last seen. */
export function drawnOnTiles(tileset: Tileset, { cells }: SheetLink): string[] {
  const { tiles } = tileset;
  const byId = mapById(tiles);
  const differing = cells.flatMap(({ variant = '', digest }) => {
    const { tileId, orientation = 0, offset } = parseVariantName(variant);
    const tile = byId.get(tileId);
    return tile && digestIn(tileset, tile, orientation, offset) !== digest ? tileId : [];
  });
  return [...new Set(differing)];
}

function isAnimatedHere(tileset: Tileset, tile: Tile, { orientation, offset, was }: View): boolean {
  const part = offset && { offset };
  return framesDigestOf(variantFrames(tileset, tile, { orientation, part })) !== was.framesDigest;
}

/** The cells of its first orientation on the sheet give the frames of all. */
function reanimated(tileset: Tileset, tile: Tile, views: readonly View[]): Tile {
  const [{ orientation }, cellType] = [views[0], cellTypeOf(tileset)];
  const own = views.filter((view) => view.orientation === orientation);
  const frames = composedFrames(
    own.map(({ now }) => now),
    (images) => {
      const cells = own.map(({ offset = { x: 0, y: 0 } }, at) => ({ ...offset, art: images[at] }));
      const shown = footprintArtOf(tileset, tile, orientation);
      const whole = shown.withPieces(drawnArt(tileset, tile, orientation)!, cells);
      return shown.orient(whole, cellType.inverse(cellType.turnForArt(tile.symmetry, orientation)));
    },
  );
  return patch(tile, { frames: condensed(frames) });
}

function checkFit({ tileSize }: Tileset, link: SheetLink, sheet: Sheet): void {
  const size = sheet.tileset === undefined ? link.tileSize : sheet.grid!.tileSize;
  const odd = [link.tileSize, size].find((other) => !sameSize(other, tileSize));
  if (!odd) return;
  throw new InputError(`has ${sizeOf(odd)} tiles, but the tileset's are ${sizeOf(tileSize)}`);
}

function tileOf({ variant }: LinkedCell): string | undefined {
  return variant && parseVariantName(variant).tileId;
}

/**
 * The cell that shows a tile unturned comes first. Among repeats, the tile's own is the one that
 * was linked first, wherever on the sheet a later copy lies.
 */
function viewsByTile(
  { cells }: SheetLink,
  followed: ReadonlyMap<LinkedCell, DrawnCell>,
): Map<string, View[]> {
  const views = new Map<string, View[]>();
  for (const was of cells) {
    const now = followed.get(was);
    if (!now || was.variant === undefined) continue;
    const { tileId, orientation = 0, offset } = parseVariantName(was.variant);
    getOrInsert(views, tileId, () => []).push({ orientation, offset, was, now });
  }
  for (const own of views.values()) own.sort((a, b) => a.orientation - b.orientation);
  return views;
}

function isRedrawnRepeat({ was, now }: View, all: readonly View[]): boolean {
  if (now.digest === was.digest) return false;
  return now.digest !== all.find((view) => view.was.variant === was.variant)!.now.digest;
}

function digestIn(
  tileset: Tileset,
  tile: Tile,
  orientation: Orientation,
  offset?: Point,
): string | undefined {
  const art = drawnCellArt(tileset, tile, orientation, offset);
  return art && digestOf(art);
}

function isDrawnOn(tileset: Tileset, tile: Tile, { orientation, offset, was, now }: View): boolean {
  const digest = digestIn(tileset, tile, orientation, offset);
  return digest !== was.digest && digest !== now.digest;
}

function shows(tileset: Tileset, tile: Tile, { orientation, offset, now }: View): boolean {
  const art = drawnCellArt(tileset, tile, orientation, offset);
  return art !== undefined && sameRaster(art, now.image);
}

/** The first cell gives the tile's art. Another variant's has art of its own while it differs. */
function redraw(tileset: Tileset, tile: Tile, views: readonly View[]): Tile {
  const [settled, cellType] = [new Set<Orientation>(), cellTypeOf(tileset)];
  let next = tile;
  for (const view of views) {
    const { orientation, now } = view;
    if (settled.has(orientation)) continue;
    if (settled.size > 0) next = withVariantArt(tileset, next, view);
    else if (!shows(tileset, next, view)) next = withArt(tileset, next, orientation, now.image);
    for (const same of cellType.symmetries[tile.symmetry])
      settled.add(cellType.compose(same, orientation));
  }
  return next;
}

function redrawParts(tileset: Tileset, tile: Tile, views: readonly View[]): Tile {
  const art = drawnArt(tileset, tile, 0);
  // Of the cells that show one part, the first is its own.
  const own = groupsOf(views, ({ was }) => was.variant).map(([first]) => first);
  const changed = own.flatMap((view) =>
    view.offset &&
    view.orientation === 0 &&
    contains(footprintOf(tile), view.offset) &&
    !shows(tileset, tile, view)
      ? { ...view.offset, art: view.now.image }
      : [],
  );
  if (!art || changed.length === 0) return tile;
  return withArt(tileset, tile, 0, footprintArtOf(tileset, tile).withPieces(art, changed));
}

/** While the rest of a big tile is on the sheet, a part that is gone has been erased. */
function followErasedParts(
  { cells, tileSize }: SheetLink,
  followed: Map<LinkedCell, DrawnCell>,
): void {
  const present = new Set([...followed.keys()].map(tileOf));
  const image = blankRaster(tileSize);
  for (const cell of cells) {
    if (followed.has(cell) || !parseVariantName(cell.variant ?? '').offset) continue;
    if (present.has(tileOf(cell)))
      followed.set(cell, { ...cell, name: '', image, digest: digestOf(image) });
  }
}

/** A tile that lay where its cell did goes where that has moved. */
function followedOnSheet(tile: Tile, views: readonly View[], firstRow?: number): Tile {
  if (views.length === 0 || !tile.sheetCell || firstRow === undefined) return tile;
  const [{ was, now, offset = { x: 0, y: 0 } }] = views;
  const [from, to] = shifted([was, now], { x: -offset.x, y: firstRow - offset.y });
  const isFollowed = samePoint(from, tile.sheetCell) && !samePoint(from, to);
  const isOnSheet = Math.min(to.x, to.y) >= 0 && to.y <= LIMITS.sheetCells;
  return isFollowed && isOnSheet ? { ...tile, sheetCell: { x: to.x, y: to.y } } : tile;
}

function withArt(tileset: Tileset, tile: Tile, orientation: Orientation, art: Raster): Tile {
  const { key, turn } = storeOf(tileset, tile, orientation);
  const back = cellTypeOf(tileset).inverse(turn);
  const next = withStoredArt(
    tile,
    key,
    footprintArtOf(tileset, tile, orientation).orient(art, back),
  );
  // A turn that is no flip resamples the art, and the variant must show the sheet's very pixels.
  const isExact = sameRaster(drawnArt(tileset, next, orientation)!, art);
  return isExact ? next : withStoredArt(next, orientation, art);
}

function withVariantArt(tileset: Tileset, tile: Tile, view: View): Tile {
  const { orientation, now } = view;
  const others = Object.entries(tile.images ?? {}).filter(([key]) => key !== String(orientation));
  const images = others.length > 0 ? Object.fromEntries(others) : undefined;
  const shared = others.length < countOwnArt(tile) ? { ...tile, images } : tile;
  if (shows(tileset, shared, view)) return shared;
  return shows(tileset, tile, view) ? tile : withStoredArt(tile, orientation, now.image);
}

function countOwnArt({ images = {} }: Tile): number {
  return Object.keys(images).length;
}

/** An unmarked tile for each fresh cell that repeats no other. */
function addCells(
  tileset: Tileset,
  known: readonly LinkedCell[],
  fresh: readonly DrawnCell[],
  firstRow?: number,
): { tileset: Tileset; cells: LinkedCell[] } {
  const variants = new Map(known.map(({ digest, variant }) => [digest, variant]));
  const novel = fresh.filter(
    ({ digest }) => !variants.has(digest) && variants.set(digest, undefined),
  );
  const grown = addImages(
    tileset,
    firstRow === undefined
      ? novel
      : novel.map((cell) => movedDown({ ...cell, sheetCell: cell }, firstRow)),
  );
  for (const [at, { id }] of grown.tiles.slice(tileset.tiles.length).entries()) {
    variants.set(novel[at].digest, variantName(id, 0));
  }
  const cells = fresh.map(({ x, y, digest, framesDigest }) => ({
    x,
    y,
    digest,
    framesDigest,
    variant: variants.get(digest),
  }));
  // A copy of a cell that is left out stays fresh, so that it comes in once it is drawn on.
  const ids = new Set<string | undefined>(grown.tiles.map(({ id }) => id));
  return { tileset: grown, cells: cells.filter((cell) => ids.has(tileOf(cell))) };
}

/** Such as "redrew 2 tiles and added 1 unmarked tile". Empty when no art changed. */
export function describeReload({ redrawn, added }: Reload): string {
  return listed(
    [
      redrawn.length > 0 && `redrew ${counted(redrawn.length, 'tile')}`,
      added.length > 0 && `added ${counted(added.length, 'unmarked tile')}`,
    ].filter((part) => part !== false),
  );
}

/** `remedy` says how to take the sheet's art after all. */
export function reloadWarnings({ contested, missing, parted }: Reload, remedy: string): string[] {
  return [
    contested.length > 0 &&
      `Kept what was drawn in Tilewright on ${listedNames(contested)}, which the sheet has changed too. ${remedy}`,
    missing.length > 0 && `Kept ${listedNames(missing)}, which the sheet no longer has.`,
    parted.length > 0 &&
      `The turned copies of ${listedNames(parted)} now differ on the sheet, so those variants have art of their own.`,
  ].filter((warning) => warning !== false);
}
