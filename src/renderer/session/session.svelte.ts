import { createContext, untrack } from 'svelte';
import { ruleSource, sameRuleSource } from '../../core/document/images';
import type { MapLayer, RuleSource, Tileset } from '../../core/document/model';
import { withNewTilesOn } from '../../core/edits/subsets';
import { updateLayer } from '../../core/edits/update';
import type { CellType } from '../../core/grid/cell-type';
import { cellTypeOf } from '../../core/grid/grids';
import { Rules } from '../../core/rules/rules';
import type { Startup } from '../../protocol/calls';
import type { Host } from '../host/connect';
import { Dialogs } from './dialogs.svelte';
import type { Edit, OpenDocument } from './document.svelte';
import { LivePreview } from './live-preview.svelte';
import type { PreviewResult } from './live-preview.svelte';
import { LocalEdits } from './local-edits';
import { Notices } from './notices.svelte';
import { PaneState } from './panes.svelte';
import { Selection } from './selection.svelte';
import { SocketGlyphs } from './socket-glyphs';
import type { SocketLooks } from './socket-glyphs';

interface Current {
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
  private current: Current;
  private lastRuled?: Tileset;
  /** The same object for as long as only art changes, which it does at every move of a stroke. */
  readonly ruled: Tileset = $derived.by(() => {
    const { lastRuled, tileset } = this;
    return lastRuled && sameRuleSource(lastRuled, tileset) ? lastRuled : (this.lastRuled = tileset);
  });
  /** What the host's jobs take in place of the tileset. */
  readonly source: RuleSource = $derived(ruleSource(this.ruled));
  readonly rules: Rules = $derived(new Rules(this.ruled));
  readonly cellType: CellType = $derived(cellTypeOf(this.tileset));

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

  /** A dialog's answer, or a cancelled gesture, would undo a reload that came in the meantime. */
  get isQuiet(): boolean {
    return !this.document.isBusy && this.dialogs.stack.length === 0;
  }

  open(document: OpenDocument): void {
    this.current = this.stateFor(document);
    for (const listener of this.openListeners) listener();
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

  /** The rules that a map was made from, which the document may have left behind. */
  rulesOf({ source }: PreviewResult): Rules {
    const { earlierRules } = this;
    if (source === this.source) earlierRules.set(source, this.rules);
    else if (!earlierRules.has(source)) earlierRules.set(source, new Rules(source));
    return earlierRules.get(source)!;
  }

  /** Asks for a new map whenever the rules or the map's settings change. Call it from a component. */
  followEdits(): void {
    const map = $derived(this.selection.map);
    $effect(() => {
      const { preview, source } = this;
      const input = { source, map };
      untrack(() => preview.start(input));
    });
    $effect(() => {
      if (this.preview.shown) this.localEdits.note(this.preview.shown);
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

  editMap(label: string, change: (map: MapLayer) => MapLayer): void {
    this.edit(label, (tileset) => updateLayer(tileset, this.selection.map, change));
  }

  private stateFor(document: OpenDocument): Current {
    const selection = new Selection(document);
    const localEdits = new LocalEdits(this);
    document.afterEditHook = () => {
      const [before, layer, keepCells] = [document.tileset, selection.map, localEdits.sequel()];
      return (after) => keepCells(withNewTilesOn(before, after, layer));
    };
    return {
      document,
      selection,
      localEdits,
      glyphs: new SocketGlyphs(),
      preview: new LivePreview(this.host),
    };
  }
}

export const [useSession, provideSession] = createContext<Session>();
