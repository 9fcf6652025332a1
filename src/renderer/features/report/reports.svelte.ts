import { createContext } from 'svelte';
import { sourceOfLayer } from '../../../core/document/layer-patterns';
import { withoutStoredCells } from '../../../core/document/maps/choose-map';
import { extentOf } from '../../../core/document/maps/pieces';
import type { MapSpec } from '../../../core/document/model';
import { reseededAroundKept } from '../../../core/edits/maps/maps';
import { updateMap } from '../../../core/edits/update';
import { sameSize } from '../../../core/points';
import type { Guidance } from '../../../core/stats/guidance';
import type { Painter } from '../../canvas/painter';
import { JobClient } from '../../host/job-client.svelte';
import type { JobResult } from '../../host/job-client.svelte';
import type { PerDocument, Session } from '../../session/session.svelte';
import type { Highlight } from '../map/scene/highlights';
import { heatHighlights, heatPainter } from './heat-painter';
import { MapKeys, sameSetup } from './map-identity';
import type { MapSetup } from './map-identity';
import type { MeasureName } from './measures';
import { SeedThumbnails } from './seed-thumbnails.svelte';
import { Tuner } from './tuner.svelte';

export type ReportView = 'seeds' | 'tiles' | 'contradictions' | 'figures';

/** Statistics over many seeds: the report, weight tuning and thumbnails. */
export class Reports {
  runs: number = $state(100);
  view: ReportView = $state('seeds');
  measure: MeasureName = $state('diversity');
  showsHeat: boolean = $state(false);
  showsStrip: boolean = $state(false);
  readonly report: JobClient<'report'>;
  readonly guidanceJob: JobClient<'guidance'>;
  readonly tuner: Tuner;
  readonly thumbnails: SeedThumbnails;

  /** For what is asked of the current layer alone. */
  readonly subject: MapSetup = $derived.by(() => {
    const { source, map } = this.session.preview.subject;
    return { source, map: withoutStoredCells(map) };
  });

  /** For the report and the thumbnails, which make every layer. */
  readonly wholeSubject: MapSetup<MapSpec> = $derived.by(() => {
    const { savedMap } = this.session.selection;
    return {
      source: this.session.source,
      map: extentOf(reseededAroundKept(savedMap, savedMap.seed)),
    };
  });

  private readonly mapKeys = new MapKeys();
  private reportedKey?: symbol = $state();

  /** Of the map on screen. It must be read after each edit, so that it can follow them. */
  readonly mapKey: symbol = $derived.by(() => {
    const { tileset, selection } = this.session;
    return this.mapKeys.follow(tileset.maps)[tileset.maps.indexOf(selection.savedMap)];
  });

  /** A report shows only beside its own map. */
  readonly latest?: JobResult<'report'> = $derived.by(() =>
    this.mapKey === this.reportedKey ? this.report.latest : undefined,
  );

  readonly error?: string = $derived.by(() =>
    this.mapKey === this.reportedKey ? this.report.error : undefined,
  );

  readonly isStale: boolean = $derived.by(
    () => !!this.latest && !sameSetup(this.latest.input, this.wholeSubject),
  );

  /** The subject without `keepProportions`, so that a comparison outlasts the switch. */
  private readonly unguided: MapSetup = $derived.by(() => {
    const { source, map } = this.subject;
    const own = sourceOfLayer(source, map);
    const patterns = own.patterns && { ...own.patterns, keepProportions: false };
    return { source: { ...own, patterns }, map: { ...map, patterns: true } };
  });

  readonly guidance?: Guidance = $derived.by(() => {
    const { latest, isWorking } = this.guidanceJob;
    return latest && !isWorking && sameSetup(latest.input, this.unguided)
      ? latest.output
      : undefined;
  });

  /** Whether the report's heat map can be laid over the map on screen. */
  readonly hasHeat: boolean = $derived.by(() => {
    const { latest } = this;
    if (!latest || latest.output.stats.meanContradictions === 0) return false;
    return sameSize(latest.input.map, this.session.selection.map);
  });

  readonly painter?: Painter = $derived.by(() =>
    this.showsHeat && this.hasHeat ? heatPainter(this.latest!.output.stats.heat) : undefined,
  );

  /** The same in 3D. */
  readonly highlights: readonly Highlight[] = $derived.by(() =>
    this.showsHeat && this.hasHeat ? heatHighlights(this.latest!.output.stats.heat) : [],
  );

  constructor(readonly session: Session) {
    this.report = new JobClient(session.host, 'report');
    this.guidanceJob = new JobClient(session.host, 'guidance');
    this.tuner = new Tuner(session, this);
    this.thumbnails = new SeedThumbnails(session, this);
  }

  /** The seed whose map is on screen, unless that has been edited or kept. */
  get shownSeed(): number | undefined {
    const { seed, layers } = this.session.selection.wholeMap;
    return this.isKept || layers.some(({ base, kept }) => base && !kept) ? undefined : seed;
  }

  /** Whether no layer is left that another seed could change. */
  get isKept(): boolean {
    return this.session.selection.wholeMap.layers.every(({ kept }) => kept);
  }

  reveal(view: ReportView = this.view): void {
    this.session.panes.showDock('report');
    this.view = view;
  }

  run(): void {
    if (this.reportedKey !== this.mapKey) this.report.forget();
    this.reportedKey = this.mapKey;
    this.report.start({ ...this.wholeSubject, runs: this.runs });
  }

  /** So that opening the report shows something. A map too large for thumbnails would take too long. */
  runIfUnasked(): void {
    const isAsked = this.reportedKey === this.mapKey || this.isWorking;
    if (!isAsked && !this.thumbnails.refusal) this.run();
  }

  compare(): void {
    this.guidanceJob.start(this.unguided);
  }

  get isWorking(): boolean {
    return this.guidanceJob.isWorking || this.report.isWorking || this.tuner.tuning.isWorking;
  }

  stop(): void {
    this.guidanceJob.cancel();
    this.report.cancel();
    this.tuner.tuning.cancel();
  }

  loadSeed(seed: number): void {
    if (this.isKept) {
      this.session.notices.show(
        'warning',
        'This map is kept. Release it to take another seed.',
        'edit',
      );
    } else {
      this.session.edit(`Take seed ${seed}`, (set) =>
        updateMap(set, this.session.selection.map.id, (map) => reseededAroundKept(map, seed)),
      );
    }
  }
}

export const [useReports, provideReports] = createContext<PerDocument<Reports>>();
