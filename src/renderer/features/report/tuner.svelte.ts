import { reweighed, untuned } from '../../../core/stats/reweigh';
import { TargetShares } from '../../../core/stats/target-shares';
import type { Tuning } from '../../../core/stats/tune';
import { JobClient } from '../../host/job-client.svelte';
import type { Edit } from '../../session/document.svelte';
import type { Session } from '../../session/session.svelte';
import { sameSetup } from './map-identity';
import type { Reports } from './reports.svelte';

/** The shares that the weights ask for, and the search for weights that give them. */
export class Tuner {
  readonly tuning: JobClient<'tune'>;

  readonly asks: TargetShares = $derived.by(() => {
    const { rulesTileset, rules, selection } = this.session;
    return new TargetShares(rulesTileset.tiles, rules, selection.map);
  });

  /** The last result, for as long as it fits the document. */
  readonly proposal?: Tuning = $derived.by(() => {
    const { latest, isWorking } = this.tuning;
    if (!latest || isWorking) return undefined;
    return sameSetup(latest.input, this.reports.subject) ? latest.output : undefined;
  });

  constructor(
    private readonly session: Session,
    private readonly reports: Reports,
  ) {
    this.tuning = new JobClient(session.host, 'tune');
  }

  start(): void {
    this.tuning.forget();
    this.tuning.start({ ...this.reports.subject });
  }

  apply(): void {
    const { changes } = this.proposal!;
    this.reweigh('Tune weights', (set) => reweighed(set, changes));
  }

  reset(): void {
    this.reweigh('Reset tuned weights', untuned);
  }

  private reweigh(label: string, edit: Edit): void {
    this.tuning.forget();
    if (this.session.edit(label, edit)) this.reports.run();
  }
}
