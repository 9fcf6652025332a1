/** What the window shows of some levels before they come in. */
import type { Checkpoint } from '../checkpoint';
import { findMap } from '../document/maps/choose-map';
import { fromKept } from '../document/maps/layout';
import type { Layout } from '../document/maps/layout';
import type { MapSpec, Tileset } from '../document/model';
import { InputError, withinLimits } from '../errors';
import { withInitialRules } from '../learn/apply-learning';
import { learnLevels } from '../learn/levels/learn-levels';
import type { LearnedLevels } from '../learn/levels/learn-levels';
import type { Raster } from '../pixels/raster';
import { resolveLevels } from './import/levels';
import type { Levels } from './import/levels';
import type { ImportedMap } from './import/model';
import { mainTileset, mainWangSet } from './import/own-tiles';
import { MAP_USES, placeLevels, placeWithOwnTiles } from './import/place';
import type { PlacedLevels } from './import/place';
import { miniature } from './png/miniature';

const PICTURE_SIDE = 1024;

/** 'more' learns a new tileset that makes levels like them. */
export const LEVEL_USES = ['more', ...MAP_USES] as const;
export type LevelUse = (typeof LEVEL_USES)[number];

/** What the user has not chosen is guessed. */
export interface MapChoices {
  readonly layer?: string;
  readonly isNewSet?: boolean;
  /** Null takes none. */
  readonly wangSet?: string | null;
  readonly use?: LevelUse;
}

export interface MapQuestion {
  readonly maps: readonly ImportedMap[];
  /** The tileset that they may join. */
  readonly open?: Tileset;
  readonly choices: MapChoices;
}

export interface MapPreview extends PlacedLevels {
  /** Of the first level. */
  readonly picture: Raster;
  readonly findings?: LearnedLevels['findings'];
}

export interface MapProposal {
  readonly isNewSet: boolean;
  readonly wangSets: readonly string[];
  readonly wangSet?: string;
  readonly use: LevelUse;
  /** With a refusal, the guesses still stand, so that the user can change one. */
  readonly preview?: MapPreview;
  readonly refusal?: string;
}

export function proposeMaps(
  { maps, open, choices }: MapQuestion,
  { checkpoint, onProgress }: { checkpoint: Checkpoint; onProgress?: (progress: number) => void },
): MapProposal {
  const levels = resolveLevels(maps, choices.layer);
  const joining = (): Levels => resolveLevels(maps, choices.layer, open?.sources);
  checkpoint();
  const { wangSets } = mainTileset(levels);
  const isNewSet =
    !open || choices.use === 'more' || (choices.isNewSet ?? !isMostlyIn(open, joining()));
  const wangSet =
    choices.wangSet === undefined
      ? mainWangSet(levels)
      : wangSets.find(({ name }) => name === choices.wangSet);
  const use = choices.use ?? (isNewSet ? 'more' : 'kept');
  const settled = {
    isNewSet,
    wangSets: wangSets.map(({ name }) => name),
    wangSet: wangSet?.name,
    use,
  };
  checkpoint();
  try {
    if (use === 'more') {
      const placed = placeWithOwnTiles(levels, 'kept', wangSet, false);
      const { tileset, findings } = learnLevels(placed.tileset, { checkpoint, onProgress });
      const ids = tileset.maps.map(({ id }) => id);
      return {
        ...settled,
        preview: { ...placed, picture: pictureOf(placed), tileset, ids, findings },
      };
    }
    const place = (as: typeof use): PlacedLevels =>
      isNewSet ? placeWithOwnTiles(levels, as, wangSet) : placeLevels(joining(), as, open);
    const placed = place(use);
    checkpoint();
    const picture = pictureOf(use === 'kept' ? placed : place('kept'));
    const tileset =
      isNewSet && use === 'example' ? withInitialRules(placed.tileset) : placed.tileset;
    return { ...settled, preview: { ...placed, tileset, picture } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...settled, refusal: error.message };
  }
}

function pictureOf({ tileset, ids }: PlacedLevels): Raster {
  const map: MapSpec = findMap(tileset, ids[0]);
  const layouts = map.layers.map(({ kept }): Layout => fromKept(kept!, map));
  return miniature(tileset, map, layouts, PICTURE_SIDE);
}

function isMostlyIn(tileset: Tileset, levels: Levels): boolean {
  const placed = withinLimits(() => placeLevels(levels, 'kept', tileset));
  return placed !== undefined && placed.found * 2 >= placed.filled;
}
