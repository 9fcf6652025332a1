/**
 * Records the edges round each contradiction of a search, and finds the tiles that would fix most.
 */
import type { MapLayer, RuleSource } from '../../document/model';
import type { Variant } from '../../document/tiles/variants';
import { optionTableOf } from '../../generation/build-problem';
import { OptionTable } from '../../generation/option-table';
import type { Orientation, Side } from '../../grid/cell-type';
import { directionsOf } from '../../grid/directions';
import type { Direction } from '../../grid/directions';
import { NO_CELL } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import {
  customaryTurns,
  fillsGap,
  isInsideBigTile,
  matchingSockets,
  needBeside,
  regardlessOfBans,
  sideBetween,
  variantsOn,
} from '../../rules/gaps';
import type { Gap, Need } from '../../rules/gaps';
import { withSideMoved } from '../../rules/pairs';
import { isLegal } from '../../rules/rules';
import type { Rules } from '../../rules/rules';
import type { ObserverFactory } from '../../solver/attempt';
import { EMPTY } from '../../solver/problem';
import type { Wave } from '../../solver/wave';

export interface CommonGap {
  readonly gap: Gap;
  /** Of all contradictions: those that its tile would fit, and no tile listed before it. */
  readonly share: number;
}

interface Contradiction {
  /** By side: the keys of the needs that would do there. Nothing where any would. */
  readonly open: readonly (ReadonlySet<string> | undefined)[];
  /** One tile that would have done. Nothing if the set has it, and a ban or a demand is at fault. */
  readonly gap?: Gap;
  times: number;
}

/** Contradictions of more kinds than this are only counted. */
const MAX_KINDS = 400;
/** How many of a neighbour's options are tried for one that agrees with the other neighbours. */
const MAX_TRIED = 24;

export class ContradictionLog {
  count = 0;
  private readonly kinds = new Map<string, Contradiction>();
  private readonly table: OptionTable;
  private readonly on: readonly Variant[];
  /** By side, then by variant: the key of the need that it makes from there. */
  private readonly keys: readonly (readonly string[])[];
  private readonly directions: readonly Direction[];
  private readonly unmarkedKeys = new Map<string, string>();

  constructor(
    private readonly source: RuleSource,
    private readonly rules: Rules,
    private readonly map: MapLayer,
  ) {
    const { list } = rules.variants;
    this.table = optionTableOf(rules, map);
    this.on = variantsOn(rules, map);
    this.directions = directionsOf(gridOf(map));
    this.keys = rules.cellType.sides.map((side) =>
      list.map((variant) => this.keyOf(side, needBeside(source.sockets, side, variant))),
    );
  }

  readonly createObserver: ObserverFactory = (wave, placeOf) => ({
    contradicted: (cell) => {
      this.count++;
      this.note(wave, cell, placeOf(cell));
    },
  });

  /** Greedy set cover. A gap stands for all the orientations that its tile would take. */
  commonest(most: number): CommonGap[] {
    const turns = this.rules.cellType.orientationSets[customaryTurns(this.source)];
    const contradictions = [...this.kinds.values()].filter(({ gap }) => gap);
    const candidates = contradictions.map(({ gap }) => {
      const looks = turns.map((turn) => this.keysOf(gap!, turn));
      const fitted = contradictions.filter(({ open }) =>
        looks.some((keys) => open.every((wanted, side) => wanted?.has(keys[side]) ?? true)),
      );
      return { gap: gap!, fitted };
    });
    const covered = new Set<Contradiction>();
    const found: CommonGap[] = [];
    while (found.length < most && covered.size < contradictions.length) {
      const gains = candidates.map(({ fitted }) =>
        fitted.reduce((sum, it) => sum + (covered.has(it) ? 0 : it.times), 0),
      );
      const gain = Math.max(...gains);
      const { gap, fitted } = candidates[gains.indexOf(gain)];
      for (const contradiction of fitted) covered.add(contradiction);
      found.push({ gap, share: gain / this.count });
    }
    return found;
  }

  private note(wave: Wave, cell: number, place: number): void {
    const { cellType, variants } = this.rules;
    const { map, table, source } = this;
    const grid = gridOf(map);
    const outer: Partial<Record<Side, Need>> = {};
    const neighbours = this.directions.map((direction, at) => ({
      ...direction,
      other: wave.neighbours[cell * this.directions.length + at],
    }));
    const choices = cellType.sides.map((side) => {
      const far = neighbours.find((it) => it.side === side && it.other !== NO_CELL);
      const options = far ? wave.rows.members(far.other) : [];
      const isMasked = options.length > 0 && table.variantOf[options[0]] === EMPTY;
      const border = map.border[grid.borderFacedBy(place, side)];
      if (border !== undefined && (isMasked || !grid.neighbour(place, side))) {
        outer[side] = { edge: matchingSockets(source.sockets, [border]) };
      }
      return (isMasked ? [] : options).map((option) => {
        const variant = variants.list[table.variantOf[option]];
        return withSideMoved(variants, variant, far!.facing, cellType.opposite(side)).index;
      });
    });
    const open = cellType.sides.map((side, direction) => {
      const keys = choices[direction].map((variant) => this.keys[direction][variant]);
      if (outer[side]) keys.push(this.keyOf(side, outer[side]));
      return keys.length > 0 ? new Set(keys) : undefined;
    });

    const kind = JSON.stringify(open.map((keys) => keys && [...keys].sort()));
    const known = this.kinds.get(kind);
    if (known) known.times++;
    else if (this.kinds.size < MAX_KINDS) {
      const gap = { ...outer, ...this.plainest(choices) };
      this.kinds.set(kind, { open, gap: this.isLacking(gap) ? gap : undefined, times: 1 });
    }
  }

  /** Takes the commonest variant for each neighbour, of those that can share a corner. */
  private plainest(choices: readonly (readonly number[])[]): Gap {
    const { rules, on } = this;
    const chosen: Partial<Record<Side, Variant>> = {};
    const agrees = (side: Side, variant: Variant): boolean =>
      [rules.cellType.nextSide(side, -1), rules.cellType.nextSide(side)].every((next) => {
        const other = chosen[next];
        const between = other && sideBetween(rules.cellType, side, next);
        if (between) return isLegal(rules.verdict(variant, between, other));
        const joins = (diagonal: Variant): boolean =>
          isLegal(rules.verdict(variant, next, diagonal)) &&
          isLegal(rules.verdict(other!, side, diagonal));
        return !other || on.some(joins);
      });
    const sides = rules.cellType.sides
      .map((side, direction) => ({ side, variants: choices[direction] }))
      .filter(({ variants }) => variants.length > 0)
      .sort((a, b) => a.variants.length - b.variants.length);
    const gap: Partial<Record<Side, Need>> = {};
    for (const { side, variants } of sides) {
      const best = variants
        .map((index) => rules.variants.list[index])
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MAX_TRIED);
      chosen[side] = best.find((variant) => agrees(side, variant)) ?? best[0];
      gap[side] = needBeside(this.source.sockets, side, chosen[side]);
    }
    return gap;
  }

  private isLacking(gap: Gap): boolean {
    if (isInsideBigTile(this.rules, gap)) return false;
    const edges = regardlessOfBans(gap);
    return !this.on.some((variant) => fillsGap(this.rules, variant, edges));
  }

  /** By side, once the gap is turned. */
  private keysOf(gap: Gap, turn: Orientation): string[] {
    const { cellType, variants } = this.rules;
    const keys = cellType.sides.map(() => '');
    for (const side of cellType.sides) {
      const need = gap[side];
      if (!need) continue;
      const moved = cellType.orientSide(side, turn);
      const named = variants.named(need.neighbour ?? '').at(0);
      keys[cellType.directionOf(moved)] = this.keyOf(moved, {
        edge: this.rules.cellType.orientEdge(side, need.edge, turn),
        neighbour: named && variants.turned(named, turn)?.name,
      });
    }
    return keys;
  }

  /** Needs have one key if they have the same sockets or, without any, the same rules. */
  private keyOf(side: Side, { edge, neighbour }: Need): string {
    const { rules, unmarkedKeys } = this;
    if (!edge.includes(null) || neighbour === undefined) return JSON.stringify(edge);
    const exceptions =
      rules.exceptionsOf(rules.variants.named(neighbour)[0], rules.cellType.opposite(side)) ?? [];
    const allowed = [...exceptions].flatMap(([{ index }, kind]) => (kind === 'allow' ? index : []));
    const listing = allowed.sort((a, b) => a - b).join();
    // A listing can be thousands long, and keys are compared often.
    if (!unmarkedKeys.has(listing)) unmarkedKeys.set(listing, String(unmarkedKeys.size));
    return unmarkedKeys.get(listing)!;
  }
}
