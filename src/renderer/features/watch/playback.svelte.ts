import { afresh } from '../../../core/document/choose-map';
import type { MapLayer } from '../../../core/document/model';
import { Variants } from '../../../core/document/variants';
import { pointAt, sameSize } from '../../../core/points';
import { Replay } from '../../../core/watch/replay';
import type { Frame } from '../../../core/watch/replay';
import { CellBitmap } from '../../canvas/cell-bitmap';
import type { Painter } from '../../canvas/painter';
import { JobClient } from '../../host/job-client.svelte';
import type { PreviewResult } from '../../session/live-preview.svelte';
import type { Editor } from '../../session/session.svelte';
import { heatPainter } from './heat';

/** The seed's search from nothing, the way from a map's stored cells to the map on screen, or tiles at random. */
export type WatchMode = 'search' | 'mend' | 'scatter';

/** In steps a second. */
export const SPEEDS = [1, 4, 15, 60, 250, 1000, 4000] as const;

/** A recording with what it was made from, which may since have changed. */
export interface RecordedRun {
  readonly replay: Replay;
  readonly result: PreviewResult;
}

/** Watching a search, and the entropy overlay. */
export class Playback {
  isOpen: boolean = $state(false);
  isPlaying: boolean = $state(false);
  showsEntropy: boolean = $state(false);
  speed: number = $state(60);
  readonly recording: JobClient<'recording'>;
  readonly freedom: JobClient<'freedom'>;
  /** A mend, whenever there is one, unless the author has chosen otherwise. */
  private chosenSubject: WatchMode = $state('mend');
  /** Infinity stays at the end, however long the next recording is. */
  private wantedStep: number = $state(0);
  private readonly heatBitmap = new CellBitmap();

  readonly subject: WatchMode = $derived.by(() =>
    this.chosenSubject === 'mend' && !this.canWatchMend ? 'search' : this.chosenSubject,
  );

  /** The map to record. */
  readonly map: MapLayer = $derived.by(() => {
    const { map } = this.editor.selection;
    if (this.subject !== 'mend') return afresh(map);
    return map.kept ? { ...map, base: map.kept } : map;
  });

  private readonly recorded?: RecordedRun = $derived.by(() => {
    if (!this.recording.latest) return undefined;
    const { question, answer, milliseconds } = this.recording.latest;
    const variants = new Variants(question.source).list;
    const result = { ...answer.result, ...question, variants, milliseconds };
    return { replay: new Replay(answer), result };
  });

  /** The last recording stays until the next comes, unless it no longer fits the grid. */
  readonly watched?: RecordedRun = $derived.by(() => {
    const { recorded } = this;
    return recorded && sameSize(recorded.result.map, this.map) ? recorded : undefined;
  });

  readonly last: number = $derived(this.watched?.replay.last ?? 0);
  readonly step: number = $derived(Math.min(this.wantedStep, this.last));
  readonly frame?: Frame = $derived(this.watched?.replay.frameAt(this.step));

  /** The top of the heat map's scale, in bits. */
  readonly highestEntropy: number = $derived.by(() => {
    if (this.isOpen) return this.watched?.replay.sets.highestEntropy ?? 0;
    return this.freedom.latest?.answer.reduce((most, bits) => (bits > most ? bits : most), 0) ?? 0;
  });

  /** The heat map of the finished map. */
  readonly painter?: Painter = $derived.by(() => {
    const { latest } = this.freedom;
    if (!this.showsEntropy || !latest || !sameSize(latest.question.map, this.map)) return undefined;
    return heatPainter(this.heatBitmap, this.highestEntropy, (cell) => latest.answer[cell]);
  });

  constructor(private readonly editor: Editor) {
    this.recording = new JobClient(editor.host, 'recording');
    this.freedom = new JobClient(editor.host, 'freedom');
  }

  get canWatchMend(): boolean {
    const { base, kept } = this.editor.selection.map;
    return base !== undefined || kept !== undefined;
  }

  /** A search plays from its start. Tiles at random are shown all placed, with their faults. */
  watch(subject: WatchMode = 'mend'): void {
    const isScatter = subject === 'scatter';
    const before = this.subject;
    // With no mend on offer, to choose the search is to choose the map on screen.
    this.chosenSubject = subject === 'search' && !this.canWatchMend ? 'mend' : subject;
    if (this.subject !== before) this.recording.forget();
    this.isOpen = true;
    this.isPlaying = !isScatter;
    this.wantedStep = isScatter ? Infinity : 0;
    const { workspace } = this.editor;
    if (isScatter) workspace.showsViolations = true;
    // The report's charts and the transport together would leave the map no room.
    if (workspace.dockTab === 'report') workspace.dockTab = 'problems';
  }

  togglePlaying(): void {
    if (!this.isOpen) return this.watch();
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.step === this.last) this.wantedStep = 0;
  }

  /** Pauses there. */
  goTo(step: number): void {
    this.isPlaying = false;
    this.moveTo(step);
  }

  /** Plays on. A search that fails pauses where it stopped, before the step to its sketch. */
  advance(steps: number): void {
    const { step, last } = this;
    const outcome = this.watched?.result.outcome;
    const hasFailed = outcome === 'impossible' || outcome === 'budget';
    const stop = hasFailed && step < last - 1 ? last - 1 : last;
    if (step + steps < stop) this.moveTo(step + steps);
    else this.goTo(stop);
  }

  get nextContradiction(): number | undefined {
    return this.watched?.replay.contradictions.find((step) => step > this.step);
  }

  get previousContradiction(): number | undefined {
    return this.watched?.replay.contradictions.findLast((step) => step < this.step);
  }

  /** Also brings the contradiction's cell into sight. */
  showContradiction(step: number): void {
    this.goTo(step);
    this.editor.workspace.mapView.reveal(pointAt(this.map, this.frame!.fault));
  }

  private moveTo(step: number): void {
    this.wantedStep = step >= this.last ? Infinity : Math.max(0, step);
  }
}
