<!-- The two ways to learn, and under them the brush's variants or the patterns. -->
<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import VariantStrip from '../../tiles/VariantStrip.svelte';
  import PatternBrowser from '../patterns/PatternBrowser.svelte';
  import PatternSettings from '../patterns/PatternSettings.svelte';
  import { useExampleEditor } from './example-editor.svelte';

  const PANELS = [
    ['brush', 'Variants'],
    ['settings', 'Settings'],
    ['patterns', 'Browse'],
  ] as const;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const exampleEditor = $derived.by(useExampleEditor());
  const commands = useCommands();
  const switcher = commands.table['example.patterns'];
  const hasPatterns = $derived(session.layerRules.source.patterns !== undefined);
  const panel = $derived(hasPatterns ? exampleEditor.panel : 'brush');
</script>

<div class="bar">
  {#if exampleEditor.offersPatterns}
    <label class="row grow" title={switcher.hint}>
      <input
        type="checkbox"
        bind:checked={() => hasPatterns, () => commands.run('example.patterns')}
      />
      <span class="clip">Learn patterns</span>
    </label>
  {:else}
    <span class="grow"></span>
  {/if}
  {#if hasPatterns}
    <div class="segmented" role="group" aria-label="Panels">
      {#each PANELS as [name, text] (name)}
        <button
          class="text"
          aria-pressed={panel === name}
          onclick={() => (exampleEditor.panel = name)}
        >
          {text}
        </button>
      {/each}
    </div>
  {:else}
    <button class="primary" onclick={() => commands.run('example.learn')}>
      {commands.table['example.learn'].label}
    </button>
  {/if}
</div>
{#if panel === 'brush'}
  <div class="variants"><VariantStrip {tile} /></div>
{:else if panel === 'settings'}
  <PatternSettings />
{:else}
  <div class="browser"><PatternBrowser /></div>
{/if}

<style>
  .bar {
    border-top: 1px solid var(--line);
  }

  .variants {
    flex: none;
    padding: 0 10px 8px;
  }

  .browser {
    flex: 0 0 35%;
    min-height: 0;
  }
</style>
