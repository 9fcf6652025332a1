<!-- The body of an import's dialog: its choices, what will come in, and what will not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Raster } from '../../core/pixels/raster';
  import Folded from '../controls/Folded.svelte';
  import Picture from '../controls/Picture.svelte';
  import Workbench from '../intake/Workbench.svelte';

  interface Props {
    controls: Snippet;
    picture?: Raster;
    summary?: string;
    warnings?: readonly string[];
    refusal?: string;
  }

  const { controls, picture, summary, warnings = [], refusal }: Props = $props();
  let room: DOMRectReadOnly | undefined = $state();
</script>

<Workbench {settings}>
  <figure>
    <div class="picture" bind:contentRect={room}>
      {#if room && picture}
        {const zoom = $derived(Math.min(room.width / picture.width, room.height / picture.height))}
        <Picture raster={picture} size={Math.max(picture.width, picture.height) * zoom} />
      {/if}
    </div>
    <figcaption class="muted">{summary}</figcaption>
  </figure>
  {#if warnings.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section aria-label="Left out or changed" tabindex="0">
      <h2>Left out or changed</h2>
      <ul>
        {#each new Set(warnings) as warning (warning)}
          {const [what, which] = $derived(warning.split(/(?<=:) (.*)/s))}
          <li>
            {what}
            {#if which}<span class="hint"><Folded text={which} /></span>{/if}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</Workbench>

{#snippet settings()}
  {@render controls()}
  {#if refusal}<p class="hint refusal" role="alert">{refusal}</p>{/if}
{/snippet}

<style>
  figure {
    display: flex;
    flex-direction: column;
    margin: 0;
  }

  .picture {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 0;
    padding: 10px;
    overflow: hidden;
  }

  figcaption {
    padding: 11px 10px;
  }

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
