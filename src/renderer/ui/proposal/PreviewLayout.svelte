<!-- The body of a dialog with settings on the left and what they give on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { settings, children }: { settings: Snippet; children: Snippet } = $props();
</script>

<div class="layout">
  <div class="settings">{@render settings()}</div>
  <div class="results">{@render children()}</div>
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: 272px minmax(0, 1fr);
    gap: 18px;
    height: min(520px, 100vh - 170px);
  }

  .settings {
    display: flex;
    flex-direction: column;
    gap: 12px;
    overflow-y: auto;
  }

  .results {
    display: flex;
    gap: 12px;
    min-height: 0;
  }

  .results > :global(*) {
    flex: 1;
    min-width: 0;
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
