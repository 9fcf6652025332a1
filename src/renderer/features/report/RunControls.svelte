<script lang="ts">
  import { REPORT_LIMITS } from '../../../core/stats/limits';
  import { useEditor } from '../../session/context';
  import CommandButton from '../../ui/CommandButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import JobProgress from './JobProgress.svelte';

  const editor = useEditor();
  const { reporting } = $derived(editor);
</script>

{#if reporting.report.isWorking}
  <JobProgress label="Running" work={reporting.report} />
{:else}
  <NumberField
    label="Seeds to run"
    value={reporting.runs}
    min={1}
    max={REPORT_LIMITS.runs}
    digits={5}
    oncommit={(runs) => (reporting.runs = runs)}
  />
  <span class="muted">seeds</span>
  <CommandButton id="report.run" text="Run" />
{/if}
