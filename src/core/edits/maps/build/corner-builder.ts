/** Builds as Townscaper does: a block fills one corner of each cell round a point. */
import { groupBy } from '../../../collections';
import { maskOf } from '../../../document/areas';
import { blockSitesOf } from '../../../document/maps/blocks';
import type { BlockSites } from '../../../document/maps/blocks';
import { EMPTY } from '../../../document/maps/layout';
import type { MapLayer } from '../../../document/model';
import { CORNER_COUNT, printCorners } from '../../../document/tiles/corners';
import type { Variant } from '../../../document/tiles/variants';
import { InputError } from '../../../errors';
import { SQUARE } from '../../../grid/square/square-cell';
import { Memo } from '../../../memo';
import { clamp } from '../../../numbers';
import type { Point } from '../../../points';
import type { Rules } from '../../../rules/rules';
import { layerVariants } from '../../../rules/zones';
import { pointBehind } from './builder';
import type { BlockShape, Builder, MapPoint, SurfaceHit } from './builder';

const AXES = ['x', 'y', 'z'] as const;
const CORNERS: readonly MapPoint[] = [0, 1].flatMap((z) =>
  SQUARE.corners().map((corner) => ({ ...corner, z })),
);
/** By axis: what turns a corner's number into that of the corner next to it. */
const ACROSS = { x: 1, y: 3, z: 4 };

/** In cells. A block reaches half way, and its eaves a little more. Beyond that lies the ground. */
const REACH = 0.7;

const knownModules = new Memo<readonly Variant[], Map<number, Variant[]>>();

export class CornerBuilder implements Builder {
  private readonly sites: BlockSites;
  private readonly built: ReadonlySet<number>;

  /** A layer without blocks begins with those that its `shown` cells have. */
  constructor(
    private readonly rules: Rules,
    private readonly map: MapLayer,
    shown?: Int32Array,
  ) {
    this.sites = blockSitesOf(map);
    this.built = map.built ? this.sites.sitesOf(map.built) : this.sitesIn(shown);
  }

  /** It goes by corners and not by the surface, since a roof or a cliff leans out of its block. */
  aimAt(hit: SurfaceHit): { filled?: number; free?: number } {
    const { sites, built } = this;
    const { cell, point } = this.cellAt(pointBehind(hit));
    const away = (corner: number, axis: keyof MapPoint): number =>
      Math.abs(point[axis] - CORNERS[corner][axis]);
    const distance = (corner: number): number => Math.hypot(...AXES.map((it) => away(corner, it)));
    const isBuilt = (corner: number): boolean => built.has(sites.siteAt(cell, corner));
    const isNear = (corner: number): boolean =>
      Math.max(away(corner, 'x'), away(corner, 'y')) < REACH;
    const corner = [...CORNERS.keys()]
      .sort((a, b) => distance(a) - distance(b))
      .find((it) => isBuilt(it) && isNear(it));
    if (corner === undefined) return { free: sites.nearestSite(hit.point, this.levelOf(cell)) };
    const beside = AXES.toSorted((a, b) => away(corner, b) - away(corner, a))
      .map((axis) => corner ^ ACROSS[axis])
      .find((other) => !isBuilt(other));
    return {
      filled: sites.siteAt(cell, corner),
      free: beside === undefined ? undefined : sites.siteAt(cell, beside),
    };
  }

  aimDownOn(point: Point): { filled?: number; free?: number } {
    const column = this.column(this.siteNear(point, 0));
    const top = column.findLastIndex((site) => this.built.has(site));
    return { filled: column[top], free: column[top + 1] };
  }

  siteNear(point: Point, level: number): number {
    return this.sites.nearestSite(point, level);
  }

  shapeOf(site: number): BlockShape {
    const height = this.sites.heightOf(site);
    const bottom = Math.max(0, height - 0.5);
    return { outline: this.sites.outlineOf(site), bottom, top: height + 0.5 };
  }

  refusalOf(site: number): string | undefined {
    const { sites } = this;
    if (sites.heightOf(site) >= sites.grid.levels)
      return 'That is too high for this map. Give it more levels in its settings.';
    const mask = maskOf(this.map);
    const isCut = sites.isCut(site) || sites.cellsAround(site).some(({ cell }) => mask?.[cell]);
    return isCut ? 'A block cannot stand on the map’s edge.' : undefined;
  }

  /** If no module can hang there, the blocks below come with it. */
  withBlock(site: number): MapLayer {
    if (this.built.has(site)) return this.map;
    const refusal = this.refusalOf(site);
    if (refusal) throw new InputError(refusal);
    const below = this.column(site).filter((it) => it <= site);
    return this.withFirstOf([[site], below].map((added) => new Set([...this.built, ...added])));
  }

  /** If no module can hang over the gap, the blocks above go with it. */
  withoutBlock(site: number): MapLayer {
    if (!this.built.has(site)) return this.map;
    const above = this.column(site).filter((it) => it >= site);
    return this.withFirstOf(
      [[site], above].map((gone) => new Set([...this.built].filter((it) => !gone.includes(it)))),
    );
  }

  /** It keeps the lowest blocks, if the modules need ground to stand on. */
  cleared(): MapLayer {
    const { sites, built } = this;
    return this.withFirstOf(
      this.column(0).map(
        (_, height) => new Set([...built].filter((site) => sites.heightOf(site) < height)),
      ),
    );
  }

  /** The first choice of blocks for which there are modules. */
  private withFirstOf(choices: readonly ReadonlySet<number>[]): MapLayer {
    const found = choices.find((built) => this.missingMask(built) === undefined);
    if (found) return { ...this.map, built: this.sites.blocksAt(found) };
    const corners = printCorners(this.missingMask(choices[0])!);
    throw new InputError(`That needs a module with the corners ${corners}, and none fits there.`);
  }

  /** Of a cell that the change reaches, and that no module could then fill. */
  private missingMask(built: ReadonlySet<number>): number | undefined {
    const { rules, map, sites } = this;
    const { grid } = sites;
    const variants = layerVariants(rules, map);
    const modules = knownModules.of(variants, [], () => groupBy(variants, (it) => it.corners));
    const mask = maskOf(map);
    const fits = (variant: Variant, cell: number): boolean =>
      grid.cellType.sides.every((side) => {
        const border = grid.borderAt(cell, side, mask);
        const socket = border && map.border[border];
        return socket === undefined || rules.fitsBorder(variant, side, socket);
      });
    for (const cell of sites.cellsBetween(this.built, built)) {
      const corners = sites.maskAt(cell, built);
      if (!mask?.[cell] && !modules.get(corners)?.some((it) => fits(it, cell))) return corners;
    }
    return undefined;
  }

  private column(site: number): number[] {
    const { sites } = this;
    return Array.from({ length: sites.grid.levels + 1 }, (_, at) => sites.atHeight(site, at));
  }

  /** With the point in the cell's unit cube. */
  private cellAt(point: MapPoint): { cell: number; point: MapPoint } {
    const { grid } = this.sites;
    const place = grid.plan.geometry.nearestCell(point);
    const level = clamp(Math.floor(point.z), 0, grid.levels - 1);
    return {
      cell: grid.indexOf(grid.onLevel(place, level)),
      point: { ...grid.plan.geometry.toTile(place, point), z: point.z - level },
    };
  }

  private levelOf(cell: number): number {
    return this.sites.heightOf(this.sites.siteAt(cell, 0));
  }

  private sitesIn(cells: Int32Array = new Int32Array()): Set<number> {
    const found = new Set<number>();
    cells.forEach((variant, cell) => {
      const corners = variant === EMPTY ? 0 : this.rules.variants.list[variant].corners;
      for (let corner = 0; corner < CORNER_COUNT; corner++)
        if ((corners >> corner) & 1) found.add(this.sites.siteAt(cell, corner));
    });
    return found;
  }
}
