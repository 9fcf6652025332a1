/** Modules as scenes, in the units of their own files. */
import { shownLayers } from '../../art/maps/shown-layers';
import type { ShownLayer } from '../../art/maps/shown-layers';
import { placedPoint, placedSurface } from '../../art/placements';
import type { ModuleBatch, ModulePiece, ModulePlacement, PlacedModule } from '../../art/placements';
import { getOrInsert } from '../../collections';
import { plainPlace, plainProperties } from '../../document/game/plain-grid';
import type { Marker, Tile, Tileset } from '../../document/model';
import { cellSizeOf, moduleSurfaces, moduleSizeOf } from '../../document/tiles/module-space';
import { InputError } from '../../errors';
import type { GridShape } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import type { Surface, Vector } from '../../models/model';
import { sumOf } from '../../numbers';
import type { Point, Size } from '../../points';
import { counted } from '../../words';
import { drawnLayers } from '../export/exporter';
import type { FilledMap } from '../export/exporter';
import type { Scene, SceneMesh, SceneNode } from '../export/scene';

/**
 * A group for each layer, with a node for each module. The nodes of one module share its mesh, but
 * on an irregular mesh each is bent to its own cell.
 */
export function moduleSceneOf(tileset: Tileset, filled: FilledMap): Scene {
  const { map } = filled;
  const layouts = drawnLayers(filled).map(({ layout }) => layout);
  const layers = shownLayers(tileset, map, layouts);
  checkSize(
    layers.flatMap(({ batches }) => batches),
    !!map.mesh,
  );
  const placer = new NodePlacer(map, cellSizeOf(tileset));
  const groups = layers.flatMap((layer) => placer.group(layer) ?? []);
  return { name: map.id, nodes: [...groups, ...map.markers.map((it) => placer.marker(it))] };
}

/** Each module once, as drawn, with the middle of its floor at the origin. */
export function moduleLibraryOf(tileset: Tileset): Scene {
  const [across, , down] = cellSizeOf(tileset);
  const nodes = tileset.tiles.flatMap((tile): SceneNode | [] => {
    const [width, , height] = moduleSizeOf(tileset, tile);
    const piece = { surfaces: moduleSurfaces(tileset, tile), span: { width, height } };
    const mesh = centredMesh(tile.id, piece, { width: across, height: down });
    return mesh ? { name: tile.id, mesh, data: dataOf(tile) } : [];
  });
  return { name: tileset.name, nodes };
}

function checkSize(batches: readonly ModuleBatch[], isBent: boolean): void {
  const check = (count: number, most: number, one: string, many?: string): void => {
    if (count <= most) return;
    throw new InputError(
      `The scene would have ${counted(count, one, many)}; the limit is ${counted(most, one, many)}.`,
    );
  };
  const total = (each: (batch: ModuleBatch) => number): number =>
    sumOf(batches.map((it) => each(it) * it.placements.length));
  const verticesOf = ({ surfaces }: ModuleBatch): number =>
    sumOf(surfaces.map(({ positions }) => positions.length / 3));
  if (total(({ surfaces }) => surfaces.length) === 0)
    throw new InputError('The map shows no module, so its scene would be empty.');
  check(
    total(() => 1),
    LIMITS.sceneModules,
    'module',
  );
  if (isBent) check(total(verticesOf), LIMITS.sceneVertices, 'vertex', 'vertices');
  const text = total(({ tile }) => JSON.stringify(dataOf(tile)).length);
  check(text, LIMITS.exportedText, 'character of properties', 'characters of properties');
}

class NodePlacer {
  private readonly meshes = new Map<readonly Surface[], SceneMesh | undefined>();
  /** Of a cell's width. A cell that is not square is stretched by its layer's group. */
  private readonly unit: number;

  constructor(
    private readonly map: GridShape,
    private readonly cell: Vector,
  ) {
    this.unit = cell[0];
  }

  group({ layer, batches }: ShownLayer): SceneNode | undefined {
    const children = batches
      .flatMap((batch) => batch.placements.map((placement) => ({ batch, placement })))
      .sort((a, b) => a.placement.cell - b.placement.cell)
      .map(({ batch, placement }) => this.module(batch, placement));
    if (children.length === 0) return undefined;
    const properties = layer.game?.properties;
    return {
      name: layer.id,
      scale: [1, 1, this.cell[2] / this.unit],
      data: properties && { properties: plainProperties(properties) },
      children,
    };
  }

  /** In the middle of its cell's floor. */
  marker({ kind, name, properties, x, y }: Marker): SceneNode {
    const [grid, { cell }] = [gridOf(this.map), this];
    const centre = grid.plan.geometry.centre(grid.onLevel({ x, y }, 0));
    return {
      name: name ?? kind,
      position: [centre.x * cell[0], grid.levelOf({ x, y }) * cell[1], centre.y * cell[2]],
      data: {
        kind,
        properties: properties && plainProperties(properties),
        ...plainPlace(this.map, { x, y }),
      },
    };
  }

  private module(batch: ModuleBatch, placement: PlacedModule): SceneNode {
    const { map, unit } = this;
    const { tile, column } = batch;
    const { cell, level, orientation, isMirrored } = placement;
    const place = plainPlace(map, gridOf(map).placeOf(cell));
    const middle = placedPoint(placement, 0.5, 0.5);
    const node: SceneNode = {
      name: [tile.id, ...Object.values<number>({ ...place })].join('_'),
      position: [middle.x * unit, level * this.cell[1], middle.y * unit],
      data: { ...dataOf(tile), orientation, ...place, ...(column && { column }) },
    };
    if (map.mesh) return { ...node, mesh: this.bentMesh(node.name, batch, placement, middle) };
    return {
      ...node,
      mesh: this.sharedMesh(batch),
      turn: (-(orientation % 4) * Math.PI) / 2,
      ...(isMirrored && { scale: [-1, 1, 1] }),
    };
  }

  private sharedMesh(batch: ModuleBatch): SceneMesh | undefined {
    const { meshes, unit } = this;
    const { tile, column, surfaces } = batch;
    const name = [tile.id, ...(column ? [column.x, column.y] : [])].join('_');
    return getOrInsert(meshes, surfaces, () =>
      centredMesh(name, batch, { width: unit, height: unit }),
    );
  }

  private bentMesh(
    name: string,
    { surfaces, span }: ModulePiece,
    placement: ModulePlacement,
    middle: Point,
  ): SceneMesh | undefined {
    const corners = placement.corners.map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
    const bent = surfaces.map((it) => placedSurface(it, span, { ...placement, corners }, 0));
    return meshOf(name, bent, this.unit);
  }
}

function dataOf({ id, tags, properties = {} }: Tile): Record<string, unknown> {
  return {
    tile: id,
    ...(tags?.length && { tags }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
}

function centredMesh(name: string, piece: ModulePiece, cell: Size): SceneMesh | undefined {
  const { surfaces, span } = piece;
  const [x, y] = [span.width / 2, (span.height * cell.height) / cell.width / 2];
  const corners = [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
  const centred = surfaces.map((it) => placedSurface(it, span, { corners, isMirrored: false }, 0));
  return meshOf(name, centred, cell.width);
}

/** It scales the surfaces where they are. */
function meshOf(name: string, surfaces: Surface[], unit: number): SceneMesh | undefined {
  for (const { positions } of surfaces)
    for (let at = 0; at < positions.length; at++) positions[at] *= unit;
  return surfaces.length > 0 ? { name, surfaces } : undefined;
}
