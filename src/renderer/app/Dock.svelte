<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { untrack } from 'svelte';
  import ProblemList from '../features/diagnostics/problems/ProblemList.svelte';
  import ReportPanel from '../features/report/ReportPanel.svelte';
  import RunControls from '../features/report/RunControls.svelte';
  import RuleList from '../features/rules/RuleList.svelte';
  import { useEditor } from '../session/context';

  const editor = useEditor();
  const { workspace } = editor;

  // A report goes on behind other tabs, but not once its document is closed.
  $effect(() => {
    const { reporting } = editor;
    return () => untrack(() => reporting.stop());
  });

  // So that a report follows its map through edits that are made behind other tabs.
  $effect(() => void editor.reporting.mapKey);
</script>

<Tabs.Root class="pane dock" bind:value={workspace.dockTab}>
  <div class="bar">
    <Tabs.List class="row grow">
      <Tabs.Trigger class="text" value="problems">
        Problems <span>{editor.problems.total}</span>
      </Tabs.Trigger>
      <Tabs.Trigger class="text" value="rules">
        Rules <span>{editor.tileset.rules.length}</span>
      </Tabs.Trigger>
      <Tabs.Trigger class="text" value="report">Report</Tabs.Trigger>
    </Tabs.List>
    {#if workspace.dockTab === 'report'}<RunControls />{/if}
  </div>
  <Tabs.Content value="problems"><ProblemList /></Tabs.Content>
  <Tabs.Content value="rules">
    {#if workspace.dockTab === 'rules'}<RuleList />{/if}
  </Tabs.Content>
  <Tabs.Content value="report">
    {#if workspace.dockTab === 'report'}<ReportPanel />{/if}
  </Tabs.Content>
</Tabs.Root>

<style>
  .bar {
    min-height: 0;
    padding: 5px 10px 3px;
    --control: 24px;
  }

  .bar :global([role='tablist']) {
    gap: 2px;
    min-width: fit-content;
  }

  :global(.dock > [role='tabpanel']) {
    flex: 1;
    padding: 0 8px 4px 10px;
    overflow: auto;
  }

  span {
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
  }
</style>
