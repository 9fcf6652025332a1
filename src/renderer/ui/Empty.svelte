<!-- Fills a pane that has nothing to show, and says what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="empty muted">{@render children()}</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    height: 100%;
    padding: 12px 20px;
    text-align: center;
    text-wrap: balance;
  }
</style>
