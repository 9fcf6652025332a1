<!-- Text that may run long, such as a list of names. It shows its start until asked for the rest. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  const MOST_SHOWN = 200;
  let isOpen: boolean = $state(false);

  const start = $derived(text.slice(0, MOST_SHOWN).replace(/(?<=,) [^,]*$/, ''));
</script>

{#if text.length <= MOST_SHOWN * 1.2}
  {text}
{:else}
  {isOpen ? text : `${start} …`}
  <button type="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    {isOpen ? 'Show less' : 'Show all'}
  </button>
{/if}

<style>
  button {
    display: inline;
    height: auto;
    min-height: 0;
    padding: 0;
    background: none;
    color: var(--accent);
    font: inherit;
  }
</style>
