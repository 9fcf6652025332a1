/** A map as flat, textured ground. Seen from above it is the map's picture, with a cell 1 wide. */
import { artByName } from '../../art/art';
import { appearanceOf } from '../../art/maps/layer-looks';
import { plainProperties } from '../../document/game/plain-grid';
import type { Tileset } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import type { Projection } from '../../document/tiles/projection';
import { Variants } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { Grid } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { bilinear } from '../../grid/mesh/quads';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { CLEAR, faded } from '../../pixels/color';
import { linearChannels } from '../../pixels/linear';
import type { Raster } from '../../pixels/raster';
import { pointAt } from '../../points';
import type { Point } from '../../points';
import { cornersOf } from '../../polygons';
import { counted } from '../../words';
import { Atlas } from '../export/atlas';
import { variantCells } from '../export/exporter';
import type { FilledMap } from '../export/exporter';
import type { Scene, SceneNode, SceneSurface } from '../export/scene';
import { cellCorner } from '../sheet/slice';

/** The pixels round each tile in the texture, so that no filter reads its neighbour. */
const PADDING = 2;
/** The height of each layer over the one below, and of overhanging art over that a unit behind. */
const LAYER_GAP = 0.01;
const SLOPE = 0.002;
/** A warped quad is cut into triangles that stray no further from the warp, in pixels of art. */
const STRAY = 0.25;
const MOST_CUTS = 8;

export function sceneOf(tileset: Tileset, { map, layouts }: FilledMap): Scene {
  const [variants, grid] = [new Variants(tileset), gridOf(map)];
  const arts = artByName(tileset, variants.names);
  const isShown = arts.map((art) => art?.pixels.some((color) => color !== CLEAR));
  const layers = map.layers.flatMap(({ id, hidden, game }, index) => {
    const look = appearanceOf(tileset, map, game);
    if (hidden || !look.isVisible) return [];
    const held = variantCells(variants, layouts[index]);
    const cells = [...held.keys()].filter((cell) => isShown[held[cell]]);
    const used = new Set(cells.map((cell) => held[cell]));
    return cells.length > 0 ? { id, look, held, cells, used: [...used] } : [];
  });
  const used = new Set(layers.flatMap((it) => it.used));
  if (used.size === 0) throw new InputError('The map shows no tile, so its scene would be empty.');

  const atlas = new Atlas(tileset, variants, {
    turns: false,
    extrude: PADDING,
    only: ({ index }) => used.has(index),
  });
  const ground = new SceneGround(
    projectionOf(tileset),
    grid,
    [...used].map((it) => arts[it]!),
    sumOf(layers.map(({ cells }) => cells.length)),
  );
  const texture = atlas.picture();
  const surfaces = layers.map(({ id, look, held, cells, used }, level): SceneNode => {
    const tint = faded(look.tint, look.opacity);
    const blends = tint >>> 24 < 255 || used.some((it) => isTranslucent(arts[it]!));
    const surface: SceneSurface = {
      ...ground.triangles(cells, level, look.offset),
      uvs: ground.uvs(cells, (cell) => textureCorners(atlas, held[cell])),
      material: {
        name: id,
        color: [...linearChannels(tint), (tint >>> 24) / 255],
        texture,
        isPixelated: true,
        alphaMode: blends ? 'BLEND' : 'MASK',
      },
    };
    return { name: id, mesh: { name: id, surfaces: [surface] } };
  });
  const anchors = map.markers.map(({ kind, name, properties, ...place }): SceneNode => ({
    name: name ?? kind,
    position: ground.above(grid.geometry.centre(place), layers.length),
    data: { kind, properties: properties && plainProperties(properties) },
  }));
  return { name: map.id, nodes: [...surfaces, ...anchors] };
}

/** Where cells lie in the scene. Each is a square of vertices, by rows. */
class SceneGround {
  private readonly cuts: number;
  /** Where each vertex of a cell lies in its art, from 0 to 1. */
  private readonly shares: readonly Point[];
  private readonly slope: number;

  constructor(
    private readonly projection: Projection,
    private readonly grid: Grid,
    arts: readonly Raster[],
    cellCount: number,
  ) {
    const fits = (cuts: number): boolean => cellCount * (cuts + 1) ** 2 <= LIMITS.sceneVertices;
    if (!fits(1)) {
      const most = counted(LIMITS.sceneVertices / 4, 'tile');
      throw new InputError(
        `The scene would have ${counted(cellCount, 'tile')}; the limit is ${most}.`,
      );
    }
    // A power of two, so that neighbours work out the very same points along their seam.
    let cuts = 1;
    const stray = this.largestStray();
    while (stray / cuts ** 2 > STRAY && cuts < MOST_CUTS && fits(2 * cuts)) cuts *= 2;
    this.cuts = cuts;
    this.shares = Array.from({ length: (cuts + 1) ** 2 }, (_, at) => ({
      x: (at % (cuts + 1)) / cuts,
      y: Math.floor(at / (cuts + 1)) / cuts,
    }));
    const overhangs = (art: Raster): boolean =>
      art.pixels.some((color, at) => color !== CLEAR && !projection.covers(pointAt(art, at)));
    this.slope = !projection.fillsCell && arts.some(overhangs) ? SLOPE : 0;
  }

  /** A point of the plane, at the foot of the layer with that index. */
  above({ x, y }: Point, level: number): [number, number, number] {
    const { unit } = this.projection;
    const rise = LAYER_GAP + this.slope * (this.grid.geometry.extent.height + 1);
    return [x, level * rise, (y * unit.height) / unit.width];
  }

  triangles(
    cells: readonly number[],
    level: number,
    offset: Point,
  ): Pick<SceneSurface, 'positions' | 'indices'> {
    const { cuts, shares, grid, slope } = this;
    const positions = new Float32Array(3 * shares.length * cells.length);
    const indices = new Uint32Array(6 * cuts ** 2 * cells.length);
    let [vertex, index] = [0, 0];
    for (const cell of cells) {
      const place = grid.placeOf(cell);
      const corners = this.projection.artCorners(grid.geometry, place);
      const centre = grid.geometry.centre(place);
      const lift = slope * (centre.y + centre.x / grid.geometry.extent.width / 4);
      for (const share of shares) {
        const point = bilinear(corners, share);
        const [x, y, z] = this.above({ x: point.x + offset.x, y: point.y + offset.y }, level);
        positions.set([x, y + lift, z], 3 * vertex);
        const below = vertex + cuts + 1;
        if (share.x < 1 && share.y < 1) {
          indices.set([vertex, below, below + 1, vertex, below + 1, vertex + 1], index);
          index += 6;
        }
        vertex++;
      }
    }
    return { positions, indices };
  }

  uvs(cells: readonly number[], cornersAt: (cell: number) => Point[]): SceneSurface['uvs'] {
    const uvs = new Float32Array(2 * this.shares.length * cells.length);
    let at = 0;
    for (const cell of cells) {
      const corners = cornersAt(cell);
      for (const share of this.shares) ({ x: uvs[at++], y: uvs[at++] } = bilinear(corners, share));
    }
    return uvs;
  }

  /** With two triangles to a quad. They miss the warp most at its centre. */
  private largestStray(): number {
    const { grid, projection } = this;
    let most = 0;
    for (let cell = 0; grid.geometry.warps && cell < grid.cellCount; cell++) {
      const [a, b, c, d] = grid.geometry.polygon(grid.placeOf(cell));
      most = Math.max(most, Math.hypot(a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y) / 4);
    }
    return most * Math.max(projection.tileSize.width, projection.tileSize.height);
  }
}

function textureCorners(atlas: Atlas, variant: number): Point[] {
  const { tileSize, size } = atlas;
  const corner = cellCorner(atlas, pointAt(atlas.grid, atlas.placings[variant]!.cell));
  return cornersOf({ ...corner, ...tileSize }).map(({ x, y }) => ({
    x: x / size.width,
    y: y / size.height,
  }));
}

function isTranslucent({ pixels }: Raster): boolean {
  return pixels.some((color) => color !== CLEAR && color >>> 24 < 255);
}
