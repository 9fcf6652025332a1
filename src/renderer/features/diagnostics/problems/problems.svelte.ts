/* eslint-disable svelte/prefer-svelte-reactivity -- The maps here are replaced, never changed. */
import { countBySeverity, tilesOf, worstFirst } from '../../../../core/diagnostics/diagnostic';
import type { Finding, Severity } from '../../../../core/diagnostics/diagnostic';
import { applyFix, describeFix } from '../../../../core/diagnostics/fixes';
import type { Rule } from '../../../../core/document/model';
import { addRule } from '../../../../core/edits/rules';
import type { Editor } from '../../../session/session.svelte';
import { listProblems } from './map-problems';
import type { MapProblem, MapProblems } from './map-problems';
import { showCells, showPlace } from './show';
import { TilesetCheck } from './tileset-check.svelte';

/** Of the tileset, or of the map on screen. */
export type Problem = Finding | MapProblem;

export interface Offer {
  readonly label: string;
  readonly hint: string;
  /** Not while the problem may be out of date. */
  readonly isReady: boolean;
  readonly take: () => void;
}

const MOST_PROBLEMS = 100;

export class Problems {
  readonly checking: TilesetCheck;
  /** The rule that a problem has led to. */
  pointedRule?: Rule = $state.raw();
  /** By its text, which outlasts a new check. */
  private shownText?: string = $state();

  private lastOfMap: MapProblems = { first: [], errors: 0, warnings: 0 };
  /** These wait for the findings, which would otherwise come a moment later and push them down. */
  private readonly ofMap: MapProblems = $derived.by(() => {
    const { shown } = this.editor.preview;
    const { isCurrent, findings } = this.checking;
    if (shown && isCurrent) this.lastOfMap = listProblems(shown, MOST_PROBLEMS, findings);
    return this.lastOfMap;
  });

  /** The faults of a kept map that is on screen are listed one by one instead. */
  private readonly ofTileset: readonly Finding[] = $derived.by(() => {
    const { id } = this.editor.selection.map;
    return this.checking.findings.filter(
      ({ kind, place }) => !(kind === 'kept-map' && place.at === 'map' && place.id === id),
    );
  });

  /** Within a severity the tileset's come first, since they cause the map's. */
  readonly first: readonly Problem[] = $derived.by(() =>
    worstFirst<Problem>([...this.ofTileset, ...this.ofMap.first]).slice(0, MOST_PROBLEMS),
  );

  readonly counts: Readonly<Record<Severity, number>> = $derived.by(() => {
    const { error, warning, note } = countBySeverity(this.ofTileset);
    return { error: error + this.ofMap.errors, warning: warning + this.ofMap.warnings, note };
  });

  /** By tile: its worst finding, unless that is only a note. */
  private readonly byTile = $derived.by(() => {
    const serious = this.checking.findings.filter(({ severity }) => severity !== 'note');
    return new Map(serious.toReversed().flatMap((it) => tilesOf(it).map((id) => [id, it])));
  });

  private readonly byRule = $derived.by(() => {
    const { findings, tileset } = this.checking;
    return new Map(
      findings.flatMap((it) =>
        it.place.at === 'rule' ? [[tileset.rules[it.place.index], it]] : [],
      ),
    );
  });

  constructor(private readonly editor: Editor) {
    this.checking = new TilesetCheck(editor);
  }

  /** Notes do not count, since they should not alarm. */
  get total(): number {
    return this.counts.error + this.counts.warning;
  }

  /** The one that was last gone to, if it is still there. */
  get shown(): Problem | undefined {
    return this.first.find(({ text }) => text === this.shownText);
  }

  ofRule(rule: Rule): Finding | undefined {
    return this.byRule.get(rule);
  }

  ofTile(tileId: string): Finding | undefined {
    return this.byTile.get(tileId);
  }

  show(problem: Problem): void {
    const { editor } = this;
    this.shownText = problem.text;
    this.pointedRule = undefined;
    if ('cells' in problem) showCells(editor, problem);
    else if (problem.place.at !== 'rule') showPlace(editor, problem.place);
    else {
      this.pointedRule = this.checking.tileset.rules[problem.place.index];
      editor.workspace.dockTab = 'rules';
    }
  }

  showNext(): void {
    const { first, shown } = this;
    // Two problems may read the same.
    const last = first.findLastIndex(({ text }) => text === shown?.text);
    this.editor.workspace.showDock('problems');
    this.show(first[(last + 1) % first.length]);
  }

  offerFor(problem: Problem): Offer | undefined {
    const { editor } = this;
    if ('cells' in problem) {
      const { exception } = problem;
      if (!exception) return undefined;
      return {
        label: 'Allow',
        hint: 'Adds a rule that allows these two side by side.',
        isReady: !editor.preview.isWorking && this.checking.isCurrent,
        take: () => editor.edit('Allow pair', (set) => addRule(set, exception)),
      };
    }
    const { fix } = problem;
    if (!fix) return undefined;
    const words = describeFix(fix);
    const take = (): void => {
      const before = editor.tileset.tiles.length;
      editor.edit(words.label, (set) => applyFix(set, fix));
      const { tiles } = editor.tileset;
      if (tiles.length > before) editor.selection.selectTile(tiles[before].id);
      else if (fix.kind === 'merge') editor.selection.selectTile(fix.merger.id);
    };
    return { ...words, isReady: this.checking.isCurrent, take };
  }
}
