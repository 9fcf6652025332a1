import { ruleSource, sameRuleSource } from '../../core/document/images';
import type { MapLayer, RuleSource, Tileset } from '../../core/document/model';
import { withNewTilesOn } from '../../core/edits/subsets';
import { updateLayer } from '../../core/edits/update';
import { Rules } from '../../core/rules/rules';
import type { Startup } from '../../protocol/calls';
import { Progress } from '../features/checklist/checklist.svelte';
import { Explainer } from '../features/diagnostics/explain/explainer.svelte';
import { Inspector } from '../features/diagnostics/inspect/inspector.svelte';
import { Problems } from '../features/diagnostics/problems/problems.svelte';
import { Drawing } from '../features/draw/drawing.svelte';
import { Marquee } from '../features/draw/marquee.svelte';
import { FileWatch } from '../features/files/file-watch.svelte';
import { JournalWriter } from '../features/files/journal-writer.svelte';
import { LinkedSheets } from '../features/import/linked-sheets.svelte';
import { ExampleEditor } from '../features/learn/examples/example-editor.svelte';
import { PatternSelection } from '../features/learn/patterns/pattern-selection.svelte';
import { MapBrush } from '../features/map/brush.svelte';
import { Reports } from '../features/report/reports.svelte';
import { Playback } from '../features/watch/playback.svelte';
import type { Host } from '../host/connect';
import { Dialogs } from './dialogs.svelte';
import type { Edit, OpenDocument } from './document.svelte';
import { LivePreview } from './live-preview.svelte';
import { LocalEdits } from './local-edits';
import { Notices } from './notices.svelte';
import { Workspace } from './panes.svelte';
import { Selection } from './selection.svelte';
import { SocketGlyphs } from './socket-glyphs';
import type { SocketLooks } from './socket-glyphs';

interface Current {
  readonly document: OpenDocument;
  readonly selection: Selection;
  readonly marquee: Marquee;
  readonly glyphs: SocketGlyphs;
  readonly preview: LivePreview;
  readonly localEdits: LocalEdits;
  readonly steering: MapBrush;
  readonly teaching: ExampleEditor;
  readonly explaining: Explainer;
  readonly inspector: Inspector;
  readonly patternChoice: PatternSelection;
  readonly problems: Problems;
  readonly playback: Playback;
  readonly reporting: Reports;
  readonly progress: Progress;
}

/** All of the window's state. Panes, tools and commands read and change it, and nothing else. */
export class Editor {
  readonly workspace = new Workspace();
  readonly drawing = new Drawing();
  readonly notices = new Notices();
  readonly dialogs = new Dialogs();
  readonly linkedSheets: LinkedSheets = new LinkedSheets(this);
  readonly journalling: JournalWriter = new JournalWriter(this);
  readonly fileWatch: FileWatch = new FileWatch(this);
  isConnected: boolean = $state(true);
  recentFiles: readonly string[] = $state.raw([]);
  /** The parts that begin afresh with each document. */
  private current: Current;
  private lastRuled?: Tileset;
  /** The same object for as long as only art changes, which it does at every move of a stroke. */
  readonly ruled: Tileset = $derived.by(() => {
    const { lastRuled, tileset } = this;
    return lastRuled && sameRuleSource(lastRuled, tileset) ? lastRuled : (this.lastRuled = tileset);
  });
  /** What the host's inquiries take in place of the tileset. */
  readonly source: RuleSource = $derived(ruleSource(this.ruled));
  readonly rules: Rules = $derived(new Rules(this.ruled));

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

  get marquee(): Marquee {
    return this.current.marquee;
  }

  get preview(): LivePreview {
    return this.current.preview;
  }

  get localEdits(): LocalEdits {
    return this.current.localEdits;
  }

  get steering(): MapBrush {
    return this.current.steering;
  }

  get teaching(): ExampleEditor {
    return this.current.teaching;
  }

  get explaining(): Explainer {
    return this.current.explaining;
  }

  get inspector(): Inspector {
    return this.current.inspector;
  }

  get patternChoice(): PatternSelection {
    return this.current.patternChoice;
  }

  get problems(): Problems {
    return this.current.problems;
  }

  get playback(): Playback {
    return this.current.playback;
  }

  get reporting(): Reports {
    return this.current.reporting;
  }

  get progress(): Progress {
    return this.current.progress;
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

  show(document: OpenDocument): void {
    this.current = this.stateFor(document);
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
      marquee: new Marquee(document, selection),
      glyphs: new SocketGlyphs(),
      preview: new LivePreview(this.host),
      steering: new MapBrush(this),
      teaching: new ExampleEditor(this),
      explaining: new Explainer(this),
      inspector: new Inspector(this),
      patternChoice: new PatternSelection(this),
      problems: new Problems(this),
      playback: new Playback(this),
      reporting: new Reports(this),
      progress: new Progress(document),
    };
  }
}
