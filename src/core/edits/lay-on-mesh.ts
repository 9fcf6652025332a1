/** For the command line and the library, which ask for a mesh in place of a map's own cells. */
import { requireFit } from '../document/grid-demands';
import type { MapSpec, Tileset } from '../document/model';
import { patch } from '../document/patch';
import { Variants } from '../document/variants';
import { InputError } from '../errors';
import { shapeOfMesh, tilingFault } from '../grid/grids';
import type { QuadMesh } from '../grid/quad-mesh';
import { relaid } from './transfer';

/** What the author placed goes to the same part of the new mesh. The notes name what could not. */
export function laidOnMesh(
  tileset: Tileset<unknown>,
  map: MapSpec,
  mesh: QuadMesh,
): { map: MapSpec; notes: string[] } {
  if (map.mesh?.quads === mesh.quads) return { map: patch(map, { mesh }), notes: [] };
  const shape = { grid: map.grid, ...shapeOfMesh(mesh) };
  const fault = tilingFault(shape);
  if (fault) throw new InputError(fault.message);
  const laid = relaid(new Variants(tileset), map, shape);
  requireFit(laid.map, tileset);
  return laid;
}
