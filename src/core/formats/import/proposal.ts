/** What the window shows of a map before it comes in. */
import { composeOverview } from '../../art/compose';
import type { Checkpoint } from '../../checkpoint';
import type { Tileset } from '../../document/model';
import { InputError } from '../../errors';
import { withInitialPatterns } from '../../learn/apply-learning';
import type { Raster } from '../../pixels/raster';
import { matchCells } from './match';
import type { ImportedMap } from './model';
import { mainTileset, mainWangSet } from './own-tiles';
import { placeMap, placeWithOwnTiles } from './place';
import type { MapUse } from './place';
import { stackLayers } from './stacks';
import type { Stacks } from './stacks';

const PICTURE_SIDE = 1024;

/** What the user has not chosen is guessed. */
export interface MapChoices {
  readonly layer?: string;
  readonly isNewSet?: boolean;
  /** Null takes none. */
  readonly wangSet?: string | null;
  readonly use?: MapUse;
}

export interface MapQuestion {
  readonly map: ImportedMap;
  /** The tileset that the map may join. */
  readonly open?: Tileset;
  readonly choices: MapChoices;
}

export interface MapPreview {
  /** It ends in the new map or example. */
  readonly tileset: Tileset;
  readonly id: string;
  readonly picture: Raster;
  readonly found: number;
  readonly filled: number;
  readonly warnings: readonly string[];
}

export interface MapProposal {
  readonly isNewSet: boolean;
  readonly wangSets: readonly string[];
  readonly wangSet?: string;
  readonly use: MapUse;
  /** With a refusal, the guesses still stand, so that the user can change one. */
  readonly preview?: MapPreview;
  readonly refusal?: string;
}

export function proposeMap(
  { map, open, choices }: MapQuestion,
  checkpoint: Checkpoint,
): MapProposal {
  const stacks = stackLayers(map, choices.layer);
  checkpoint();
  const { wangSets } = mainTileset(stacks);
  const isNewSet = !open || (choices.isNewSet ?? !isMostlyIn(open, map, stacks));
  const wangSet =
    choices.wangSet === undefined
      ? mainWangSet(stacks)
      : wangSets.find(({ name }) => name === choices.wangSet);
  const use = choices.use ?? (!isNewSet || wangSet ? 'kept' : 'example');
  const settled = {
    isNewSet,
    wangSets: wangSets.map(({ name }) => name),
    wangSet: wangSet?.name,
    use,
  };
  checkpoint();
  try {
    const { tileset, id, match, warnings } = isNewSet
      ? placeWithOwnTiles(map, stacks, use, wangSet)
      : placeMap(map, stacks, use, open);
    checkpoint();
    const { layout, found, filled } = match;
    const picture = composeOverview(tileset, layout, PICTURE_SIDE);
    const ready = isNewSet && use === 'example' ? withInitialPatterns(tileset) : tileset;
    return { ...settled, preview: { tileset: ready, id, picture, found, filled, warnings } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...settled, refusal: error.message };
  }
}

function isMostlyIn(tileset: Tileset, map: ImportedMap, stacks: Stacks): boolean {
  const { found, filled } = matchCells(map, stacks, tileset);
  return found * 2 >= filled;
}
