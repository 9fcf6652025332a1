/** Builds with modules that name no corners: a block is a cell, preset to anything but air. */
import { areaAt, maskOf } from '../../../document/areas';
import { EMPTY } from '../../../document/maps/layout';
import { presetVariants } from '../../../document/maps/presets';
import type { MapLayer, Preset } from '../../../document/model';
import { InputError } from '../../../errors';
import type { Side } from '../../../grid/cell-type';
import { UP } from '../../../grid/cube/cube-cell';
import type { Grid } from '../../../grid/grid';
import { gridOf } from '../../../grid/grids';
import { clamp } from '../../../numbers';
import type { Point } from '../../../points';
import type { Rules } from '../../../rules/rules';
import { layerVariants } from '../../../rules/zones';
import { painted } from '../areas';
import { withoutPresets } from '../maps';
import { pointBehind } from './builder';
import type { BlockShape, Builder, SurfaceHit } from './builder';

export class CellBuilder implements Builder {
  private readonly grid: Grid;

  constructor(
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly shown: Int32Array = new Int32Array(),
  ) {
    this.grid = gridOf(map);
  }

  aimAt(hit: SurfaceHit): { filled?: number; free?: number } {
    const { grid } = this;
    const [behind, { normal }] = [pointBehind(hit), hit];
    const filled = this.siteNear(behind, clamp(Math.floor(behind.z), 0, grid.levels - 1));
    if (behind.z < 0) return { free: this.isFilled(filled) ? this.freeBeyond(filled, UP) : filled };
    const isLevel = Math.abs(normal.z) >= Math.hypot(normal.x, normal.y);
    const cap = normal.z > 0 ? UP : grid.cellType.opposite(UP);
    return {
      filled,
      free: this.freeBeyond(filled, isLevel ? cap : this.sideTowards(filled, normal)),
    };
  }

  aimDownOn(point: Point): { filled?: number; free?: number } {
    const column = Array.from({ length: this.grid.levels }, (_, at) => this.siteNear(point, at));
    const top = column.findLastIndex((cell) => this.isFilled(cell));
    return { filled: column[top], free: column[top + 1] };
  }

  siteNear(point: Point, level: number): number {
    const { grid } = this;
    return grid.indexOf(grid.onLevel(grid.plan.geometry.nearestCell(point), level));
  }

  shapeOf(cell: number): BlockShape {
    const { grid } = this;
    const place = grid.placeOf(cell);
    const bottom = grid.levelOf(place);
    return { outline: this.outlineOf(cell), bottom, top: bottom + 1 };
  }

  refusalOf(cell: number): string | undefined {
    return maskOf(this.map)?.[cell] ? 'That cell is masked out of the map.' : undefined;
  }

  withBlock(cell: number): MapLayer {
    const refusal = this.refusalOf(cell);
    if (refusal) throw new InputError(refusal);
    return this.withPreset(cell, false);
  }

  withoutBlock(cell: number): MapLayer {
    return this.withPreset(cell, true);
  }

  /** A thin module leaves most of its cell in sight, and a block there would change nothing. */
  private freeBeyond(cell: number, side: Side): number | undefined {
    const { grid } = this;
    let next = grid.neighbour(cell, side);
    while (next && next.cell !== cell && this.isFilled(next.cell))
      next = grid.neighbour(next.cell, grid.cellType.opposite(next.side));
    return next?.cell;
  }

  private isFilled(cell: number): boolean {
    const variant = this.shown.at(cell) ?? EMPTY;
    return variant !== EMPTY && !this.rules.variants.list[variant].isEmpty;
  }

  /** Air that was asked for below a block gives way, and so do blocks above air. */
  private withPreset(cell: number, isEmpty: boolean): MapLayer {
    const { rules, grid, map } = this;
    const wanted = layerVariants(rules, map).filter((it) => it.isEmpty === isEmpty);
    if (wanted.length === 0)
      throw new InputError(`This layer has no module that is ${isEmpty ? '' : 'not '}empty.`);
    const place = grid.placeOf(cell);
    const isInTheWay = (preset: Preset): boolean =>
      grid.indexOf(grid.onLevel(preset, grid.levelOf(place))) === cell &&
      grid.indexOf(preset) > cell === isEmpty &&
      presetVariants(rules.variants, preset).every(
        (it) => rules.variants.list[it].isEmpty !== isEmpty,
      );
    const tiles = [...new Set(wanted.map(({ tileId }) => tileId))];
    return painted(withoutPresets(map, map.presets.filter(isInTheWay)), areaAt([place]), { tiles });
  }

  private outlineOf(cell: number): Point[] {
    const { grid } = this;
    return grid.plan.geometry.polygon(grid.onLevel(grid.placeOf(cell), 0));
  }

  private sideTowards(cell: number, direction: Point): Side {
    const { plan } = this.grid;
    const place = plan.placeOf(cell % plan.cellCount);
    const { x, y } = plan.geometry.centre(place);
    const ahead = { x: x + direction.x / 4, y: y + direction.y / 4 };
    return plan.cellType.nearestSide(plan.geometry.toTile(place, ahead));
  }
}
