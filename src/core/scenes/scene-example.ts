/** Makes an example of a scene of voxels, with a new module for each block that the tileset lacks. */
import type { Checkpoint } from '../checkpoint';
import { groupBy, sameItems } from '../collections';
import { TILE_DEFAULTS } from '../document/defaults';
import { exampleOfLayout } from '../document/maps/examples';
import { layoutOn } from '../document/maps/layout';
import type { Example, Tile, Tileset } from '../document/model';
import { canonicalOrientation, Variants } from '../document/tiles/variants';
import { addExample } from '../edits/examples';
import { checkLimits, freeId, updateTiles } from '../edits/update';
import { InputError } from '../errors';
import { CUBE } from '../grid/cube/cube-cell';
import { cellTypeOf, gridOf, kindOf, stackedSize } from '../grid/grids';
import { nameSize } from '../grid/names';
import { liesOnGround } from '../inference/modules/fit-modules';
import { DEFAULT_MODULE_OPTIONS, proposeModules } from '../inference/modules/infer-modules';
import { LIMITS } from '../limits';
import type { VoxelModel } from '../models/model';
import { cutScene } from '../models/scene-cut';
import type { CutScene, SceneCut, VoxelScene } from '../models/scene-cut';
import { croppedVoxels, turnedVoxels } from '../models/voxel-transforms';
import { AIR, voxelIndex } from '../models/voxels';
import { clamp } from '../numbers';
import { counted, uniqueNamer } from '../words';
import { findCut } from './find-cut';
import { cellOf, findModules, voxelsOfModules } from './match-modules';
import type { FoundModule } from './match-modules';
import { moduleName } from './module-names';

export interface SceneExample {
  /** With the example and the new modules. */
  readonly tileset: Tileset;
  readonly example: Example;
  readonly cut: SceneCut;
  /** The ids of the new modules. */
  readonly added: readonly string[];
  /** How many cells hold a module that the tileset had, and how many hold anything. */
  readonly found: number;
  readonly filled: number;
}

export function addSceneExample(
  target: Tileset,
  scene: VoxelScene,
  checkpoint: Checkpoint,
): SceneExample {
  if (!cellTypeOf(target).isSolid)
    throw new InputError(
      `a scene of voxels is for cubes, and these tiles are ${kindOf(target).adjective}`,
    );
  if (scene.model.voxels.every((it) => it === AIR)) throw new InputError('holds no voxels');
  const cell = cellOf(target);
  const known = { ...cell, ...scene.cut };
  checkCell(known);
  const modules = cell
    ? voxelsOfModules(target, { ...cell, ...known })
    : new Map<Tile, VoxelModel>();
  const cut = findCut(scene.model, known, [...modules.values()], checkpoint);
  // The houses of a city kit are taller than their one level.
  const isFlat =
    cell && target.maps.every(({ levels = 1 }) => levels === 1) && liesOnGround(target);
  const levels = clamp(cut.z + cut.height, 1, scene.model.levels);
  const model = isFlat ? croppedVoxels(scene.model, { ...scene.model, levels }) : scene.model;
  const parts = cutUp(model, cut);
  const shape = { ...stackedSize(parts, parts.levels), grid: target.grid };
  const grid = gridOf(shape);

  const old = findModules(modules, parts, cut, checkpoint);
  const cellsOf = (
    variants: Variants,
    { tileId, orientation, cell }: FoundModule,
  ): [cell: number, variant: number][] => {
    return variants.placed(tileId, orientation).map(({ index, part }) => {
      const { x, y, z = 0 } = part?.footprint.offsetOf(part.offset) ?? { x: 0, y: 0 };
      return [cell + voxelIndex(parts, x, y, z), index];
    });
  };
  const turnable = withOrientations(target, old);
  const oldVariants = new Variants(turnable);
  const taken = new Set(old.flatMap((it) => cellsOf(oldVariants, it).map(([at]) => at)));
  const { tiles, found } = newModules(turnable, parts, taken);
  const tileset = withOrientations(withMarked(turnable, tiles, checkpoint), found);

  const variants = new Variants(tileset);
  const empty = variants.named(tileset.tiles.find((it) => it.empty)!.id)[0];
  const cells = new Int32Array(grid.cellCount).fill(empty.index);
  for (const module of [...old, ...found])
    for (const [at, variant] of cellsOf(variants, module)) cells[at] = variant;
  const example = exampleOfLayout(
    freeId(scene.name, tileset.examples ?? []),
    layoutOn(shape, variants.names, cells),
  );
  return {
    tileset: addExample(tileset, example),
    example,
    cut: {
      ...cut,
      x: modulo(cut.x, cut.side),
      y: modulo(cut.y, cut.side),
      z: modulo(cut.z, cut.height),
    },
    added: tiles.map(({ id }) => id),
    found: taken.size,
    filled: taken.size + found.length,
  };
}

function modulo(offset: number, side: number): number {
  return ((offset % side) + side) % side;
}

function checkCell({ side = 1, height = 1 }: Partial<SceneCut>): void {
  if (Math.min(side, height) >= 1 && Math.max(side, height) <= LIMITS.sceneCell) return;
  throw new InputError(
    `a cell must be 1 to ${LIMITS.sceneCell} voxels each way, and not ${side}×${side}×${height}`,
  );
}

function cutUp(scene: VoxelModel, cut: SceneCut): CutScene {
  const cell = `${cut.side}×${cut.side}×${cut.height} voxels`;
  const count = (scene.width * scene.height * scene.levels) / (cut.side ** 2 * cut.height);
  if (scene.levels > LIMITS.levels * cut.height || count > LIMITS.exampleCells)
    throw new InputError(`has too many cells of ${cell} for an example; give a larger cell`);
  const parts = cutScene(scene, cut, CUBE.orientations.length * LIMITS.learnedModules);
  if (!parts) throw tooVaried();
  return parts;
}

function tooVaried(): InputError {
  return new InputError(
    `would need more than ${counted(LIMITS.learnedModules, 'new module')}; give the size and the offset of the cells that it was built from`,
  );
}

/** One for each block that is left, with its turned copies. The commonest come first. */
function newModules(
  tileset: Tileset,
  { blocks, cells }: CutScene,
  taken: ReadonlySet<number>,
): { tiles: Tile[]; found: FoundModule[] } {
  const left = groupBy(
    [...cells.keys()].filter((it) => !taken.has(it)),
    (it) => cells[it],
  );
  const [tiles, found]: [Tile[], FoundModule[]] = [[], []];
  const turns: VoxelModel[][] = [];
  for (const [index, places] of [...left].sort((a, b) => b[1].length - a[1].length)) {
    const model = blocks[index];
    if (model.voxels.every((it) => it === AIR)) continue;
    const isIt = ({ voxels }: VoxelModel): boolean => sameItems(voxels, model.voxels);
    let at = turns.findIndex((it) => it.some(isIt));
    if (at < 0) {
      if (tiles.length === LIMITS.learnedModules) throw tooVaried();
      at = turns.push(CUBE.orientations.map((it) => turnedVoxels(model, it))) - 1;
      const id = freeId(moduleName(model), [...tileset.tiles, ...tiles]);
      tiles.push({ id, ...TILE_DEFAULTS, edges: CUBE.bySide(() => [null]), model });
    }
    const orientation = turns[at].findIndex(isIt);
    for (const cell of places) found.push({ tileId: tiles[at].id, orientation, cell });
  }
  return { tiles, found };
}

/** The example will say what stands on what, so nothing is banned. */
function withMarked(tileset: Tileset, tiles: readonly Tile[], checkpoint: Checkpoint): Tileset {
  if (tiles.length === 0 && tileset.tiles.some(({ empty }) => empty)) return tileset;
  const options = { ...DEFAULT_MODULE_OPTIONS, tolerance: 0, onlyUnmarked: true, setsScene: false };
  // Sockets take their modules' names if those have words, and a form's name does not suit a face.
  const freeName = uniqueNamer(tileset.tiles.map(({ id }) => id));
  const unnamed = tiles.map((tile, at) => ({ ...tile, id: freeName(`${at}`) }));
  const names = new Map(unnamed.map(({ id }, at) => [id, tiles[at].id]));
  const all = checkLimits({ ...tileset, tiles: [...tileset.tiles, ...unnamed] });
  const marked = proposeModules(all, options, checkpoint);
  const named = marked.tiles.map((it) =>
    names.has(it.id) ? { ...it, id: names.get(it.id)! } : it,
  );
  return { ...marked, tiles: named, rules: tileset.rules };
}

/** Lets each module turn as the scene has it. */
function withOrientations(tileset: Tileset, found: readonly FoundModule[]): Tileset {
  const byTile = groupBy(found, ({ tileId }) => tileId);
  return updateTiles(tileset, byTile.keys(), (tile) => {
    const seen = [...new Set(byTile.get(tile.id)!.map(({ orientation }) => orientation))];
    const holds = (orientations: Tile['orientations']): boolean =>
      seen.every((it) => canonicalOrientation(CUBE, { ...tile, orientations }, it) !== undefined);
    if (holds(tile.orientations)) return tile;
    return {
      ...tile,
      orientations: tile.orientations === 'fixed' && holds('rotate') ? 'rotate' : 'all',
    };
  });
}

export function describeScene({ example, cut, added, found, filled }: SceneExample): string {
  const { side, height, x, y, z } = cut;
  const cells = `${nameSize(example)} cells of ${side}×${side}×${height} voxels${x || y || z ? `, from (${x}, ${y}, ${z})` : ''}`;
  const known =
    found > 0
      ? `; found the module for ${found.toLocaleString('en')} of ${counted(filled, 'filled cell')}`
      : '';
  return `${cells}${known}${added.length > 0 ? `; ${counted(added.length, 'new module')}` : ''}`;
}
