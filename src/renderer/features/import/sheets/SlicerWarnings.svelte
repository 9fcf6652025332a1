<script lang="ts">
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import type { Slicer } from './slicer.svelte';

  const { slicer }: { slicer: Slicer } = $props();
</script>

{#each slicer.warnings as warning (warning)}
  <p class="row"><StatusIcon kind="warning" /><span>{warning}</span></p>
{/each}

<style>
  p {
    align-items: start;
    gap: 8px;
    overflow-wrap: anywhere;
  }
</style>
