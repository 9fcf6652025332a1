<!-- Speaks for the dock while that is shut, so that it never has to open by itself and move the map. -->
<script lang="ts">
  import { describeCounts } from '../../core/diagnostics/diagnostic';
  import { counted } from '../../core/words';
  import { useProblems } from '../features/diagnostics/problems/problems.svelte';
  import { useSession } from '../session/session.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import StatusIcon from '../ui/StatusIcon.svelte';
  import TipButton from '../ui/TipButton.svelte';

  const { panes } = useSession();
  const { total, counts } = $derived.by(useProblems());
</script>

{#if total > 0 && panes.collapsed.dock}
  <TipButton
    class="text"
    label="Show {counted(total, 'problem')}"
    hint={describeCounts(counts)}
    onclick={() => panes.showDock('problems')}
  >
    <StatusIcon kind={counts.error > 0 ? 'error' : 'warning'} />{total}
  </TipButton>
{/if}
<CommandButton id="view.dock" />
