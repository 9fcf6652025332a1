/** What could stand in one cell of a map, with all the other cells left as they are. */
import type { Violation } from '../../checker/violations';
import type { CellRestriction } from '../../constraints/constraint-kind';
import { constraintsOf, nameConstraint, restrictionsOf } from '../../constraints/constraints';
import type { MapConstraint } from '../../constraints/constraints';
import { maskOf } from '../../document/areas';
import { EMPTY } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import { nameCorner, presetParts, presetVariants, sidesBoundBy } from '../../document/maps/presets';
import type { MapLayer, Preset } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import { switchesOf } from '../../document/tiles/tile-filters';
import { labelOf } from '../../document/tiles/variant-labels';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import type { CellSide } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { nameSide } from '../../grid/names';
import { sumOf } from '../../numbers';
import { indexAt, samePoint } from '../../points';
import type { Point } from '../../points';
import type { Rules } from '../../rules/rules';
import { namePreset } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import type { TileModel } from '../../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../../rules/zones';
import { counted } from '../../words';
import { describeEdge, isUnmarked } from '../phrases';
import { windowTrials } from './cell-windows';
import type { WindowTrial } from './cell-windows';
import { describeForeignWindow } from './faults';
import { describeMissingPart, whyUnfounded } from './footing';

export interface CellOption {
  readonly variant: Variant;
  /** Of being drawn, if this cell alone were chosen again. */
  readonly chance: number;
}

/** What one side of a cell has to agree with. */
export interface SideLimits {
  /** A cell that is not masked. */
  readonly neighbour?: number;
  readonly border?: string;
  readonly painted: readonly string[];
  /** Painted on the corner where the side begins. */
  readonly corners: readonly string[];
}

export function limitsAt(map: MapLayer, near: CellSide): SideLimits {
  const [grid, mask] = [gridOf(map), maskOf(map)];
  const far = grid.neighbour(grid.indexOf(near), near.side);
  const border = grid.borderAt(grid.indexOf(near), near.side, mask);
  const isHere = (edge: CellSide): boolean => samePoint(edge, near) && edge.side === near.side;
  const seams = map.seams.filter((seam) => sidesBoundBy(map, seam).some(isHere));
  return {
    neighbour: far && !mask?.[far.cell] ? far.cell : undefined,
    border: border && map.border[border],
    painted: seams.flatMap(({ socket, corner }) => (corner ? [] : socket)),
    corners: seams.flatMap(({ socket, corner }) => (corner ? socket : [])),
  };
}

export class CellOptions {
  /** Likeliest first. */
  readonly candidates: readonly CellOption[];
  private readonly cell: number;
  private readonly zoneIndex: number;
  private readonly weights: readonly number[];
  private readonly preset?: Preset;
  private readonly named: ReadonlySet<number>;
  private readonly sides: readonly (readonly [Side, SideLimits])[];
  /** The parts that a preset nearby brings with it. */
  private readonly presetParts: readonly number[];
  private readonly restrictions: readonly {
    constraint: MapConstraint;
    allows: CellRestriction['allows'];
  }[];
  private readonly model: TileModel;
  private readonly tryWindows?: (variant: number) => WindowTrial;

  constructor(
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly layout: Layout,
    private readonly place: Point,
  ) {
    this.cell = indexAt(map, place);
    this.zoneIndex = zoneIndexByCell(map)?.[this.cell] ?? 0;
    this.weights = weightsByZone(rules, map)[this.zoneIndex];
    this.preset = map.presets.find((preset) => samePoint(preset, place));
    this.named = new Set(this.preset && presetVariants(rules.variants, this.preset));
    this.presetParts = presetParts(rules.variants, map).get(this.cell) ?? [];
    this.restrictions = constraintsOf(map).flatMap((constraint) =>
      restrictionsOf(constraint, map, rules.variants.list)
        .filter(({ cells }) => cells.includes(this.cell))
        .map(({ allows }) => ({ constraint, allows })),
    );
    this.sides = rules.cellType.sides.map((side) => [side, limitsAt(map, { ...place, side })]);
    const { patterns } = (this.model = tileModelOf(rules, map));
    this.tryWindows = patterns && windowTrials(patterns, map, layout.cells, place);

    const fitting = rules.variants.list.filter(
      (variant) => !this.whyUnwanted(variant) && this.countFaults(variant) === 0,
    );
    const weights = fitting.map((variant) => this.weightOf(variant));
    const total = sumOf(weights);
    this.candidates = fitting
      .map((variant, at) => ({ variant, chance: total ? weights[at] / total : 1 / fitting.length }))
      .sort((a, b) => b.chance - a.chance);
  }

  /** How many seams and windows would be illegal with that variant here. */
  countFaults(variant: Variant): number {
    return this.clashesOf(variant).length + this.foreignWith(variant).length;
  }

  /** The windows that would be foreign with that variant here. */
  foreignWith({ index }: Variant): WindowTrial['foreign'] {
    return this.tryWindows?.(index).foreign ?? [];
  }

  /** The seams that would be illegal with that variant here. */
  clashesOf(variant: Variant): Violation[] {
    const { rules, cell } = this;
    const clashes: Violation[] = [];
    for (const [side, { neighbour, border, painted, corners }] of this.sides) {
      if (border !== undefined && !rules.fitsBorder(variant, side, border)) {
        clashes.push({ cell, side, socket: border, cause: 'border' });
      }
      for (const socket of corners) {
        if (!rules.hasAtCorner(variant, side, socket))
          clashes.push({ cell, side, socket, cause: 'corner' });
      }
      for (const socket of painted) {
        if (!rules.carries(variant, side, socket))
          clashes.push({ cell, side, socket, cause: 'painted' });
      }
      if (neighbour === undefined) continue;
      const far = this.variantAt(variant, neighbour);
      const cause =
        far && this.model.seamFault({ from: variant, side, to: far, facing: this.facing(side) });
      if (cause) clashes.push({ cell, side, neighbour, cause });
    }
    return clashes;
  }

  /** Why a variant is not a candidate, a sentence for each reason. */
  reasonsAgainst(variant: Variant): string[] {
    const clashes = this.clashesOf(variant).map((clash) => this.describeClash(variant, clash));
    const unwanted = this.whyUnwanted(variant);
    return [...(unwanted ? [unwanted] : []), ...clashes, ...this.describeForeign(variant)];
  }

  private weightOf({ index, weight }: Variant): number {
    // A preset draws a tile that is off by the tile's own weight, and evenly if none has any.
    const here = this.weights[index] || weight;
    if (!this.tryWindows) return here;
    // Among patterns, a tile's weight counts only as far as a zone changes it.
    return this.tryWindows(index).weight * (weight > 0 ? here / weight : 1);
  }

  private describeForeign(variant: Variant): string[] {
    const [first, ...rest] = this.foreignWith(variant);
    if (!first) return [];
    const more = rest.length > 0 ? ` ${counted(rest.length, 'other')} would be foreign too.` : '';
    return [describeForeignWindow(first, this.map, this.model.terms, 'would be') + more];
  }

  private describeClash(variant: Variant, clash: Violation): string {
    const { side } = clash;
    const own = `Its ${nameSide(side)} is ${describeEdge(variant, side)}`;
    if (clash.cause === 'corner')
      return `Its ${nameCorner(variant.cellType, side)} corner is painted ${clash.socket}.`;
    if ('socket' in clash) {
      const demand = `${clash.cause === 'border' ? 'border' : 'seam'} is ${clash.socket}`;
      return this.model.terms.tile === 'colour'
        ? `The ${side} ${demand}.`
        : `${own}, but the ${demand}.`;
    }
    const far = this.variantAt(variant, clash.neighbour)!;
    const facing = this.facing(side);
    if (isInnerSide(variant, side))
      return `It ${describeMissingPart(variant, side)}, where ${labelOf(far)} is.`;
    if (isInnerSide(far, facing))
      return `${labelOf(far)} ${describeMissingPart(far, facing)}, which is here.`;
    if (clash.cause === 'banned') return `A rule bans ${labelOf(far)} on its ${nameSide(side)}.`;
    if (isUnmarked(variant, side) && isUnmarked(far, facing)) {
      return `No rule allows ${labelOf(far)} on its ${nameSide(side)}.`;
    }
    return `${own}, but ${labelOf(far)} has ${describeEdge(far, facing)}.`;
  }

  private facing(side: Side): Side {
    return gridOf(this.map).neighbour(this.cell, side)!.side;
  }

  /** In a wrapped map one cell wide, a cell is its own neighbour. */
  private variantAt(variant: Variant, neighbour: number): Variant | undefined {
    if (neighbour === this.cell) return variant;
    const index = this.layout.cells[neighbour];
    return index === EMPTY ? undefined : this.rules.variants.list[index];
  }

  private whyUnwanted(variant: Variant): string | undefined {
    const reason = this.whyOff(variant);
    const unfounded = !reason && whyUnfounded(this.rules, this.map, this.place, variant);
    return unfounded ? `It ${unfounded}.` : reason;
  }

  private whyOff(variant: Variant): string | undefined {
    const { index, tileId } = variant;
    const { map, preset, cell } = this;
    const { terms } = this.model;
    if (maskOf(map)?.[cell]) return 'This cell is masked out of the map.';
    const marker = map.markers.find((it) => indexAt(map, it) === cell);
    const broken = this.restrictions.find(({ allows }) => !allows(variant))?.constraint;
    if (marker && broken?.kind === 'connect')
      return `The ${marker.kind} needs a ${terms.tile} to walk on.`;
    if (broken?.kind === 'built') return 'Its corners are not those of the blocks here.';
    if (broken) return `It would break ${nameConstraint(broken)}.`;
    if (preset) {
      return this.named.has(index)
        ? undefined
        : `The preset asks for ${namePreset(preset, terms)}.`;
    }
    if (this.weights[index] > 0 || this.presetParts.includes(index)) return undefined;
    const zone = this.zoneIndex > 0 ? map.zones[this.zoneIndex - 1] : undefined;
    const subset = zone?.subset ?? map.subset;
    const where = zone ? ` in the zone "${zone.id}"` : '';
    return switchesOf(this.rules, { subset })(tileId)
      ? `Its weight is 0${where}, so it needs a preset.`
      : `It is not in the subset "${subset}", which is used${where || ' here'}.`;
  }
}
