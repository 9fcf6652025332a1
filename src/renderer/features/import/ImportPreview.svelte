<!-- The body of an import's dialog: its choices, what will come in, and what will not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Raster } from '../../../core/pixels/raster';
  import ExpandableText from '../../ui/ExpandableText.svelte';
  import PictureFigure from '../../ui/PictureFigure.svelte';
  import PreviewLayout from '../../ui/proposal/PreviewLayout.svelte';

  interface Props {
    controls: Snippet;
    picture?: Raster;
    summary?: string;
    /** Shown in place of the picture. */
    results?: Snippet;
    warnings?: readonly string[];
    refusal?: string;
  }

  const { controls, picture, summary, results, warnings = [], refusal }: Props = $props();
</script>

<PreviewLayout {settings}>
  {#if results}{@render results()}{:else}<PictureFigure {picture} caption={summary} />{/if}
  {#if warnings.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section aria-label="Left out or changed" tabindex="0">
      <h2>Left out or changed</h2>
      <ul>
        {#each new Set(warnings) as warning (warning)}
          {const [what, which] = $derived(warning.split(/(?<=:) (.*)/s))}
          <li>
            {what}
            {#if which}<span class="hint"><ExpandableText text={which} /></span>{/if}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</PreviewLayout>

{#snippet settings()}
  {@render controls()}
  {#if refusal}<p class="hint refusal" role="alert">{refusal}</p>{/if}
{/snippet}

<style>
  section {
    max-width: 320px;
    padding: 12px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }

  li {
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  li span {
    display: block;
  }
</style>
