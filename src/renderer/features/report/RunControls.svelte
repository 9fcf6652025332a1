<script lang="ts">
  import CommandButton from '../../ui/CommandButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import JobProgress from './JobProgress.svelte';
  import { useReports } from './reports.svelte';
  import { REPORT_LIMITS } from '../../../core/stats/stats';

  const reports = $derived.by(useReports());
</script>

{#if reports.report.isWorking}
  <JobProgress label="Running" work={reports.report} />
{:else}
  <NumberField
    label="Seeds to run"
    value={reports.runs}
    min={1}
    max={REPORT_LIMITS.runs}
    digits={5}
    oncommit={(runs) => (reports.runs = runs)}
  />
  <span class="muted">seeds</span>
  <CommandButton id="report.run" text="Run" />
{/if}
