<!-- What a learned set has in place of tuning: whether to keep the proportions, and what that gives. -->
<script lang="ts">
  import { changePatterns } from '../../../../core/edits/patterns';
  import type { Guidance } from '../../../../core/stats/guidance';
  import { percent } from '../../../../core/stats/stats';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import JobProgress from '../JobProgress.svelte';
  import { useReports } from '../reports.svelte';

  const session = useSession();
  const reports = $derived.by(useReports());
  const { guidanceJob, guidance } = $derived(reports);

  function describe({ runs, ...distances }: Guidance): string {
    const [plain, guided] = [distances.without, distances.with].map((it) =>
      it === null ? 'unknown' : percent(it),
    );
    return `Pattern distance is ${plain} without it and ${guided} with it, on ${counted(runs, 'seed')}.`;
  }

  function keep(keepProportions: boolean): void {
    const isDone = session.edit('Keep proportions', (set) =>
      changePatterns(set, { keepProportions }, session.selection.map),
    );
    if (isDone && reports.latest) reports.run();
  }
</script>

<div class="row guidance">
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => !!session.layerRules.source.patterns?.keepProportions, keep}
    />
    Keep proportions
  </label>
  <p class="grow row hint" role="status" aria-label="Proportions" aria-busy={guidanceJob.isWorking}>
    {#if guidance}
      <span class="gain">{describe(guidance)}</span>
    {:else if guidanceJob.error}
      <StatusIcon kind="error" />{guidanceJob.error}
    {:else if !guidanceJob.isWorking}
      Guides the solver towards the patterns’ own frequencies.
    {/if}
  </p>
  {#if guidanceJob.isWorking}
    <JobProgress label="Comparing" work={guidanceJob} />
  {:else}
    <CommandButton id="report.compare" text="Compare" />
  {/if}
</div>

<style>
  .guidance {
    flex: none;
    gap: 10px;
    min-height: 30px;
    padding: 4px 0 0 4px;
    border-top: 1px solid var(--line);
    line-height: 14px;
    --control: 24px;
  }

  label {
    flex: none;
    font-size: 12px;
  }

  .gain {
    color: var(--text);
  }
</style>
