import { TargetShares, checkTargets } from '../../../core/stats/target-shares';
import type { ShareTarget } from '../../../core/stats/target-shares';
import { reweighed, untuned } from '../../../core/stats/reweigh';
import type { Tuning } from '../../../core/stats/tune';
import { JobClient } from '../../host/job-client.svelte';
import type { Edit } from '../../session/document.svelte';
import type { Session } from '../../session/session.svelte';
import type { Reports } from './reports.svelte';
import { sameSetup } from './map-identity';

/** The shares that the author asks for, and the search for weights that give them. */
export class Tuner {
  readonly tuning: JobClient<'tune'>;
  /** They become part of the document with the weights that are tuned for them. */
  targets: readonly ShareTarget[] = $state.raw([]);

  readonly asks: TargetShares = $derived.by(() => {
    const { rulesTileset, rules, selection } = this.session;
    return new TargetShares(rulesTileset.tiles, rules, selection.map);
  });

  /** The last result, for as long as it fits the document and the targets. */
  readonly proposal?: Tuning = $derived.by(() => {
    const { latest, isWorking } = this.tuning;
    if (!latest || isWorking || latest.input.targets !== this.targets) return undefined;
    return sameSetup(latest.input, this.reports.subject) ? latest.output : undefined;
  });

  constructor(
    private readonly session: Session,
    private readonly reports: Reports,
  ) {
    this.tuning = new JobClient(session.host, 'tune');
  }

  /** Without a share, the tile goes back to asking for what its weight does. */
  setTarget(tile: string, share?: number): void {
    const { notices, tileset } = this.session;
    // Those of tiles that have no row now could not be cleared, and would still count to the sum.
    const weighed = tileset.tiles.filter((_, at) => this.asks.isWeighed[at]).map(({ id }) => id);
    const others = this.targets.filter((it) => it.tile !== tile && weighed.includes(it.tile));
    const targets = share === undefined ? others : [...others, { tile, share }];
    notices.attempt(() => {
      if (share !== undefined) checkTargets(targets);
      this.targets = targets;
      notices.clear('edit');
    }, 'edit');
  }

  start(): void {
    this.tuning.forget();
    this.tuning.start({ ...this.reports.subject, targets: this.targets });
  }

  apply(): void {
    const { changes } = this.proposal!;
    this.reweigh('Tune weights', (set) => reweighed(set, changes));
    this.targets = [];
  }

  reset(): void {
    this.reweigh('Reset tuned weights', untuned);
  }

  private reweigh(label: string, edit: Edit): void {
    this.tuning.forget();
    if (this.session.edit(label, edit)) this.reports.run();
  }
}
