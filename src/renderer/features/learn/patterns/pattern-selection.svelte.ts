import { createContext } from 'svelte';
import type { Example } from '../../../../core/document/model';
import { switchPatternsOn, weighPatterns } from '../../../../core/edits/patterns';
import type { PatternCells } from '../../../../core/edits/patterns';
import type { Point } from '../../../../core/points';
import { patternRound, withTurnedCopies } from '../../../../core/rules/overlapping/occurrences';
import { windowOf } from '../../../../core/rules/overlapping/patterns';
import type { Pattern } from '../../../../core/rules/overlapping/patterns';
import type { PerDocument, Session } from '../../../session/session.svelte';

/** The patterns that are chosen in the browser. Each stroke renumbers them, so it holds their cells. */
export class PatternSelection {
  /** Whether a new weight also goes to the turned and mirrored copies. */
  takesCopies: boolean = $state(true);
  private chosenCells: readonly PatternCells[] = $state.raw([]);
  private hoveredCells: readonly PatternCells[] = $state.raw([]);

  /** The last is the one that the keyboard is at. */
  readonly chosen: readonly Pattern[] = $derived.by(() => this.found(this.chosenCells));
  readonly hovered: readonly Pattern[] = $derived.by(() => this.found(this.hoveredCells));

  constructor(readonly session: Session) {}

  choose(patterns: readonly Pattern[]): void {
    this.chosenCells = this.cellsOf(patterns);
  }

  chooseRound(example: Example, cell: Point): void {
    const pattern = patternRound(this.session.layerRules, example, cell);
    this.choose(pattern ? [pattern] : []);
  }

  hover(pattern?: Pattern): void {
    this.hoveredCells = this.cellsOf(pattern ? [pattern] : []);
  }

  /** At 0 the chosen patterns are off. Without a weight, each goes back to its count. */
  weigh(label: string, weight?: number): void {
    this.session.edit(label, (tileset) =>
      weighPatterns(tileset, this.editedCells(), weight, this.session.selection.map),
    );
  }

  /** Switches the chosen patterns off, or on again if they all are. */
  toggle(): void {
    if (this.chosen.some(({ weight }) => weight > 0)) this.weigh('Switch patterns off', 0);
    else
      this.session.edit('Switch patterns on', (set) =>
        switchPatternsOn(set, this.editedCells(), this.session.selection.map),
      );
  }

  private editedCells(): PatternCells[] {
    const { chosen } = this;
    return this.cellsOf(
      this.takesCopies ? withTurnedCopies(this.session.layerRules, chosen) : chosen,
    );
  }

  private cellsOf(patterns: readonly Pattern[]): PatternCells[] {
    const { names } = this.session.layerRules.variants;
    return patterns.map(({ cells }) => Array.from(cells, (variant) => names[variant]));
  }

  private found(all: readonly PatternCells[]): Pattern[] {
    if (all.length === 0) return [];
    const { patterns, variants } = this.session.layerRules;
    if (all[0].length !== (patterns?.n ?? 0) ** 2) return [];
    return all.flatMap((cells) => patterns?.find(windowOf(variants, cells)) ?? []);
  }
}

export const [usePatternSelection, providePatternSelection] =
  createContext<PerDocument<PatternSelection>>();
