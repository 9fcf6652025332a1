import { createContext, untrack } from 'svelte';
import { ruleSource, sameRuleSource } from '../../core/document/images';
import type { MapLayer, MapSpec, RuleSource, Tileset } from '../../core/document/model';
import { projectionOf } from '../../core/document/tiles/projection';
import type { Projection } from '../../core/document/tiles/projection';
import {
  newlyPainted,
  withNewTilesFitted,
  withSharedMask,
  withTilesJoined,
} from '../../core/edits/layers/layer-upkeep';
import { withNewTilesOn } from '../../core/edits/subsets';
import { updateLayer, updateMap } from '../../core/edits/update';
import type { NotedEdit } from '../../core/edits/update';
import type { CellType } from '../../core/grid/cell-type';
import type { Grid } from '../../core/grid/grid';
import { cellTypeOf, gridOf } from '../../core/grid/grids';
import { Rules } from '../../core/rules/rules';
import { listed } from '../../core/words';
import type { Startup } from '../../protocol/calls';
import type { Host } from '../host/connect';
import { Dialogs } from './dialogs.svelte';
import type { AfterEditHook, Edit, OpenDocument } from './document.svelte';
import { LivePreview } from './live-preview.svelte';
import type { PreviewResult } from './live-preview.svelte';
import { LocalEdits } from './local-edits';
import { Notices } from './notices.svelte';
import { PaneState } from './panes.svelte';
import { Selection } from './selection.svelte';
import { SocketGlyphs } from './socket-glyphs';
import type { SocketLooks } from './socket-glyphs';

/** Above either, learning at each move of the pointer would make a stroke stutter. */
const FAST_LEARNING_CELLS = 96 * 96;
const FAST_LEARNING_PATTERNS = 1000;

interface DocumentState {
  readonly document: OpenDocument;
  readonly selection: Selection;
  readonly glyphs: SocketGlyphs;
  readonly preview: LivePreview;
  readonly localEdits: LocalEdits;
}

/** Gives the one that belongs to the open document. */
export type PerDocument<State> = () => State;

/** What all features share: the open document, the selection, the live preview and the host. */
export class Session {
  readonly panes = new PaneState();
  readonly notices = new Notices();
  readonly dialogs = new Dialogs();
  isConnected: boolean = $state(true);
  /** Whether an edit keeps the cells that it need not change. */
  editsLocally: boolean = $state(true);
  private readonly openListeners: (() => void)[] = [];
  private readonly earlierRules = new WeakMap<RuleSource, Rules>();
  /** The parts that begin afresh with each document. */
  private current: DocumentState;
  private lastRulesTileset?: Tileset;
  /** The same object for as long as only art changes, which it does at every move of a stroke. */
  readonly rulesTileset: Tileset = $derived.by(() => {
    const { lastRulesTileset, tileset } = this;
    return lastRulesTileset && sameRuleSource(lastRulesTileset, tileset)
      ? lastRulesTileset
      : (this.lastRulesTileset = tileset);
  });
  /** The tileset without its art, which is what jobs are sent. */
  readonly source: RuleSource = $derived(ruleSource(this.rulesTileset));
  readonly rules: Rules = $derived(new Rules(this.rulesTileset));
  /** As they hold in the current layer, which may have other patterns than the tileset, or none. */
  readonly layerRules: Rules = $derived.by(() => this.rules.ofLayer(this.selection.map));
  readonly cellType: CellType = $derived(cellTypeOf(this.tileset));
  /** Of the current layer. */
  readonly grid: Grid = $derived.by(() => gridOf(this.selection.map));
  readonly projection: Projection = $derived(projectionOf(this.tileset));

  constructor(
    readonly host: Host,
    readonly shell: Startup['shell'],
    document: OpenDocument,
  ) {
    this.current = $state.raw(this.stateFor(document));
  }

  get document(): OpenDocument {
    return this.current.document;
  }

  get selection(): Selection {
    return this.current.selection;
  }

  get preview(): LivePreview {
    return this.current.preview;
  }

  get localEdits(): LocalEdits {
    return this.current.localEdits;
  }

  get tileset(): Tileset {
    return this.document.tileset;
  }

  get socketLooks(): SocketLooks {
    return this.current.glyphs.looksOf(this.tileset.sockets);
  }

  /** False on the start screen. */
  get hasDocument(): boolean {
    return this.document.origin !== 'none';
  }

  /** No dialog or gesture is under way. Finishing one would undo a reload made in the meantime. */
  get isIdle(): boolean {
    return !this.document.isBusy && this.dialogs.stack.length === 0;
  }

  /** If so, a drag on a sample or an example shows a draft, and is learned when it ends. */
  get isSlowToLearn(): boolean {
    const { patterns } = this.layerRules;
    if (!patterns) return false;
    const cells = patterns.examples.reduce((sum, { width, height }) => sum + width * height, 0);
    return (
      cells > FAST_LEARNING_CELLS ||
      patterns.areTooMany ||
      patterns.list.length > FAST_LEARNING_PATTERNS
    );
  }

  open(document: OpenDocument): void {
    this.current = this.stateFor(document);
    for (const listener of this.openListeners) listener();
  }

  /** Runs `work` whenever it is due and the session is idle. Call it from a component. */
  whenIdle(isDue: () => boolean, work: () => void): void {
    $effect(() => {
      if (!isDue() || !this.isIdle) return;
      // A dialog that has just closed must first have its answer carried out.
      const timer = setTimeout(() => isDue() && work());
      return () => clearTimeout(timer);
    });
  }

  onOpen(listener: () => void): void {
    this.openListeners.push(listener);
  }

  /** For state that begins afresh with each document. */
  perDocument<State>(create: () => State): PerDocument<State> {
    let state = $state.raw(create());
    this.onOpen(() => (state = create()));
    return () => state;
  }

  /** The rules that a preview was made from, which may be older than the document's. */
  rulesOf({ source }: Pick<PreviewResult, 'source'>): Rules {
    const { earlierRules } = this;
    if (source === this.source) earlierRules.set(source, this.rules);
    else if (!earlierRules.has(source)) earlierRules.set(source, new Rules(source));
    return earlierRules.get(source)!;
  }

  /** Asks for a new map whenever the rules or the map's settings change. Call it from a component. */
  followEdits(): void {
    const map = $derived(this.selection.wholeMap);
    // Before the window is updated, so that the solver works in the meantime.
    $effect.pre(() => {
      const { preview, source } = this;
      const input = { source, map };
      untrack(() => preview.start(input));
    });
    $effect(() => {
      if (this.preview.stack) this.localEdits.note(this.preview.stack);
    });
  }

  /** One undo step. An edit that is refused changes nothing, and its reason is shown. */
  edit(label: string, edit: Edit): boolean {
    let isDone = false;
    this.notices.attempt(() => {
      this.notices.clear('edit');
      this.document.edit(label, edit);
      isDone = true;
    }, 'edit');
    return isDone;
  }

  /** The same for an edit that may cost something, which is then shown. */
  editWithNotes(label: string, edit: (tileset: Tileset) => NotedEdit): boolean {
    let notes: readonly string[] = [];
    const isDone = this.edit(label, (before) => {
      const result = edit(before);
      ({ notes } = result);
      return result.tileset;
    });
    if (isDone && notes.length > 0) this.notices.show('warning', notes.join(' '), 'edit');
    return isDone;
  }

  editMap(label: string, change: (map: MapLayer) => MapLayer): void {
    this.edit(label, (tileset) => updateLayer(tileset, this.selection.map, change));
  }

  editWholeMap(label: string, change: (map: MapSpec) => MapSpec): boolean {
    return this.edit(label, (tileset) => updateMap(tileset, this.selection.wholeMap.id, change));
  }

  private afterEditHook(): AfterEditHook {
    const [before, layer, keepCells] = [this.tileset, this.selection.map, this.localEdits.keeper()];
    return (edited) => {
      const fitted = withNewTilesFitted(before, withSharedMask(before, edited, layer), layer);
      const painted = newlyPainted(before, fitted, layer);
      if (painted.length === 0) return keepCells(before, withNewTilesOn(before, fitted, layer));
      const names = listed(painted.map((id) => `“${id}”`));
      const text = `${names} joined the tiles of “${layer.layerId}”, and may turn up elsewhere when that is rerolled.`;
      this.notices.show('done', text);
      // As if they had always been on, so that a stroke changes only its own cells.
      const after = withTilesJoined(fitted, layer, painted);
      return keepCells({ ...before, subsets: after.subsets, rules: after.rules }, after);
    };
  }

  private stateFor(document: OpenDocument): DocumentState {
    const selection = new Selection(document);
    const localEdits = new LocalEdits(this);
    document.afterEditHook = () => this.afterEditHook();
    return {
      document,
      selection,
      localEdits,
      glyphs: new SocketGlyphs(),
      preview: new LivePreview(this.host, this),
    };
  }
}

export const [useSession, provideSession] = createContext<Session>();
