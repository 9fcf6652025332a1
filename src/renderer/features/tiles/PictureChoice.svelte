<!-- A button that shows one picture, and opens a panel of them to choose from. -->
<script lang="ts" generics="Value extends string">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import Flyout from '../../ui/Flyout.svelte';

  interface Option {
    value: Value;
    name: string;
    note?: string;
    disabled: boolean;
  }

  interface Props {
    label: string;
    question: string;
    /** Absent when the selected tiles differ. */
    value?: Value;
    options: readonly Option[];
    columns: number;
    picture: Snippet<[value: Value, size: number]>;
    open: boolean;
    onchoose: (value: Value) => void;
  }

  let {
    label,
    question,
    value,
    options,
    columns,
    picture,
    open = $bindable(),
    onchoose,
  }: Props = $props();
  const name = $derived(options.find((option) => option.value === value)?.name ?? 'Mixed');
</script>

<div class="choice">
  <span class="hint">{label}</span>
  <Flyout {label} class="framed" side="top" bind:open>
    {#snippet button()}
      {#if value}{@render picture(value, 22)}{/if}
      <span class="grow name">{name}</span>
      <ChevronDown size={14} />
    {/snippet}
    <p class="muted">{question}</p>
    <div class="options" style:grid-template-columns="repeat({columns}, 1fr)">
      {#each options as option (option.value)}
        <button
          aria-label={option.name}
          aria-pressed={option.value === value}
          disabled={option.disabled}
          onclick={() => {
            onchoose(option.value);
            open = false;
          }}
        >
          {@render picture(option.value, 44)}
          <span>{option.name}</span>
          <span class="hint">{option.note}</span>
        </button>
      {/each}
    </div>
  </Flyout>
</div>

<style>
  .choice {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    min-width: 0;
    --control: 32px;
  }

  .choice > :global(button) {
    gap: 5px;
    padding: 0 5px 0 7px;
  }

  .choice > :global(button > svg) {
    max-width: 30px;
  }

  @container (width < 340px) {
    .choice > :global(button > svg:last-child) {
      display: none;
    }
  }

  .name {
    max-height: 26px;
    overflow: hidden;
    font-size: 12px;
    line-height: 13px;
    text-align: left;
    white-space: normal;
  }

  .options {
    display: grid;
    gap: 2px;
    margin-top: 8px;
  }

  .options button {
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding: 8px 6px 4px;
    font-size: var(--small);
  }

  .options button > span:first-of-type {
    margin-top: 5px;
  }
</style>
