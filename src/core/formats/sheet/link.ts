/** Ties tiles to the cells of a sheet, so that their art can follow it. */
import { drawnArt } from '../../art/art';
import type { LinkedCell, SheetLink, Tile, Tileset } from '../../document/model';
import { parseVariantName, variantName, variantOrientations } from '../../document/variants';
import { checkLimits } from '../../edits/update';
import { SQUARE } from '../../grid/square/square-cell';
import { fromHex, toHex } from '../../pixels/color';
import { digestOf } from '../../pixels/raster';
import { pointAt, sameSize } from '../../points';
import type { Point } from '../../points';
import type { Sheet } from './sheet';
import { gridSize, sliceSheet } from './slice';
import type { NamedImage, SheetGrid } from './slice';

/** A cell with something drawn in it. */
export interface DrawnCell extends NamedImage, Point {
  readonly digest: string;
}

export interface LinkSource {
  readonly path: string;
  readonly sheet: Pick<Sheet, 'image' | 'tileset'>;
  readonly grid: SheetGrid;
}

/**
 * Each cell is linked to the variant that looks just like it, among `tiles`. A cell that is like none
 * is left out for good. An earlier link to the same sheet gives way, but its tiles stay linked.
 */
export function linkSheet(
  tileset: Tileset,
  { path, sheet, grid }: LinkSource,
  tiles: readonly Tile[] = tileset.tiles,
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
  const variants = variantsByArt(tiles);
  const cells = drawnCells(sheet, grid).map(({ x, y, digest }): LinkedCell => {
    // Tiles that look alike, as Tiled's may, take the cells in turn.
    const alike = variants.get(digest) ?? [];
    const variant = alike.length > 1 ? alike.shift() : alike.at(0);
    const known = before.get(placeKey({ x, y }));
    return variant === undefined && known ? known : { x, y, digest, variant };
  });
  // The order tells a tile's own cell from later copies of it.
  const ranks = new Map([...before.keys()].map((place, rank) => [place, rank]));
  const rankOf = (cell: Point): number => ranks.get(placeKey(cell)) ?? ranks.size;
  cells.sort((a, b) => rankOf(a) - rankOf(b));
  const others = links.filter((link) => link !== earlier);
  return checkLimits({ ...tileset, links: [...others, { ...source, cells }] });
}

/** The ids of the tiles that take their art from the sheet. */
export function linkedTiles({ cells }: SheetLink): Set<string> {
  return new Set(cells.flatMap(({ variant }) => (variant ? parseVariantName(variant).tileId : [])));
}

export function gridOfLink({ tileSize, margin, spacing, key }: SheetLink): SheetGrid {
  return { tileSize, margin, spacing, key: key === undefined ? undefined : fromHex(key) };
}

export function drawnCells({ image }: Pick<Sheet, 'image'>, grid: SheetGrid): DrawnCell[] {
  const size = gridSize(image, grid);
  return sliceSheet(image, grid).flatMap(({ name, image, fate }, at) =>
    fate === 'empty' ? [] : { name, image, ...pointAt(size, at), digest: digestOf(image) },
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
export function variantsByArt(tiles: readonly Tile[]): Map<string, string[]> {
  const variants = tiles
    .flatMap((tile) =>
      variantOrientations(SQUARE, tile).map((orientation) => ({ tile, orientation })),
    )
    .sort((a, b) => a.orientation - b.orientation);
  const found = new Map<string, string[]>();
  for (const { tile, orientation } of variants) {
    const art = drawnArt(tile, orientation);
    const digest = art && digestOf(art);
    if (!digest || (orientation > 0 && found.has(digest))) continue;
    if (!found.has(digest)) found.set(digest, []);
    found.get(digest)!.push(variantName(tile.id, orientation));
  }
  return found;
}
