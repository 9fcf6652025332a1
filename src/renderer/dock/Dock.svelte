<script lang="ts">
  import { Tabs } from 'bits-ui';
  import ProblemList from '../problems/ProblemList.svelte';
  import ReportPanel from '../report/ReportPanel.svelte';
  import { useEditor } from '../state/context';
  import RuleList from './RuleList.svelte';

  const editor = useEditor();
  const { workspace } = editor;
</script>

<Tabs.Root class="pane dock" bind:value={workspace.dockTab}>
  <Tabs.List class="bar">
    <Tabs.Trigger class="text" value="problems">
      Problems <span>{editor.problems.total}</span>
    </Tabs.Trigger>
    <Tabs.Trigger class="text" value="rules">
      Rules <span>{editor.tileset.rules.length}</span>
    </Tabs.Trigger>
    <Tabs.Trigger class="text" value="report">Report</Tabs.Trigger>
  </Tabs.List>
  <Tabs.Content value="problems"><ProblemList /></Tabs.Content>
  <Tabs.Content value="rules">
    {#if workspace.dockTab === 'rules'}<RuleList />{/if}
  </Tabs.Content>
  <Tabs.Content value="report">
    {#if workspace.dockTab === 'report'}<ReportPanel />{/if}
  </Tabs.Content>
</Tabs.Root>

<style>
  :global(.dock > .bar) {
    gap: 2px;
    min-height: 0;
    padding: 5px 10px 3px;
    --control: 24px;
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
