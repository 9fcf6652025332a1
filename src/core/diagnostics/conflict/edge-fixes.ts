/** Changes to the map that end a conflict with its borders or its painted seams. */
import type { Checkpoint } from '../../checkpoint';
import { isOnMap } from '../../document/areas';
import { layerRef } from '../../document/layers';
import { borderSockets, presetVariants } from '../../document/maps/presets';
import type { MapLayer, Preset } from '../../document/model';
import { withBorder, withPlaced, withPresetMoved } from '../../edits/maps/maps';
import { withinLimits } from '../../errors';
import type { BorderName } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import type { Point } from '../../points';
import type { Rules } from '../../rules/rules';
import { ofKind, withoutDemand } from '../demands';
import { openingOf } from '../fixes';
import type { Fix } from '../fixes';
import { limitsAt } from '../map/cell-options';
import { minimalConflict } from './conflict';
import type { Conflict } from './conflict';
import type { TriedFix } from './fix-finder';
import { Trials } from './trials';
import type { TrialEffort } from './trials';

type EdgeFix = TriedFix<'turn-preset' | 'move-preset' | 'open-border' | 'remove-demand'>;

/** How many steps a preset may be moved, and how many of those cells are tried. */
const REACH = 3;
const MOST_CELLS_TRIED = 6;

export class EdgeFixFinder {
  private readonly trials: Trials;

  constructor(
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly conflict: Conflict,
    checkpoint: Checkpoint,
  ) {
    this.trials = new Trials(map, checkpoint);
  }

  /** Those that are enough come first, and of them the one that gives up least. */
  fixes(): EdgeFix[] {
    const { demands } = this.conflict;
    if (!demands.some(({ kind }) => kind === 'border' || kind === 'seam')) return [];
    const presets = ofKind(demands, 'preset').map(({ preset }) => preset);
    const preset = presets.length === 1 && this.isSmall(presets[0]) ? presets[0] : undefined;
    return [
      preset && this.turned(preset),
      preset && this.moved(preset),
      this.opened(),
      this.erased(),
    ]
      .filter((fix) => fix !== undefined)
      .sort((a, b) => Number(b.isEnough) - Number(a.isEnough));
  }

  private turned(preset: Preset): EdgeFix | undefined {
    const { variants } = this.rules;
    const named = presetVariants(variants, preset);
    if (named.length !== 1 || preset.tag !== undefined) return undefined;
    for (const { name, index } of variants.named(variants.list[named[0]].tileId)) {
      if (index === named[0] || !this.meetsEdges(index, preset)) continue;
      const fix = { kind: 'turn-preset', layer: layerRef(this.map), preset, name } as const;
      const tried = this.attempt(fix, (map) => withPlaced(map, [{ ...preset, tiles: [name] }]));
      if (tried) return tried;
    }
    return undefined;
  }

  private moved(preset: Preset): EdgeFix | undefined {
    const { map, rules } = this;
    const grid = gridOf(map);
    const taken = new Set(map.presets.map((it) => grid.indexOf(it)));
    const places = [...grid.stepsFrom([grid.indexOf(preset)], REACH).keys()]
      .filter((cell) => !taken.has(cell))
      .map((cell) => grid.placeOf(cell))
      .filter((to) => isOnMap(map, to))
      .filter((to) => presetVariants(rules.variants, preset).some((it) => this.meetsEdges(it, to)));
    for (const to of places.slice(0, MOST_CELLS_TRIED)) {
      // Elsewhere it may clash with what is no part of this conflict, so the whole map must be made.
      if (!this.solves(withPresetMoved(map, preset, to), 'quick')) continue;
      const where = grid.nameOf(to);
      return { kind: 'move-preset', layer: layerRef(map), preset, to, where, isEnough: true };
    }
    return undefined;
  }

  /** A socket that no tile meets is blamed on one side, but must go from all that have it. */
  private opened(): EdgeFix | undefined {
    const { map, conflict } = this;
    const blamed = ofKind(conflict.demands, 'border');
    if (blamed.length === 0) return undefined;
    const alike = borderSockets(map)
      .filter(({ socket }) => blamed.some((it) => it.socket === socket))
      .map(({ border }) => border);
    const isEnough = (sides: readonly BorderName[]): boolean =>
      sides.length > 0 && this.solves(withBorder(map, sides), 'quick');
    const first = [blamed[0].side];
    if (!isEnough(first) && isEnough(alike))
      return { ...openingOf(minimalConflict(alike, isEnough), map), isEnough: true };
    return this.attempt(openingOf(first, map), (it) => withBorder(it, first));
  }

  private erased(): EdgeFix | undefined {
    const demand = ofKind(this.conflict.demands, 'seam').at(0);
    if (!demand) return undefined;
    const label = `Erase the painted ${demand.seam.corner ? 'corner' : 'seam'}`;
    const fix = { kind: 'remove-demand', label, layer: layerRef(this.map), demand } as const;
    return this.attempt(fix, (map) => withoutDemand(map, demand));
  }

  private isSmall(preset: Preset): boolean {
    const { variants } = this.rules;
    return presetVariants(variants, preset).every((index) => !variants.list[index].part);
  }

  /** Whether the variant fits the borders and the painted seams of that cell. It saves a trial. */
  private meetsEdges(index: number, { x, y }: Point): boolean {
    const { rules, map } = this;
    const variant = rules.variants.list[index];
    return rules.cellType.sides.every((side) => {
      const { border, painted } = limitsAt(map, { x, y, side });
      return (
        (border === undefined || rules.fitsBorder(variant, side, border)) &&
        painted.every((socket) => rules.carries(variant, side, socket))
      );
    });
  }

  private attempt<Tried extends Fix>(
    fix: Tried,
    change: (map: MapLayer) => MapLayer,
  ): (Tried & { isEnough: boolean }) | undefined {
    const isEnough = this.solves(change(this.map), 'quick');
    return isEnough || this.solves(change(this.conflict.reduced))
      ? { ...fix, isEnough }
      : undefined;
  }

  private solves(map: MapLayer, effort?: TrialEffort): boolean {
    return withinLimits(() => this.trials.search(this.rules, map, effort)) === 'solved';
  }
}
