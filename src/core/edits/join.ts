/** Makes one big tile of tiles that lie together on the sheet. */
import { drawnArt, drawnCellArt, variantFrames, withCellArts } from '../art/art';
import { variantCollision } from '../art/collision';
import { areaAt, boundsOf, shifted } from '../document/areas';
import {
  artSizeOf,
  footprintFault,
  footprintOf,
  footprintOver,
  isPrivateSocket,
  joinedEdge,
  outermostCells,
} from '../document/footprint';
import type { GameTile } from '../document/game-data';
import { originOf } from '../document/origins';
import type { Rule, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { arrangeSheet, firstRowOfLink, linkedTiles, withSheetCells } from '../document/sheet-cells';
import { parseVariantName, variantName, Variants } from '../document/variants';
import type { Variant } from '../document/variants';
import { InputError } from '../errors';
import type { Orientation } from '../grid/cell-type';
import { orientPoint, SQUARE } from '../grid/square/square-cell';
import { LIMITS } from '../limits';
import { sumOf } from '../numbers';
import { CLEAR } from '../pixels/color';
import { blankRaster, orientRaster, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { indexAt, isInside, samePoint } from '../points';
import type { Point } from '../points';
import { pairsOf, partsBigTile } from '../rules/pairs';
import { counted, listed, listedNames, placeOf, sizeOf } from '../words';
import { blocksOver, describeLosses, withWholeTilesOnly } from './footprints';
import type { NotedEdit } from './footprints';
import { replaceTiles } from './replace-tiles';
import { withoutUnusedSockets } from './sockets';
import { checkTileId } from './tiles';
import { checkLimits } from './update';

/** A cell of the big tile to be, and what gives it its art and sockets. */
interface Source extends Point {
  readonly variant: Variant;
  readonly tile: Tile;
}

/** Gaps and blank tiles become holes. Whatever named the old tiles now names their cells of the new. */
export function joinTiles(before: Tileset, ids: readonly string[], id: string): NotedEdit {
  const tileset = withSheetCells(before);
  const old = tileset.tiles.filter((tile) => ids.includes(tile.id));
  if (old.length < 2)
    throw new InputError('Select two or more tiles that lie together on the sheet.');
  checkTileId(tileset, id);
  const variants = new Variants(tileset);
  const onSheet = sourcesOf(tileset, variants, old);
  const { corner, ...footprint } = footprintOver(onSheet);
  const size = footprintOf(footprint);
  if (onSheet.length < 2) throw new InputError('A big tile needs two or more cells with art.');
  if (Math.max(size.width, size.height) > LIMITS.footprintSide) {
    throw new InputError(
      `That is ${sizeOf(size)} cells; a big tile is at most ${LIMITS.footprintSide} a side.`,
    );
  }
  if (footprintFault({ ...footprint, symmetry: 'none' })) {
    throw new InputError('Those tiles do not touch one another on the sheet.');
  }
  const sources = shifted(onSheet, { x: -corner.x, y: -corner.y });
  const tile = { ...joinedTile(tileset, old, sources, footprint), id, sheetCell: corner };

  const partOf = (variant: Variant): string | undefined => {
    for (const turn of SQUARE.orientationSets[tile.orientations]) {
      const source = sources.find((it) => variants.turned(it.variant, turn)?.name === variant.name);
      if (source) return variantName(id, turn, orientPoint(size, source, turn));
    }
    return undefined;
  };
  const replaced = replaceTiles(tileset, old, [tile], partOf);
  const after = new Variants(replaced);
  const isNeeded = (rule: Rule): boolean =>
    [rule.from, rule.to].every((name) => parseVariantName(name).tileId !== id) ||
    pairsOf(after, rule).some((pair) => !partsBigTile(pair));
  const rules = revise(replaced.rules, (rule) => (isNeeded(rule) ? rule : undefined));
  const links = relinked(tileset, replaced, onSheet, tile);
  const joined = withoutUnusedSockets(
    withWholeTilesOnly(patch(replaced, { rules, links }), id, false),
    tileset,
  );

  const lostSockets = tileset.sockets.length - joined.sockets.length;
  const innerRules = replaced.rules.length - rules.length;
  const unused = [
    lostSockets > 0 && counted(lostSockets, 'socket'),
    innerRules > 0 && counted(innerRules, 'rule'),
  ].filter((it) => it !== false);
  const differing = Object.keys(tile.properties ?? {}).filter((name) =>
    old.some(
      ({ properties = {} }) =>
        Object.hasOwn(properties, name) && properties[name] !== tile.properties![name],
    ),
  );
  const notes = [
    unused.length > 0 && `Removed ${listed(unused)} that only its inside used.`,
    old.some(({ orientations }) => orientations !== tile.orientations) &&
      'Its tiles turned in different ways, so it is fixed.',
    old.some(({ passages }) => passages) && 'All its walkable segments are now joined.',
    differing.length > 0 && `Of the values for ${listedNames(differing)}, it has the first.`,
    ...describeLosses(tileset, { ...joined, rules: replaced.rules }),
  ];
  return { tileset: checkLimits(joined), notes: notes.filter((note) => note !== false) };
}

/** In reading order, at their places on the sheet. */
function sourcesOf(tileset: Tileset, variants: Variants, old: readonly Tile[]): Source[] {
  const { places, occupants } = arrangeSheet(tileset);
  const own = old.flatMap((tile) =>
    variants.placed(tile.id, 0).flatMap((variant) => {
      const offset = variant.part?.offset;
      const isBlank = drawnCellArt(tileset, tile, 0, offset)?.pixels.every(
        (color) => color === CLEAR,
      );
      const [{ x, y }] = shifted([offset ?? { x: 0, y: 0 }], places[tileset.tiles.indexOf(tile)]);
      return isBlank ? [] : { x, y, variant, tile };
    }),
  );
  // A gap may be a cell that repeats or mirrors another tile, which only a linked sheet remembers.
  const bounds = boundsOf(areaAt(own));
  const repeats = (tileset.links ?? []).flatMap((link) => {
    const firstRow = firstRowOfLink(tileset, link);
    if (firstRow === undefined || !old.some(({ id }) => linkedTiles(link).has(id))) return [];
    return shifted(link.cells, { x: 0, y: firstRow }).flatMap(({ x, y, variant: name = '' }) => {
      const variant = variants.named(name).at(0);
      if (
        !variant ||
        variant.part ||
        !isInside(bounds, { x, y }) ||
        occupants.has(placeOf({ x, y }))
      )
        return [];
      return { x, y, variant, tile: tileset.tiles.find(({ id }) => id === variant.tileId)! };
    });
  });
  return [...own, ...repeats].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Each linked cell that lies under the new tile shows that part of it, and no other cell shows any. */
function relinked(
  before: Tileset,
  after: Tileset,
  sources: readonly Source[],
  tile: Tile,
): Tileset['links'] {
  const places = new Set(sources.map(placeOf));
  const { x: left, y: top } = tile.sheetCell!;
  return after.links?.map((link, index) => {
    const firstRow = firstRowOfLink(before, before.links![index]);
    if (firstRow === undefined || !linkedTiles(link).has(tile.id)) return link;
    const cells = revise(link.cells, (cell) => {
      const { x, y } = { x: cell.x, y: cell.y + firstRow };
      if (!places.has(placeOf({ x, y }))) return cell;
      return patch(cell, { variant: variantName(tile.id, 0, { x: x - left, y: y - top }) });
    });
    // The first cell that shows a part is its own.
    const isOwn = ({ x, y }: Point): number => Number(places.has(placeOf({ x, y: y + firstRow })));
    return { ...link, cells: cells.toSorted((a, b) => isOwn(b) - isOwn(a)) };
  });
}

function joinedTile(
  tileset: Tileset,
  old: readonly Tile[],
  sources: readonly Source[],
  footprint: Pick<Tile, 'size' | 'holes'>,
): Omit<Tile, 'id'> {
  const turnsAlike = old.every(({ orientations }) => orientations === old[0].orientations);
  const orientations = turnsAlike ? old[0].orientations : 'fixed';
  const artAt = (turn: Orientation): Raster =>
    withCellArts(
      blankRaster(artSizeOf(tileset.tileSize, footprint, turn)),
      sources.flatMap((source) => {
        const { orientation, part } = source.variant;
        const offset = part && orientPoint(part.size, part.offset, turn);
        const art = drawnCellArt(tileset, source.tile, SQUARE.compose(orientation, turn), offset);
        return art ? { ...orientPoint(footprintOf(footprint), source, turn), art } : [];
      }),
    );
  const image = sources.some(({ tile }) => drawnArt(tileset, tile, 0)) ? artAt(0) : undefined;
  const own = (
    image && old.some(({ images }) => images) ? SQUARE.orientationSets[orientations] : []
  )
    .map((turn) => [turn, artAt(turn)] as const)
    .filter(([turn, art]) => !sameRaster(art, orientRaster(image!, turn)));
  const edges = SQUARE.bySide((side) =>
    joinedEdge(
      outermostCells(footprint, side).map((cell) => {
        const source = cell && sources.find((it) => samePoint(it, cell));
        return (
          source?.variant.edges[side].map(({ socket }) =>
            isPrivateSocket(socket) ? null : socket,
          ) ?? [null]
        );
      }),
    ),
  );
  const union = (lists: readonly (readonly string[] | undefined)[]): string[] | undefined => {
    const all = [...new Set(lists.flatMap((list) => list ?? []))];
    return all.length > 0 ? all : undefined;
  };
  const properties = old.toReversed().flatMap((tile) => Object.entries(tile.properties ?? {}));
  // Fields that are not named here, such as other programs', are the first tile's.
  return {
    ...old[0],
    weight: sumOf(old.map(({ weight }) => weight)) / old.length,
    tunedBy: undefined,
    tags: union(old.map(({ tags }) => tags)),
    on: union(old.map(({ on }) => on)),
    empty: old.every(({ empty }) => empty) || undefined,
    size: footprint.size,
    holes: footprint.holes,
    blocks: blocksOver(footprint, areaAt(sources.filter(({ variant }) => variant.blocks))),
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
    orientations,
    symmetry: 'none',
    edges,
    passages: undefined,
    ...gameDataOf(tileset, sources, footprint),
    image,
    images: own.length > 0 ? Object.fromEntries(own) : undefined,
  };
}

/** What the cells' tiles knew of the game, in the new tile's own cells and pixels. */
function gameDataOf(
  tileset: Tileset,
  sources: readonly Source[],
  footprint: Pick<Tile, 'size' | 'holes'>,
): Pick<Tile, 'origin' | 'collision' | 'frames' | 'object'> {
  const [size, { width, height }] = [footprintOf(footprint), tileset.tileSize];
  const origin = new Array<GameTile | null>(size.width * size.height).fill(null);
  for (const source of sources)
    origin[indexAt(size, source)] = originOf(source.tile, source.variant) ?? null;
  const collision = sources.flatMap(({ x, y, tile, variant }) =>
    variantCollision(tileset, tile, variant).map((it) =>
      shifted(it, { x: x * width, y: y * height }),
    ),
  );
  const films = sources.map(({ tile, variant }) => variantFrames(tileset, tile, variant) ?? []);
  const longest = films.reduce((best, film) => (film.length > best.length ? film : best));
  const frames = longest.map(({ duration }, at) => ({
    duration,
    image: withCellArts(
      blankRaster(artSizeOf(tileset.tileSize, footprint)),
      sources.flatMap(({ tile, variant, x, y }, cell) => {
        const art =
          films[cell].at(at % films[cell].length)?.image ??
          drawnCellArt(tileset, tile, variant.orientation, variant.part?.offset);
        return art ? { x, y, art } : [];
      }),
    ),
  }));
  return {
    origin: origin.some(Boolean) ? origin : undefined,
    collision: sources.some(({ tile }) => tile.collision) ? collision : undefined,
    frames: frames.length > 0 ? frames : undefined,
    object: undefined,
  };
}
