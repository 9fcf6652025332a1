/** Makes modules of models that have been read. */
import { MODULE_TILE_SIZE } from '../../art/module-pictures';
import { newMap, newTileset, TILE_DEFAULTS } from '../../document/defaults';
import type { ModelLink, Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { appendTiles } from '../../edits/tiles/tiles';
import { checkLimits, updateTiles } from '../../edits/update';
import { InputError } from '../../errors';
import { CUBE } from '../../grid/cube/cube-cell';
import { cellTypeOf, kindOf, stackedSize } from '../../grid/grids';
import { fitModules, liesOnGround } from '../../inference/modules/fit-modules';
import { LIMITS } from '../../limits';
import { modelDigest } from '../../models/digest';
import type { Model } from '../../models/model';
import { textureSharer } from '../../models/shared-textures';
import { sumOf } from '../../numbers';

/** Where a model comes from. */
export type ModelSource = Pick<ModelLink, 'path' | 'object'>;

export interface ImportedModule {
  readonly name: string;
  readonly model: Model;
  /** A file that is dropped on a browser has none. */
  readonly source?: ModelSource;
}

export interface ImportedModules {
  /** For a new tileset. */
  readonly name: string;
  readonly modules: readonly ImportedModule[];
  /** Whether each object of a file became a module. Absent if no file has several. */
  readonly isSplit?: boolean;
  readonly warnings: readonly string[];
}

/** More would soon make the tileset too large to open, so they are saved as files beside it. */
const MOST_EMBEDDED = LIMITS.fileBytes / 2;
const FIRST_PLAN = { width: 12, height: 12 };
const FIRST_LEVELS = 4;

export function tilesetOfModules(
  name: string,
  modules: readonly ImportedModule[],
  links: boolean = true,
): Tileset {
  const blank: Tileset = { ...newTileset(name, MODULE_TILE_SIZE), grid: 'cube', maps: [] };
  const tileset = addModules(blank, modules, links);
  const levels = liesOnGround(tileset) ? 1 : FIRST_LEVELS;
  const { width, height } = stackedSize(FIRST_PLAN, levels);
  return { ...tileset, maps: [newMap({ width, height, levels, grid: 'cube' })] };
}

/** They come last, unmarked, and fitted to the cell. The empty module follows if there is none. */
export function addModules(
  tileset: Tileset,
  modules: readonly ImportedModule[],
  links: boolean = true,
): Tileset {
  if (!cellTypeOf(tileset).isSolid)
    throw new InputError(`Models are for cubes, and these tiles are ${kindOf(tileset).adjective}.`);
  const share = textureSharer(tileset.tiles.flatMap(({ model }) => model ?? []));
  const edges = CUBE.bySide(() => [null]);
  const added = appendTiles(
    tileset,
    modules.map(({ name, model }) => ({ id: name, ...TILE_DEFAULTS, edges, model: share(model) })),
  );
  const ids = added.tiles.slice(tileset.tiles.length).map(({ id }) => id);
  const sources = new Map(ids.map((id, at) => [id, links ? modules[at].source : undefined]));
  const bytes = sumOf(added.tiles.map(({ model }) => model?.file?.bytes.length ?? 0));
  const artFiles = bytes > MOST_EMBEDDED || added.artFiles;
  return updateTiles(
    checkLimits(fitModules(patch(added, { artFiles }), ids)),
    ids,
    (tile): Tile => {
      const source = sources.get(tile.id);
      return source
        ? { ...tile, modelLink: { ...source, digest: modelDigest(tile.model!) } }
        : tile;
    },
  );
}
