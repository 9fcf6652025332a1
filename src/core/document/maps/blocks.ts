/** Where a layer's `built` blocks lie: on the points at which the cells of its grid meet. */
import { minBy, range } from '../../collections';
import { lengthOf } from '../../grid/geometry';
import type { Grid, GridShape, Wrap } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { countPoints } from '../../grid/quad-mesh';
import { SQUARE } from '../../grid/square/square-cell';
import { Memo } from '../../memo';
import type { Point } from '../../points';
import type { BuiltBlock, MapSpec } from '../model';
import { patch, revise } from '../patch';
import { CORNER_COUNT } from '../tiles/corners';

/** The places for blocks are sites, numbered by height and then by the points of the plan. */
export class BlockSites {
  /** In the plan. */
  readonly pointCount: number;
  /** Four for each cell of the plan, clockwise from its north-west corner. */
  private readonly points: Int32Array;
  /** By point: where it stands in `points`. */
  private readonly uses: number[][];
  /** Of points. A mesh has none. */
  private readonly rowLength?: number;

  constructor(
    readonly grid: Grid,
    { mesh }: GridShape,
  ) {
    const { rows, cellCount } = grid.plan;
    if (rows) {
      const [across, down] = [
        rows.width + Number(!rows.wrapsX),
        rows.height + Number(!rows.wrapsY),
      ];
      const corners = SQUARE.corners();
      this.points = new Int32Array(4 * cellCount).map((_, at) => {
        const [{ x, y }, corner] = [grid.plan.placeOf(at >> 2), corners[at & 3]];
        return ((x + corner.x) % across) + ((y + corner.y) % down) * across;
      });
      [this.pointCount, this.rowLength] = [across * down, across];
    } else {
      [this.points, this.pointCount] = [mesh!.quads, countPoints(mesh!)];
    }
    this.uses = Array.from({ length: this.pointCount }, () => []);
    this.points.forEach((point, at) => this.uses[point].push(at));
  }

  /** Nothing if the map has no such place. */
  siteOf({ x, y, point, z }: BuiltBlock): number | undefined {
    const { rowLength } = this;
    const isInRow = x !== undefined && y !== undefined && x < rowLength! && point === undefined;
    const onMesh = x === undefined && y === undefined ? point : undefined;
    const index = rowLength ? (isInRow ? x + y * rowLength : undefined) : onMesh;
    if (index === undefined || !this.uses.at(index)?.length || z > this.grid.levels) return;
    return index + z * this.pointCount;
  }

  sitesOf(blocks: readonly BuiltBlock[]): Set<number> {
    return new Set(blocks.flatMap((block) => this.siteOf(block) ?? []));
  }

  /** In one order, whatever was built first, so that files compare well. */
  blocksAt(sites: Iterable<number>): BuiltBlock[] {
    const { rowLength } = this;
    return [...sites]
      .sort((a, b) => a - b)
      .map((site) => {
        const [point, z] = [site % this.pointCount, this.heightOf(site)];
        return rowLength
          ? { x: point % rowLength, y: Math.floor(point / rowLength), z }
          : { point, z };
      });
  }

  /** The lowest sites. A mesh may have points that no quad uses. */
  floor(): number[] {
    return [...this.uses.keys()].filter((point) => this.uses[point].length > 0);
  }

  /** The level on whose floor it lies. */
  heightOf(site: number): number {
    return Math.floor(site / this.pointCount);
  }

  atHeight(site: number, height: number): number {
    return (site % this.pointCount) + height * this.pointCount;
  }

  /** `corner` is a bit's place in a mask of corners. */
  siteAt(cell: number, corner: number): number {
    const { cellCount } = this.grid.plan;
    const height = Math.floor(cell / cellCount) + (corner >> 2);
    return this.points[4 * (cell % cellCount) + (corner & 3)] + height * this.pointCount;
  }

  /** Those that a block there reaches into, each with its corner that is the site. */
  cellsAround(site: number): { cell: number; corner: number }[] {
    const { plan, levels } = this.grid;
    const height = this.heightOf(site);
    return [0, 1]
      .filter((below) => height - below >= 0 && height - below < levels)
      .flatMap((below) =>
        this.uses[site % this.pointCount].map((at) => ({
          cell: (at >> 2) + (height - below) * plan.cellCount,
          corner: (at & 3) + 4 * below,
        })),
      );
  }

  /** Those whose corners differ between two sets of blocks. */
  cellsBetween(before: ReadonlySet<number>, after: ReadonlySet<number>): Set<number> {
    const changed = [...before, ...after].filter((site) => before.has(site) !== after.has(site));
    return new Set(changed.flatMap((site) => this.cellsAround(site).map(({ cell }) => cell)));
  }

  /** Whether a block there would be cut by the map's rim or its ceiling. */
  isCut(site: number): boolean {
    const { plan, levels } = this.grid;
    const isOnRim = (at: number): boolean => !plan.neighbour(at >> 2, SQUARE.sides[at & 3]);
    return this.heightOf(site) >= levels || this.uses[site % this.pointCount].some(isOnRim);
  }

  /** In the plan. */
  positionOf(site: number): Point {
    const [at] = this.uses[site % this.pointCount];
    return this.inCell(at, SQUARE.corners()[at & 3]);
  }

  /** Round a block there, in the plan: through the middles of the cells and of the seams between them. */
  outlineOf(site: number): Point[] {
    const centre = this.positionOf(site);
    const bearing = ({ x, y }: Point): number => Math.atan2(y - centre.y, x - centre.x);
    return this.uses[site % this.pointCount]
      .flatMap((at) => {
        const side = SQUARE.sides[at & 3];
        const own = this.inCell(at, SQUARE.pointFrom(side, 0, 0));
        // Where the map wraps, some of the cells lie at its far side.
        return [0, 0.5].map((depth) => {
          const { x, y } = this.inCell(at, SQUARE.pointFrom(side, 0.5, depth));
          return { x: x - own.x + centre.x, y: y - own.y + centre.y };
        });
      })
      .sort((a, b) => bearing(a) - bearing(b));
  }

  nearestSite(point: Point, height: number): number {
    const { geometry } = this.grid.plan;
    const place = geometry.nearestCell(point);
    const { x, y } = geometry.toTile(place, point);
    const corner = y < 0.5 ? Number(x >= 0.5) : 2 + Number(x < 0.5);
    return this.atHeight(this.siteAt(this.grid.plan.indexOf(place), corner), height);
  }

  maskAt(cell: number, built: ReadonlySet<number>): number {
    let mask = 0;
    for (let corner = 0; corner < CORNER_COUNT; corner++)
      mask |= Number(built.has(this.siteAt(cell, corner))) << corner;
    return mask;
  }

  /** By cell. */
  masksOf(built: Iterable<number>): Uint8Array {
    const masks = new Uint8Array(this.grid.cellCount);
    for (const site of built)
      for (const { cell, corner } of this.cellsAround(site)) masks[cell] |= 1 << corner;
    return masks;
  }

  private inCell(use: number, point: Point): Point {
    const { plan } = this.grid;
    return plan.geometry.toPlane(plan.placeOf(use >> 2), point);
  }
}

const known = new Memo<Grid, BlockSites>();

export function blockSitesOf(map: GridShape): BlockSites {
  const grid = gridOf(map);
  return known.of(grid, [], () => new BlockSites(grid, map));
}

/**
 * Each site takes what the old map had nearest to the point that `toOld` gives, on the same level.
 * A site that the new rim or ceiling cuts takes what the old one had, so borders still fit.
 */
export function carriedBlocks(
  built: readonly BuiltBlock[],
  old: GridShape,
  map: GridShape,
  toOld: (point: Point) => Point = (point) => point,
): BuiltBlock[] {
  const [from, to] = [blockSitesOf(old), blockSitesOf(map)];
  const had = from.sitesOf(built);
  const oldRim = from.floor().filter((site) => from.isCut(site));
  const sites = to.floor().flatMap((site) => {
    const point = toOld(to.positionOf(site));
    const distance = (it: number): number => lengthOf({ from: from.positionOf(it), to: point });
    const source =
      to.isCut(site) && oldRim.length > 0 ? minBy(oldRim, distance) : from.nearestSite(point, 0);
    const { levels } = to.grid;
    return range(levels + 1)
      .filter((height) =>
        had.has(from.atHeight(source, height < levels ? height : from.grid.levels)),
      )
      .map((height) => to.atHeight(site, height));
  });
  return to.blocksAt(sites);
}

/** Edges that join have one row of sites between them, and get one each when they part. */
export function rewrapped(map: MapSpec, wrap: Wrap): MapSpec {
  if (wrap === map.wrap) return map;
  const changed = { ...map, wrap };
  const layers = revise(map.layers, (layer) =>
    patch(layer, { built: layer.built && carriedBlocks(layer.built, map, changed) }),
  );
  return { ...changed, layers };
}
