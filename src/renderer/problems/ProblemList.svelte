<script lang="ts">
  import { pointAt } from '../../core/geometry';
  import { addRule } from '../../core/tileset/edits/rules';
  import { counted } from '../../core/words';
  import Empty from '../controls/Empty.svelte';
  import StatusIcon from '../controls/StatusIcon.svelte';
  import { useEditor } from '../state/context';
  import type { Problem } from './map-problems';

  const editor = useEditor();
  const { first: problems, total } = $derived(editor.problems);

  function show({ cells, kind }: Problem): void {
    if (cells.length === 0) return;
    const { workspace, selection } = editor;
    const cell = cells[(cells.indexOf(workspace.pointedCell ?? -1) + 1) % cells.length];
    workspace[kind === 'error' ? 'showsViolations' : 'showsReach'] = true;
    workspace.pointedCell = cell;
    workspace.mapView.reveal(pointAt(selection.map, cell));
  }
</script>

{#if total === 0}
  <Empty>Illegal seams, empty cells and cut-off regions are listed here.</Empty>
{:else}
  <ul>
    {#each problems as problem, index (index)}
      {const { exception } = $derived(problem)}
      <li class="row">
        <button class="text grow problem" title={problem.text} onclick={() => show(problem)}>
          <StatusIcon kind={problem.kind} />
          <span class="clip">{problem.text}</span>
        </button>
        {#if exception}
          <button
            class="text fix"
            title="Add a rule that allows these two side by side"
            disabled={editor.preview.isWorking}
            onclick={() => editor.edit('Allow pair', (set) => addRule(set, exception))}
          >
            Allow
          </button>
        {/if}
      </li>
    {/each}
    {#if total > problems.length}
      <li class="hint more">and {counted(total - problems.length, 'more', 'more')}</li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    font-size: 12px;
    --control: 24px;
  }

  .problem {
    justify-content: start;
    gap: 8px;
  }

  .fix {
    color: var(--accent);
  }

  .more {
    padding: 4px 9px;
  }
</style>
