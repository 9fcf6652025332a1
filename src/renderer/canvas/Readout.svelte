<!-- A line in a surface's corner, about what is under the pointer. -->
<script lang="ts">
  interface Props {
    label: string;
    facts: readonly (string | false | undefined)[];
    isAtTop?: boolean;
  }

  const { label, facts, isAtTop = false }: Props = $props();
  const text = $derived(facts.filter(Boolean).join(' · '));
</script>

{#if text}<p class={['clip', { top: isAtTop }]} role="note" aria-label={label}>{text}</p>{/if}

<style>
  p {
    position: absolute;
    bottom: 0;
    left: 0;
    max-width: 100%;
    padding: 2px 8px;
    border-top-right-radius: var(--radius);
    background: var(--panel);
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }

  .top {
    top: 0;
    bottom: auto;
    border-radius: 0 0 var(--radius);
  }
</style>
