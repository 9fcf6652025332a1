import { drawnArt } from '../art/art';
import type { Tile, Tileset } from '../document/model';
import { SIDES } from '../grid/orientation';
import { adjacency } from '../rules/adjacency';
import { Rules } from '../rules/rules';
import { markByKinds } from './mark';
import { mergeFamilies } from './merge';
import { findFamilies } from './shapes';
import type { Family, ShapeOptions } from './shapes';
import type { Reading, Survey } from './survey';

export interface InferenceOptions extends ShapeOptions {
  readonly reading: Reading;
  readonly tolerance: number;
  readonly onlyUnmarked: boolean;
}

export interface Proposal {
  /** The whole document as it would be. */
  readonly tileset: Tileset;
  /** Its tiles that were looked at. */
  readonly tiles: readonly Tile[];
  readonly families: readonly Family[];
}

export function isUnmarked({ edges }: Tile): boolean {
  return SIDES.every((side) => edges[side].every((socket) => socket === null));
}

export function hasArt(tile: Tile): boolean {
  return drawnArt(tile, 0) !== undefined;
}

export function suggestedOptions({ tiles }: Tileset, survey: Survey): InferenceOptions {
  return {
    reading: survey.reading,
    tolerance: survey.tolerances[survey.reading],
    onlyUnmarked: tiles.filter(hasArt).some(isUnmarked),
    findsSymmetry: true,
    mergesCopies: true,
    letsTurn: false,
  };
}

/** `survey` is of the tileset's own tiles. */
export function propose(before: Tileset, survey: Survey, options: InferenceOptions): Proposal {
  const scope = new Set(
    before.tiles
      .filter((tile) => hasArt(tile) && (!options.onlyUnmarked || isUnmarked(tile)))
      .map(({ id }) => id),
  );
  const marked = markByKinds(before, survey.levels[options.reading][options.tolerance], scope);
  const families = findFamilies(marked, scope, options);
  const tileset = mergeFamilies(marked, families);
  return { tileset, tiles: tileset.tiles.filter(({ id }) => scope.has(id)), families };
}

/** The ids of the tiles whose every variant has a side where nothing may lie. */
export function strandedTiles(tileset: Tileset): Set<string> {
  const rules = new Rules(tileset);
  const tables = SIDES.map((side) => adjacency(rules, side));
  const stranded = new Set(tileset.tiles.map(({ id }) => id));
  for (const { index, tileId } of rules.variants.list) {
    if (tables.every((table) => !table.isEmpty(index))) stranded.delete(tileId);
  }
  return stranded;
}
