<script lang="ts">
  import { useReports } from './reports.svelte';
  import Thumbnails from './Thumbnails.svelte';

  const reports = $derived.by(useReports());
  const { strip } = $derived(reports);
</script>

{#if strip.isOpen}
  <div class="row strip" role="group" aria-label="Other seeds">
    {#if strip.excuse}
      <p class="grow hint">{strip.excuse}</p>
    {:else}
      {#key strip}<Thumbnails {strip} />{/key}
    {/if}
  </div>
{/if}

<style>
  .strip {
    flex: none;
    gap: 2px;
    padding: 4px;
    border-bottom: 1px solid var(--line);
  }

  p {
    text-align: center;
  }
</style>
