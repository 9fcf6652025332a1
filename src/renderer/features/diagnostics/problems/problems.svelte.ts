/* eslint-disable svelte/prefer-svelte-reactivity -- The maps here are replaced, never changed. */
import { createContext } from 'svelte';
import { countBySeverity, worstFirst } from '../../../../core/diagnostics/diagnostic';
import type {
  Diagnostic,
  Place,
  Severity,
  TilePlace,
} from '../../../../core/diagnostics/diagnostic';
import { dismissalOf } from '../../../../core/diagnostics/dismissal';
import { applyFix, describeFix } from '../../../../core/diagnostics/fixes';
import { diagnosePreview } from '../../../../core/diagnostics/map/preview';
import type { PreviewDiagnostics } from '../../../../core/diagnostics/map/preview';
import type { Rule } from '../../../../core/document/model';
import { dismiss, undismiss } from '../../../../core/edits/dismissals';
import { gridOf } from '../../../../core/grid/grids';
import { pointAt } from '../../../../core/points';
import type { TileMode } from '../../../session/panes.svelte';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { MapEditor } from '../../map/map-editor.svelte';
import type { PairEditor } from '../../rules/pair-editor.svelte';
import type { Marking } from '../../sockets/marking.svelte';
import { TilesetCheck } from './tileset-check.svelte';

export interface RowAction {
  readonly label: string;
  readonly hint: string;
  /** Not while the problem may be out of date. */
  readonly isReady: boolean;
  readonly take: () => void;
}

const MOST_PROBLEMS = 100;

const MODES: Record<TilePlace['part'], TileMode> = {
  art: 'draw',
  sockets: 'sockets',
  passages: 'passages',
  rules: 'rules',
};

export class Problems {
  readonly tilesetCheck: TilesetCheck;
  /** The rule that a problem has led to. */
  pointedRule?: Rule = $state.raw();
  private wantsDismissed: boolean = $state(false);
  /** By its message, which outlasts a new check. */
  private shownMessage?: string = $state();

  private lastOfMap: PreviewDiagnostics = { first: [], errors: 0, warnings: 0 };
  /** These wait for the diagnostics, which would otherwise come a moment later and push them down. */
  private readonly ofMap: PreviewDiagnostics = $derived.by(() => {
    const { shown } = this.session.preview;
    const { isCurrent, diagnostics } = this.tilesetCheck;
    if (shown && isCurrent) this.lastOfMap = diagnosePreview(shown, MOST_PROBLEMS, diagnostics);
    return this.lastOfMap;
  });

  /** The faults of a kept map that is on screen are listed one by one instead. */
  private readonly ofTileset: readonly Diagnostic[] = $derived.by(() => {
    const { id, layerId } = this.session.selection.map;
    return this.tilesetCheck.triage.open.filter(
      ({ kind, places: [place] }) =>
        !(
          kind === 'kept-map' &&
          place.kind === 'map' &&
          place.id === id &&
          (place.layerId ?? layerId) === layerId
        ),
    );
  });

  /** The rows of the list. Within a severity the tileset's come first, since they cause the map's. */
  readonly listed: readonly Diagnostic[] = $derived.by(() =>
    worstFirst(
      this.showsDismissed ? this.dismissed : [...this.ofTileset, ...this.ofMap.first],
    ).slice(0, MOST_PROBLEMS),
  );

  readonly counts: Readonly<Record<Severity, number>> = $derived.by(() => {
    const { error, warning, note } = countBySeverity(this.ofTileset);
    return { error: error + this.ofMap.errors, warning: warning + this.ofMap.warnings, note };
  });

  /** By tile: its worst diagnostic, unless that is only a note. */
  private readonly byTile = $derived.by(() => {
    const serious = this.tilesetCheck.triage.open.filter(({ severity }) => severity !== 'note');
    return new Map(
      serious
        .toReversed()
        .flatMap((it) =>
          it.places.flatMap((place) => (place.kind === 'tile' ? [[place.id, it]] : [])),
        ),
    );
  });

  private readonly byRule = $derived.by(() => {
    const { triage, tileset } = this.tilesetCheck;
    return new Map(
      triage.open.flatMap((it) =>
        it.places.flatMap((place) =>
          place.kind === 'rule' ? [[tileset.rules[place.index], it]] : [],
        ),
      ),
    );
  });

  constructor(
    readonly session: Session,
    private readonly marking: Marking,
    private readonly pairEditor: PairEditor,
    private readonly mapEditor: MapEditor,
  ) {
    this.tilesetCheck = new TilesetCheck(session);
  }

  /** Notes do not count, since they should not alarm. */
  get total(): number {
    return this.counts.error + this.counts.warning;
  }

  get dismissed(): readonly Diagnostic[] {
    return this.tilesetCheck.triage.dismissed;
  }

  /** Whether the list has those in place of the open ones. */
  get showsDismissed(): boolean {
    return this.wantsDismissed && this.dismissed.length > 0;
  }

  set showsDismissed(value: boolean) {
    this.wantsDismissed = value;
  }

  /** The one that was last gone to, if it is still there. */
  get shown(): Diagnostic | undefined {
    return this.listed.find(({ message }) => message === this.shownMessage);
  }

  ofRule(rule: Rule): Diagnostic | undefined {
    return this.byRule.get(rule);
  }

  ofTile(tileId: string): Diagnostic | undefined {
    return this.byTile.get(tileId);
  }

  show(problem: Diagnostic): void {
    this.shownMessage = problem.message;
    this.pointedRule = undefined;
    const place = problem.places.at(0);
    if (place?.kind === 'rule') {
      this.pointedRule = this.tilesetCheck.tileset.rules[place.index];
      this.session.panes.dockTab = 'rules';
    } else if (place) this.showPlace(place, problem.severity);
  }

  showNext(): void {
    const { listed, shown } = this;
    // Two problems may read the same.
    const last = listed.findLastIndex(({ message }) => message === shown?.message);
    this.session.panes.showDock('problems');
    this.show(listed[(last + 1) % listed.length]);
  }

  offerFor(problem: Diagnostic): RowAction | undefined {
    const fix = problem.fixes.at(0);
    if (!fix) return undefined;
    const { label, undoLabel, hint } = describeFix(fix);
    const take = (): void => {
      const before = this.session.tileset.tiles.length;
      // Tiles that an edit adds join the current layer.
      if (fix.kind === 'add-empty-tile') this.showPlace({ kind: 'map', ...fix.layer }, 'note');
      this.session.edit(undoLabel, (set) => applyFix(set, fix));
      const { tiles } = this.session.tileset;
      if (tiles.length > before) this.session.selection.selectTile(tiles[before].id);
      else if (fix.kind === 'merge') this.session.selection.selectTile(fix.merger.id);
    };
    const isMapStale = problem.places.at(0)?.kind === 'cells' && this.session.preview.isWorking;
    return { label, hint, isReady: this.tilesetCheck.isCurrent && !isMapStale, take };
  }

  /** Dismisses a row, or restores a dismissed one. What one seed made is no finding of the file's. */
  dismissalFor(problem: Diagnostic): RowAction | undefined {
    const { session, showsDismissed, tilesetCheck } = this;
    const dismissal = tilesetCheck.diagnostics.includes(problem) && dismissalOf(problem);
    if (!dismissal) return undefined;
    const take = (): void => {
      this.wantsDismissed = showsDismissed;
      if (showsDismissed) session.edit('Restore finding', (set) => undismiss(set, [dismissal]));
      else session.edit('Dismiss finding', (set) => dismiss(set, dismissal));
    };
    const [label, hint] = showsDismissed
      ? ['Restore', 'Lists and counts it again.']
      : [
          'Dismiss',
          'Saved in the file, so check counts it apart too. It comes back if it changes.',
        ];
    return { label, hint, isReady: tilesetCheck.isCurrent, take };
  }

  restoreAll(): void {
    this.wantsDismissed = false;
    this.session.edit('Restore findings', (set) => undismiss(set, set.dismissed ?? []));
  }

  /** What it names may have gone since it was found. */
  private showPlace(place: Place, severity: Severity): void {
    const { selection, tileset } = this.session;
    if (place.kind === 'tile' && tileset.tiles.some(({ id }) => id === place.id)) {
      selection.selectTile(place.id, place.orientation);
      this.session.panes.showTile(MODES[place.part]);
      if (place.part === 'rules') this.pairEditor.view = 'neighbours';
    } else if (place.kind === 'socket' && tileset.sockets.some(({ id }) => id === place.id)) {
      selection.sockets.select(place.id);
      this.session.panes.showTile();
      this.session.panes.collapsed.lists = false;
      this.marking.takeSocketBrush();
    } else if (place.kind === 'map' && tileset.maps.some(({ id }) => id === place.id)) {
      selection.maps.select(place.id);
      if (place.layerId) selection.layers.select(place.layerId);
      if (place.cell) this.pointTo(gridOf(selection.map).indexOf(place.cell));
    } else if (place.kind === 'cells') {
      const { cells } = place;
      const { mapEditor } = this;
      mapEditor[severity === 'error' ? 'showsViolations' : 'showsReach'] = true;
      // Each call goes on to the next of the cells.
      this.pointTo(cells[(cells.indexOf(mapEditor.pointedCell ?? -1) + 1) % cells.length]);
    }
  }

  private pointTo(cell: number): void {
    const { mapEditor, session } = this;
    mapEditor.isWatching = false;
    mapEditor.pointedCell = cell;
    mapEditor.camera.reveal(pointAt(session.selection.map, cell));
  }
}

/** The items of `now`: first those that were there before, in their old order, and then the new. */
export function keepPlaces<Item extends { message: string }>(
  before: readonly Item[],
  now: readonly Item[],
): Item[] {
  const places = new Map(before.map(({ message }, place) => [message, place]));
  const placeOf = ({ message }: Item): number => places.get(message) ?? before.length;
  return now.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export const [useProblems, provideProblems] = createContext<PerDocument<Problems>>();
