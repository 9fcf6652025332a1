<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { Tabs } from 'bits-ui';
  import { untrack } from 'svelte';
  import { useExplainer } from '../features/diagnostics/explain/explainer.svelte';
  import MissingTiles from '../features/diagnostics/explain/MissingTiles.svelte';
  import ProblemList from '../features/diagnostics/problems/ProblemList.svelte';
  import { useProblems } from '../features/diagnostics/problems/problems.svelte';
  import { CONSTRAINT_COMMANDS } from '../features/map/constraints/commands';
  import ConstraintList from '../features/map/constraints/ConstraintList.svelte';
  import ReportPanel from '../features/report/ReportPanel.svelte';
  import { useReports } from '../features/report/reports.svelte';
  import RunControls from '../features/report/RunControls.svelte';
  import RuleList from '../features/rules/RuleList.svelte';
  import { useSession } from '../session/session.svelte';
  import MenuButton from '../ui/MenuButton.svelte';

  const session = useSession();
  const reports = $derived.by(useReports());
  const problems = $derived.by(useProblems());
  const explainer = $derived.by(useExplainer());
  const { panes } = session;

  // A report goes on behind other tabs, but not once its document is closed.
  $effect(() => {
    const opened = reports;
    return () => untrack(() => opened.stop());
  });

  // So that a report follows its map through edits that are made behind other tabs.
  $effect(() => void reports.mapKey);
</script>

<Tabs.Root class="pane dock" bind:value={panes.dockTab}>
  <div class="bar">
    <Tabs.List class="row grow">
      <Tabs.Trigger class="text" value="problems">
        Problems <span>{problems.total}</span>
      </Tabs.Trigger>
      <Tabs.Trigger class="text" value="rules">
        Rules <span>{session.tileset.rules.length}</span>
      </Tabs.Trigger>
      <Tabs.Trigger class="text" value="constraints">Constraints</Tabs.Trigger>
      <Tabs.Trigger class="text" value="report">Report</Tabs.Trigger>
    </Tabs.List>
    {#if panes.dockTab === 'report'}<RunControls />{/if}
    {#if panes.dockTab === 'constraints'}<MenuButton
        label="Add a constraint"
        icon={Plus}
        ids={CONSTRAINT_COMMANDS}
      />{/if}
  </div>
  <Tabs.Content value="problems"><ProblemList /></Tabs.Content>
  <Tabs.Content value="rules">
    {#if panes.dockTab === 'rules'}<RuleList
        pointed={problems.pointedRule}
        diagnosticOf={(rule) => problems.ofRule(rule)}
      />{/if}
  </Tabs.Content>
  <Tabs.Content value="constraints">
    {#if panes.dockTab === 'constraints'}<ConstraintList
        blamed={explainer.explanation?.places}
      />{/if}
  </Tabs.Content>
  <Tabs.Content value="report">
    {#if panes.dockTab === 'report'}<ReportPanel>
        {#snippet missingTiles()}<MissingTiles />{/snippet}
      </ReportPanel>{/if}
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
