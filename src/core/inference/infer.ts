import { ownArtKey } from '../art/art';
import type { Tile, Tileset } from '../document/model';
import { cellTypeOf } from '../grid/grids';
import { adjacency } from '../rules/adjacency';
import { Rules } from '../rules/rules';
import { markByClusters } from './mark';
import { mergeCopyGroups } from './merge';
import { findCopyGroups } from './shapes';
import type { CopyGroup, ShapeOptions } from './shapes';
import type { MatchBy, ArtAnalysis } from './analyze-art';

export interface InferenceOptions extends ShapeOptions {
  readonly matchBy: MatchBy;
  readonly tolerance: number;
  readonly onlyUnmarked: boolean;
}

export interface SocketProposal {
  /** The whole document as it would be. */
  readonly tileset: Tileset;
  /** Its tiles that were looked at. */
  readonly tiles: readonly Tile[];
  readonly copyGroups: readonly CopyGroup[];
}

export function isUnmarked(tileset: Tileset, { edges }: Tile): boolean {
  return cellTypeOf(tileset)
    .allSegments(edges)
    .every((socket) => socket === null);
}

/** Whether nothing says yet which of the tiles may touch. */
export function lacksSockets(tileset: Tileset): boolean {
  const { tiles, rules, patterns } = tileset;
  const drawn = tiles.filter(({ empty }) => !empty);
  return (
    !patterns &&
    rules.length === 0 &&
    drawn.length > 0 &&
    drawn.every((it) => isUnmarked(tileset, it))
  );
}

/** As it is drawn. The art may be that of an orientation that its symmetry calls the same. */
export function hasArt(tileset: Tileset, tile: Tile): boolean {
  return tile.image !== undefined || ownArtKey(tileset, tile, 0) !== undefined;
}

export function suggestedOptions(tileset: Tileset, analysis: ArtAnalysis): InferenceOptions {
  return {
    matchBy: analysis.matchBy,
    tolerance: analysis.tolerances[analysis.matchBy],
    onlyUnmarked: tileset.tiles.some((it) => hasArt(tileset, it) && isUnmarked(tileset, it)),
    findsSymmetry: true,
    mergesCopies: true,
    letsTurn: false,
  };
}

/** `analysis` is of the tileset's own tiles. */
export function proposeSockets(
  before: Tileset,
  analysis: ArtAnalysis,
  options: InferenceOptions,
): SocketProposal {
  const scope = new Set(
    before.tiles
      .filter((tile) => hasArt(before, tile) && (!options.onlyUnmarked || isUnmarked(before, tile)))
      .map(({ id }) => id),
  );
  const marked = markByClusters(before, analysis.levels[options.matchBy][options.tolerance], scope);
  const copyGroups = findCopyGroups(marked, scope, options);
  const tileset = mergeCopyGroups(marked, copyGroups);
  return { tileset, tiles: tileset.tiles.filter(({ id }) => scope.has(id)), copyGroups };
}

/** The ids of the tiles whose every variant has a side where nothing may lie. */
export function strandedTiles(tileset: Tileset): Set<string> {
  const rules = new Rules(tileset);
  // A top or a bottom may be meant for the map's own.
  const tables = rules.cellType.plan.sides.map((side) => adjacency(rules, side));
  const stranded = new Set(tileset.tiles.map(({ id }) => id));
  for (const { index, tileId } of rules.variants.list) {
    if (tables.every((table) => !table.isEmpty(index))) stranded.delete(tileId);
  }
  return stranded;
}
