import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { MapSpec, Tileset } from '../../../core/document/model';
import { reseededAroundKept } from '../../../core/edits/maps/maps';
import { miniatureShape } from '../../../core/formats/png/miniature';
import type { Size } from '../../../core/points';
import { REPORT_LIMITS } from '../../../core/stats/stats';
import type { Thumbnail } from '../../../core/stats/thumbnail';
import { JobClient } from '../../host/job-client.svelte';
import type { Session } from '../../session/session.svelte';
import { sameSetup } from './map-identity';
import type { MapSetup } from './map-identity';
import type { Reports } from './reports.svelte';

const DEBOUNCE_MILLISECONDS = 250;

/** The thumbnails of the seeds that are in sight, in the strip or in the report. */
export class SeedThumbnails {
  /** To draw them with. It lags behind a stroke, which must not wait for them all to be drawn. */
  tileset: Tileset;
  readonly job: JobClient<'thumbnail'>;
  /** By seed. One that is out of date stays until its successor comes, so that nothing flickers. */
  readonly made = new SvelteMap<number, { subject: MapSetup<MapSpec>; thumbnail: Thumbnail }>();
  private readonly wanted: (readonly number[])[] = [];
  private mapKey?: symbol;
  private fills = 0;

  /** Why there are no thumbnails. */
  readonly refusal?: string = $derived.by(() => {
    const { width, height } = this.session.selection.savedMap;
    if (this.reports.isKept) return 'This map is kept. Release it to pick another seed.';
    if (width * height <= REPORT_LIMITS.thumbnailCells) return undefined;
    return `Other seeds are shown for maps of up to ${REPORT_LIMITS.thumbnailCells.toLocaleString('en')} cells.`;
  });

  constructor(
    private readonly session: Session,
    private readonly reports: Reports,
  ) {
    this.job = new JobClient(session.host, 'thumbnail');
    this.tileset = $state.raw(session.tileset);
  }

  /** As large as a picture can be in that room. */
  sizeWithin(room: Size): Size {
    const whole = miniatureShape(this.tileset, this.session.selection.savedMap);
    const scale = Math.min(room.width / whole.width, room.height / whole.height);
    return { width: whole.width * scale, height: whole.height * scale };
  }

  /** Keeps the thumbnails of these seeds up with the document. Call it from a component. */
  follow(seedsOf: () => readonly number[]): void {
    $effect.pre(() => {
      const { mapKey } = this.reports;
      if (mapKey !== this.mapKey) untrack(() => this.made.clear());
      this.mapKey = mapKey;
    });
    $effect(() => {
      const [{ tileset, document }, seeds] = [this.session, seedsOf()];
      void this.reports.mapKey;
      if (document.isBusy || this.refusal) return;
      this.wanted.push(seeds);
      const timer = setTimeout(() => {
        this.tileset = tileset;
        void this.fill();
      }, DEBOUNCE_MILLISECONDS);
      return () => {
        clearTimeout(timer);
        this.wanted.splice(this.wanted.indexOf(seeds), 1);
        if (this.wanted.length === 0) this.stop();
      };
    });
  }

  isCurrent(seed: number): boolean {
    const made = this.made.get(seed);
    return !!made && sameSetup(made.subject, this.reports.wholeSubject);
  }

  /** Makes the thumbnails that are missing or out of date, and forgets those of other seeds. */
  private async fill(): Promise<void> {
    const fill = ++this.fills;
    const [{ wholeSubject: subject, mapKey }, seeds] = [this.reports, this.wanted.flat()];
    for (const seed of this.made.keys()) if (!seeds.includes(seed)) this.made.delete(seed);
    for (const seed of seeds) {
      if (this.isCurrent(seed)) continue;
      this.job.start({ ...subject, map: reseededAroundKept(subject.map, seed) });
      const result = await this.job.settled();
      if (fill !== this.fills || mapKey !== this.mapKey || !result) return;
      this.made.set(seed, { subject, thumbnail: result.output });
    }
  }

  private stop(): void {
    this.fills++;
    this.job.cancel();
  }
}
