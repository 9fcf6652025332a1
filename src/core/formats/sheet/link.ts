/** Ties tiles to the cells of a sheet, so that their art can follow it. */
import { framesDigestOf } from '../../art/animation';
import { drawnCellArt } from '../../art/art';
import { getOrInsert } from '../../collections';
import { shifted } from '../../document/areas';
import type { LinkedCell, SheetLink, Tile, Tileset } from '../../document/model';
import { coveredCells, isBig } from '../../document/tiles/footprint';
import { variantName, variantOrientations } from '../../document/tiles/variants';
import { checkLimits } from '../../edits/update';
import type { Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { fromHex, toHex } from '../../pixels/color';
import { digestOf } from '../../pixels/raster';
import { sameSize } from '../../points';
import type { Point } from '../../points';
import type { Sheet } from './sheet';
import { sliceAnimated } from './slice';
import type { NamedImage, SheetGrid } from './slice';

/** A cell with something drawn in it. */
export interface DrawnCell extends NamedImage, Point {
  readonly digest: string;
  readonly framesDigest?: string;
}

export interface LinkSource {
  readonly path: string;
  readonly sheet: Pick<Sheet, 'image' | 'tileset'>;
  readonly grid: SheetGrid;
}

/**
 * Each cell is linked to the variant that looks just like it, among `tiles`. A cell that is like none
 * is left out for good. An earlier link to the same sheet gives way, but its tiles stay linked.
 * `firstRow` is where the sheet begins on the editor's.
 */
export function linkSheet(
  tileset: Tileset,
  { path, sheet, grid }: LinkSource,
  tiles: readonly Tile[] = tileset.tiles,
  firstRow: number = 0,
): Tileset {
  const { tileSize, margin, spacing, key } = grid;
  const source = {
    path,
    tileset: sheet.tileset,
    tileSize: { width: tileSize.width, height: tileSize.height },
    margin,
    spacing,
    key: key === undefined ? undefined : toHex(key),
  };
  const { links = [] } = tileset;
  const earlier = links.find((link) => sameSource(link, source));
  const before = new Map(earlier?.cells.map((cell) => [placeKey(cell), cell]));
  const variants = variantsByArt(tileset);
  const placed = new Map(
    tiles.flatMap((tile) =>
      cellVariants(tile, 0).flatMap(({ name, offset = { x: 0, y: 0 } }) =>
        tile.sheetCell ? [[placeKey(shifted([offset], tile.sheetCell)[0]), name] as const] : [],
      ),
    ),
  );
  const cells = drawnCells(sheet, grid).map(({ x, y, digest, framesDigest }): LinkedCell => {
    // Tiles that look alike take the cell where they lie, or else the cells in turn.
    const alike = variants.get(digest) ?? [];
    const own = alike.indexOf(placed.get(placeKey({ x, y: y + firstRow })) ?? '');
    const variant = alike.length > 1 ? alike.splice(Math.max(0, own), 1)[0] : alike.at(0);
    const known = before.get(placeKey({ x, y }));
    return variant === undefined && known ? known : { x, y, digest, framesDigest, variant };
  });
  // The order tells a tile's own cell from later copies of it.
  const ranks = new Map([...before.keys()].map((place, rank) => [place, rank]));
  const rankOf = (cell: Point): number => ranks.get(placeKey(cell)) ?? ranks.size;
  cells.sort((a, b) => rankOf(a) - rankOf(b));
  const others = links.filter((link) => link !== earlier);
  return checkLimits({ ...tileset, links: [...others, { ...source, cells }] });
}

export function gridOfLink({ tileSize, margin, spacing, key }: SheetLink): SheetGrid {
  return { tileSize, margin, spacing, key: key === undefined ? undefined : fromHex(key) };
}

export function drawnCells(sheet: Pick<Sheet, 'image' | 'frames'>, grid: SheetGrid): DrawnCell[] {
  return sliceAnimated(sheet, grid).flatMap(({ name, image, frames, sheetCell, fate }) =>
    fate === 'empty'
      ? []
      : {
          name,
          image,
          frames,
          ...sheetCell,
          digest: digestOf(image),
          framesDigest: framesDigestOf(frames),
        },
  );
}

export function placeKey({ x, y }: Point): string {
  return `${x},${y}`;
}

function sameSource(a: SheetLink, b: Omit<SheetLink, 'cells'>): boolean {
  const fields = ['path', 'tileset', 'margin', 'spacing', 'key'] as const;
  return sameSize(a.tileSize, b.tileSize) && fields.every((field) => a[field] === b[field]);
}

/** By digest. A turned variant is listed only where no tile has that art as it is drawn. */
export function variantsByArt(tileset: Tileset): Map<string, string[]> {
  const variants = tileset.tiles
    .flatMap((tile) =>
      variantOrientations(cellTypeOf(tileset), tile).map((orientation) => ({ tile, orientation })),
    )
    .sort((a, b) => a.orientation - b.orientation);
  const found = new Map<string, string[]>();
  for (const { tile, orientation } of variants) {
    for (const { name, offset } of cellVariants(tile, orientation)) {
      const art = drawnCellArt(tileset, tile, orientation, offset);
      const digest = art && digestOf(art);
      if (!digest || (orientation > 0 && found.has(digest))) continue;
      getOrInsert(found, digest, () => []).push(name);
    }
  }
  return found;
}

/** What a cell of a sheet may show. A big tile is linked cell by cell, and only as it is drawn. */
function cellVariants(tile: Tile, orientation: Orientation): { name: string; offset?: Point }[] {
  if (!isBig(tile)) return [{ name: variantName(tile.id, orientation) }];
  const offsets = orientation === 0 ? coveredCells(tile) : [];
  return offsets.map((offset) => ({ name: variantName(tile.id, 0, offset), offset }));
}
