/** Makes one big tile of tiles that lie together on the sheet. */
import { drawnArt, drawnCellArt, variantFrames } from '../../art/art';
import { variantCollision } from '../../art/collision';
import { maxBy } from '../../collections';
import { areaAt, boundsOf, shifted } from '../../document/areas';
import type { GameTile } from '../../document/game-data';
import { originOf } from '../../document/game/origins';
import type { Rule, Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import {
  footprintOf,
  footprintOn,
  footprintOver,
  joinedEdge,
} from '../../document/tiles/footprint';
import type { Footprint } from '../../document/tiles/footprint';
import { footprintArtOf } from '../../document/tiles/footprint-art';
import { isPrivateSocket } from '../../document/tiles/parts';
import { parseVariantName, variantName, Variants } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { CLEAR } from '../../pixels/color';
import { sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { indexAt, isInside, samePoint } from '../../points';
import type { Point } from '../../points';
import { pairsOf, partsBigTile } from '../../rules/pairs';
import { counted, listed, listedNames, placeOf, sizeOf } from '../../words';
import { checkLimits } from '../update';
import { blocksOver, describeLosses, withWholeTilesOnly } from './footprints';
import type { NotedEdit } from '../update';
import { replaceTiles } from './replace-tiles';
import { arrangeSheet, firstRowOfLink, linkedTiles, withSheetCells } from './sheet-cells';
import { withoutUnusedSockets } from './sockets';
import { checkTileId } from './tiles';

/** A cell of the big tile to be, and what gives it its art and sockets. */
interface Source extends Point {
  readonly variant: Variant;
  readonly tile: Tile;
}

/** Gaps and blank tiles become holes. Whatever named the old tiles now names their cells of the new. */
export function joinTiles(before: Tileset, ids: readonly string[], id: string): NotedEdit {
  if (cellTypeOf(before).isSolid)
    throw new InputError('Modules do not lie on a sheet. Give one of them a larger size.');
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
  const drawn = footprintOn(tileset, footprint);
  if (drawn.faultWith('none')) {
    throw new InputError('Those tiles do not touch one another on the sheet.');
  }
  const sources = shifted(onSheet, { x: -corner.x, y: -corner.y });
  checkWhole(drawn, sources);
  const tile = { ...joinedTile(tileset, old, sources, footprint), id, sheetCell: corner };

  const partOf = (variant: Variant): string | undefined => {
    for (const turn of variants.cellType.orientationSets[tile.orientations]) {
      const source = sources.find((it) => variants.turned(it.variant, turn)?.name === variant.name);
      if (source) return variantName(id, turn, drawn.turnedCell(source, turn));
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

/** The sheet's rows are straight, so a big tile may come apart where the new one's are staggered. */
function checkWhole(footprint: Footprint, sources: readonly Source[]): void {
  for (const { variant, ...cell } of sources) {
    const { part, tileId, cellType } = variant;
    const isParted = cellType.sides.some((side) => {
      const own = part?.footprint.beside(part.offset, side);
      const beside = footprint.beside(cell, side);
      const other = beside && sources.find((it) => samePoint(it, beside))!.variant;
      return own && other && !(other.tileId === tileId && samePoint(other.part!.offset, own));
    });
    if (isParted)
      throw new InputError(
        `“${tileId}” would begin on a staggered row or column, and lose its shape. Split it first.`,
      );
  }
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
  const whole = footprintArtOf(tileset, footprint);
  const { cellType } = whole.footprint;
  const artAt = (turn: Orientation): Raster =>
    footprintArtOf(tileset, footprint, turn).compose(
      sources.flatMap((source) => {
        const { orientation, part } = source.variant;
        const offset = part?.footprint.turnedCell(part.offset, turn);
        const art = drawnCellArt(tileset, source.tile, cellType.compose(orientation, turn), offset);
        return art ? { ...whole.footprint.turnedCell(source, turn), art } : [];
      }),
    );
  const image = sources.some(({ tile }) => drawnArt(tileset, tile, 0)) ? artAt(0) : undefined;
  const own = (
    image && old.some(({ images }) => images) ? cellType.orientationSets[orientations] : []
  )
    .map((turn) => [turn, artAt(turn)] as const)
    .filter(([turn, art]) => !sameRaster(art, whole.orient(image!, turn)));
  const edges = cellType.bySide((side) =>
    joinedEdge(
      whole.footprint.outermostCells(side).map((cell) => {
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
  const [size, whole] = [footprintOf(footprint), footprintArtOf(tileset, footprint)];
  const origin = new Array<GameTile | null>(size.width * size.height).fill(null);
  for (const source of sources)
    origin[indexAt(size, source)] = originOf(source.tile, source.variant) ?? null;
  const collision = sources.flatMap(({ x, y, tile, variant }) =>
    variantCollision(tileset, tile, variant).map((it) => shifted(it, whole.cornerOf({ x, y }))),
  );
  const films = sources.map(({ tile, variant }) => variantFrames(tileset, tile, variant) ?? []);
  const longest = maxBy(films, ({ length }) => length);
  const frames = longest.map(({ duration }, at) => ({
    duration,
    image: whole.compose(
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
