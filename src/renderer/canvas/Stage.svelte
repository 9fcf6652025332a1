<!-- A surface's surroundings: a rail of tools on its left, and room for things that float on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tools: Snippet;
    children: Snippet;
    /** On its right. */
    aside?: Snippet;
  }

  const { label, tools, children, aside }: Props = $props();
</script>

<div class="stage">
  <div class="rail" role="toolbar" aria-label={label} aria-orientation="vertical">
    {@render tools()}
  </div>
  <div class="room">{@render children()}</div>
  {@render aside?.()}
</div>

<style>
  .stage {
    display: flex;
    flex: 1;
    min-height: 120px;
    border-block: 1px solid var(--line);
  }

  .rail {
    display: flex;
    flex: none;
    /* In a low pane the tools go on in a second column, and none is hidden. */
    flex-flow: column wrap;
    gap: 1px;
    padding: 3px;
    border-right: 1px solid var(--line);
    --control: 28px;
  }

  @media (height < 700px) {
    .rail {
      --control: 25px;
    }
  }

  .rail :global(hr) {
    width: var(--control);
    margin: 1px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .room {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: hidden;
    background: var(--well);
  }
</style>
