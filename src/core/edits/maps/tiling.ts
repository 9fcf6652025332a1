/** Edits of how a map's cells are laid: its wrap, its stagger and its mesh. */
import { requireFit, requireTiling } from '../../document/grid-demands';
import { reviseLayers } from '../../document/layers';
import { rewrapped } from '../../document/maps/blocks';
import { findMap } from '../../document/maps/choose-map';
import type { MapSpec, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { Variants } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { GridShape, Stagger, Wrap } from '../../grid/grid';
import { gridOf, kindOf, shapeOfMesh, stackedSize, staggerOf } from '../../grid/grids';
import { MeshGrid } from '../../grid/mesh/mesh-grid';
import { meshWithPointMoved } from '../../grid/mesh/move-point';
import { organicMesh } from '../../grid/mesh/organic-mesh';
import { sharedMesh } from '../../grid/quad-mesh';
import type { QuadMesh } from '../../grid/quad-mesh';
import { LIMITS } from '../../limits';
import { clamp } from '../../numbers';
import type { Point } from '../../points';
import { checkLimits, updateMap } from '../update';
import type { NotedEdit } from '../update';
import { relaid } from './transfer';

export function withWrap(map: MapSpec, wrap: Wrap): MapSpec {
  return requireFit(rewrapped(map, wrap));
}

/**
 * Without a stagger, the grid's usual one. What the author placed keeps its row and column, so
 * changing back restores it. Kept cells stay too, though they have other neighbours now.
 */
export function withStagger(map: MapSpec, stagger?: Stagger): MapSpec {
  const [usual] = kindOf(map).staggers;
  if ((stagger ?? usual) === staggerOf(map)) return map;
  const changed = requireFit(patch(map, { stagger: stagger === usual ? undefined : stagger }));
  return reviseLayers(changed, (layer) => patch(layer, { base: undefined }));
}

export interface OrganicSettings {
  readonly rings: number;
  readonly seed: number;
}

/** Puts the map on an organic mesh or, without one, back on about as many squares. */
export function withMesh(tileset: Tileset, id: string, organic?: OrganicSettings): NotedEdit {
  const map = findMap(tileset, id);
  const isSame = map.mesh?.rings === organic?.rings && map.mesh?.seed === organic?.seed;
  if (isSame && !map.mesh === !organic) return { tileset, notes: [] };
  const shape = organic ? organicShape(organic, map.levels) : squaresOver(map);
  const { map: laid, notes } = laidAs(tileset, map, shape);
  return { tileset: checkLimits(updateMap(tileset, id, () => laid)), notes };
}

interface NotedMap {
  readonly map: MapSpec;
  /** They name what could not come along. */
  readonly notes: string[];
}

/** For a caller that asks for a mesh in place of a map's own cells, and leaves the tileset alone. */
export function laidOnMesh(tileset: Tileset<unknown>, map: MapSpec, mesh: QuadMesh): NotedMap {
  if (map.mesh?.quads === mesh.quads) return { map: patch(map, { mesh }), notes: [] };
  return laidAs(tileset, map, shapeOfMesh(mesh, map.levels));
}

function laidAs(tileset: Tileset<unknown>, map: MapSpec, shape: GridShape): NotedMap {
  const laid = relaid(new Variants(tileset), map, requireTiling({ ...shape, grid: map.grid }));
  requireFit(laid.map, tileset);
  return laid;
}

function organicShape({ rings, seed }: OrganicSettings, levels?: number): GridShape {
  if (!Number.isInteger(rings) || rings < 1 || rings > LIMITS.meshRings)
    throw new InputError(`A mesh has 1 to ${LIMITS.meshRings} rings.`);
  return shapeOfMesh(sharedMesh(organicMesh(rings, seed)), levels);
}

function squaresOver(map: MapSpec): GridShape {
  const { cellCount, geometry } = gridOf(map).plan;
  const { width, height } = geometry.extent;
  const scale = Math.sqrt(cellCount / (width * height));
  const cellsAlong = (length: number): number =>
    clamp(Math.round(length * scale), 1, LIMITS.mapSide);
  return stackedSize({ width: cellsAlong(width), height: cellsAlong(height) }, map.levels);
}

/** `to` is in the mesh's own units. The point stops short of folding a quad, and the cells stay. */
export function withPointMoved(map: MapSpec, index: number, to: Point): MapSpec {
  if (!map.mesh) return map;
  const { origin, unit } = MeshGrid.of(map.mesh).geometry;
  const goal = { x: (to.x - origin.x) / unit, y: (to.y - origin.y) / unit };
  return patch(map, { mesh: meshWithPointMoved(map.mesh, index, goal) });
}
