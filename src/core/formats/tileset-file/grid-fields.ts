/** The schema takes the names of every grid. This holds a file to those of its own. */
import { gridMisfits } from '../../document/grid-demands';
import { isFlat } from '../../document/layers';
import type { Layer, MapSpec, RuleSource, Tile, Tileset } from '../../document/model';
import { parsePassagePart } from '../../document/tiles/passages';
import { isNamedSymmetry } from '../../grid/cell-type';
import type { CellType, Symmetry } from '../../grid/cell-type';
import { COMPASS_BORDERS, RIM } from '../../grid/grid';
import { gridOf, kindOf, tilingFault } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { counted, listed } from '../../words';
import { countPatches, faceFaults, hasRows } from './face-fields';
import type { Fault } from './fault';
import type { FileTile } from './schema';
import { isMeantAsSide, isSideLookalike } from './value-schemas';

type Faults = Generator<Fault, void>;
type Path = Fault['path'];
type GridOwner = Pick<Tileset, 'grid'>;

export function fromFileTile<Art>(cellType: CellType, tile: FileTile<Art>): Tile<Art> {
  const { edges, symmetry } = tile;
  return {
    ...tile,
    symmetry: typeof symmetry === 'string' ? symmetry : cellType.symmetryOf(symmetry),
    edges: { ...cellType.bySide(() => [null]), ...(edges as Tile['edges']) },
  };
}

/** A symmetry without a name is written as the list that it goes by. */
export function fileSymmetry(symmetry: Symmetry): FileTile<unknown>['symmetry'] {
  return isNamedSymmetry(symmetry) ? symmetry : (JSON.parse(symmetry) as number[]);
}

/** `rim` stands for each border that is not named. */
export function withRimSpelledOut({ rim, ...named }: Layer['border']): Layer['border'] {
  if (rim === undefined) return named;
  return { ...named, ...Object.fromEntries(COMPASS_BORDERS.map((it) => [it, named[it] ?? rim])) };
}

/** The other checks count on there being none of these. */
export function* gridFaults(
  file: Pick<
    Tileset,
    'grid' | 'cell' | 'modelCell' | 'textures' | 'rules' | 'examples' | 'stamps'
  > & {
    tiles: FileTile<unknown>[];
  },
): Faults {
  const { grid, cell, tiles, rules } = file;
  const { cellType } = kindOf(file);
  if (cell && cellType.fillsBox)
    yield { path: ['cell'], message: 'is not for squares, where larger art is a big tile' };
  if (cell?.side && cell.side > (cellType.roomForSide(cell) ?? Infinity))
    yield { path: ['cell', 'side'], message: 'must be no longer than the cell' };
  for (const [index, tile] of tiles.entries()) yield* tileFaults(file, ['tiles', index], tile);
  if (cellType.isSolid && sumOf(tiles.map(countPatches)) > LIMITS.patches) {
    const most = counted(LIMITS.patches, 'patch', 'patches');
    yield { path: ['tiles'], message: `the limit is ${most} for all faces together` };
  }
  for (const field of ['modelCell', 'textures'] as const)
    if (!cellType.isSolid && file[field]) yield { path: [field], message: onlyForCubes(file) };
  for (const [index, rule] of rules.entries())
    if (rule.side) yield* sideFaults(file, ['rules', index, 'side'], rule.side);
  for (const list of ['examples', 'stamps'] as const) {
    for (const [index, shape] of file[list]?.entries() ?? []) {
      const fault = tilingFault({ ...shape, grid });
      if (fault) yield { path: [list, index, fault.field], message: fault.message };
    }
  }
}

/** The other checks of a map count on there being none of these. */
export function* gridFaultsOfMap(path: Path, map: MapSpec, tileset: RuleSource): Faults {
  const pathOf = (layer?: number): Path =>
    layer === undefined || isFlat(map) ? path : [...path, 'layers', layer];
  for (const { layer, field, message } of gridMisfits(map, tileset))
    yield { path: [...pathOf(layer), field], message };
  if (tilingFault(map)) return;
  const borders = [...new Set([...gridOf(map).borders, RIM])];
  for (const [index, { border, seams }] of map.layers.entries()) {
    for (const name of Object.keys(border).filter(isMeantAsSide)) {
      if (borders.includes(name)) continue;
      const message = `"${name}" is not a border; this map has only ${listed(borders)}`;
      yield { path: [...pathOf(index), 'border'], message };
    }
    for (const [at, seam] of seams.entries())
      yield* sideFaults(map, [...pathOf(index), 'seams', at, 'side'], seam.side);
  }
}

function* tileFaults(owner: GridOwner, path: Path, tile: FileTile<unknown>): Faults {
  const { adjective, cellType } = kindOf(owner);
  for (const name of Object.keys(tile.edges).filter(isMeantAsSide))
    yield* sideFaults(owner, [...path, 'edges'], name);
  for (const part of tile.passages?.flat() ?? [])
    yield* sideFaults(owner, [...path, 'passages'], parsePassagePart(part).side);
  yield* cellType.isSolid ? cubeFaults(path, tile) : flatTileFaults(owner, path, tile);
  const { symmetry, images = {} } = tile;
  if (typeof symmetry === 'string' && !(symmetry in cellType.symmetries)) {
    const message = `"${symmetry}" is no symmetry of ${adjective} tiles; list the orientations instead`;
    yield { path: [...path, 'symmetry'], message };
  }
  const last = cellType.orientations.length - 1;
  const used = {
    symmetry: typeof symmetry === 'string' ? [] : symmetry,
    images: Object.keys(images),
  };
  for (const [field, orientations] of Object.entries(used)) {
    if (orientations.every((it) => Number(it) <= last)) continue;
    yield { path: [...path, field], message: `${adjective} tiles have orientations 0 to ${last}` };
  }
}

function* cubeFaults(path: Path, tile: FileTile<unknown>): Faults {
  for (const [field, message] of faceFaults(tile)) yield { path: [...path, ...field], message };
}

function onlyForCubes(owner: GridOwner): string {
  return `is for cubes, and these tiles are ${kindOf(owner).adjective}`;
}

function* flatTileFaults(owner: GridOwner, path: Path, tile: FileTile<unknown>): Faults {
  const [{ cellType }, message] = [kindOf(owner), onlyForCubes(owner)];
  for (const field of ['model', 'modelLink', 'corners'] as const)
    if (tile[field] !== undefined) yield { path: [...path, field], message };
  if ((tile.size?.levels ?? 1) > 1) yield { path: [...path, 'size', 'levels'], message };
  for (const side of cellType.sides) {
    if (hasRows(tile.edges[side] ?? []))
      yield { path: [...path, 'edges', side], message: `a list of rows ${message}` };
  }
}

function* sideFaults(owner: GridOwner, path: Path, name: string): Faults {
  const { adjective, cellType } = kindOf(owner);
  if (cellType.sides.includes(name)) return;
  const where = isSideLookalike(name) ? '' : ` of ${adjective} tiles`;
  yield {
    path,
    message: `"${name}" is not a side${where}; the sides are ${cellType.sides.join(', ')}`,
  };
}
