import { SvelteMap } from 'svelte/reactivity';
import type { MapSpec } from '../../../core/document/model';
import { reseededAroundKept } from '../../../core/edits/maps/maps';
import { REPORT_LIMITS } from '../../../core/stats/stats';
import type { Thumbnail } from '../../../core/stats/thumbnail';
import { JobClient } from '../../host/job-client.svelte';
import type { Session } from '../../session/session.svelte';
import { sameSetup } from './map-identity';
import type { MapSetup } from './map-identity';
import type { Reports } from './reports.svelte';

/** Thumbnails of a range of seeds. Picking one does not move the range. */
export class SeedThumbnails {
  isOpen: boolean = $state(false);
  firstSeed: number = $state(0);
  readonly job: JobClient<'thumbnail'>;
  /** By seed. One that is out of date stays until its successor comes, so that nothing flickers. */
  readonly made = new SvelteMap<number, { subject: MapSetup<MapSpec>; thumbnail: Thumbnail }>();
  private fills = 0;

  /** Why there are no thumbnails. */
  readonly excuse?: string = $derived.by(() => {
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
  }

  /** Begins at the map's own seed, so that there is a way back from a pick. */
  rewind(): void {
    this.firstSeed = this.session.selection.map.seed;
    this.made.clear();
  }

  isCurrent(seed: number): boolean {
    const made = this.made.get(seed);
    return !!made && sameSetup(made.subject, this.reports.wholeSubject);
  }

  /** Makes the thumbnails that are missing or out of date, and forgets those of other seeds. */
  async fill(seeds: readonly number[]): Promise<void> {
    const fill = ++this.fills;
    const subject = this.reports.wholeSubject;
    for (const seed of this.made.keys()) if (!seeds.includes(seed)) this.made.delete(seed);
    for (const seed of seeds.filter((seed) => !this.isCurrent(seed))) {
      this.job.start({ ...subject, map: reseededAroundKept(subject.map, seed) });
      const result = await this.job.settled();
      if (fill !== this.fills || !result) return;
      this.made.set(seed, { subject, thumbnail: result.output });
    }
  }

  stop(): void {
    this.fills++;
    this.job.cancel();
  }
}
