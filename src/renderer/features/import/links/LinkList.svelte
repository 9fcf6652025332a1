<!-- A box for each linked sheet, or folder of models. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<ul>{@render children()}</ul>

<style>
  ul {
    display: grid;
    gap: 8px;
    max-height: 50vh;
    overflow-y: auto;
  }

  ul > :global(li) {
    display: grid;
    gap: 6px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--well);
    overflow-wrap: anywhere;
  }

  ul :global(.row) {
    gap: 8px;
  }
</style>
