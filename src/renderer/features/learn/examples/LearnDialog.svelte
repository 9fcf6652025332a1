<script lang="ts">
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
  import type { Tileset } from '../../../../core/document/model';
  import { applyLearning, DEFAULT_LEARN_OPTIONS } from '../../../../core/learn/apply-learning';
  import type { PairGroup, ExampleAnalysis } from '../../../../core/learn/analyze-examples';
  import { describeLearning } from '../../../../core/learn/wording';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { attempted } from '../../../ui/attempted';
  import Empty from '../../../ui/Empty.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import PreviewLayout from '../../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../../ui/proposal/ProposedMap.svelte';
  import PairChoices from './PairChoices.svelte';
  import WeightChoices from './WeightChoices.svelte';

  type Tab = 'additions' | 'unseen' | 'weights' | 'absent';

  const NOTHING: Record<Tab, string> = {
    additions: 'The rules already allow all that the examples show.',
    unseen: 'The examples show every legal pair.',
    weights: 'The weights already agree with the examples.',
    absent: 'Every tile is in an example.',
  };

  const { analysis, close }: { analysis: ExampleAnalysis } & Closable<Tileset> = $props();
  const switches = $state({ ...DEFAULT_LEARN_OPTIONS });
  const exemptPairs = new SvelteMap<string, PairGroup>();
  const exemptTiles = new SvelteSet<string>();

  const tabs: Record<Tab, { name: string; count: number }> = $derived({
    additions: {
      name: 'New pairs',
      count: analysis.additions.flatMap(({ pairs }) => pairs).length,
    },
    unseen: { name: 'Unseen', count: analysis.unseen.size },
    weights: { name: 'Weights', count: analysis.weights.length },
    absent: { name: 'Unused', count: analysis.absent.length },
  });
  const names = $derived(Object.keys(tabs) as Tab[]);
  let tab: Tab = $derived(names.find((name) => tabs[name].count > 0) ?? 'additions');

  const { value: outcome, refusal } = $derived(
    attempted(() =>
      applyLearning(analysis, {
        ...switches,
        exemptPairs: [...exemptPairs.values()],
        exemptTiles: [...exemptTiles],
      }),
    ),
  );
  const canApply = $derived(outcome !== undefined && outcome.tileset !== analysis.tileset);

  function* unseen(): Iterable<{ pairs: PairGroup }> {
    for (const pairs of analysis.unseen.groups()) yield { pairs };
  }
</script>

{#snippet choice(
  name: 'bansUnseen' | 'learnsWeights' | 'dropsAbsent',
  shown: Tab,
  label: string,
  hint: string,
)}
  <div>
    <label class="row">
      <input type="checkbox" bind:checked={switches[name]} onchange={() => (tab = shown)} />
      {label}
    </label>
    <p class="hint under">{hint}</p>
  </div>
{/snippet}

<Modal
  title="Learn pairs and weights"
  width={1200}
  oncancel={() => close(null)}
  onsubmit={() => canApply && close(outcome!.tileset)}
>
  <PreviewLayout>
    {#snippet settings()}
      <p class="muted">
        Each pair in the examples becomes legal, and so do its turned copies. Untick what you would
        leave as it is.
      </p>
      {@render choice(
        'bansUnseen',
        'unseen',
        'Ban the unseen pairs',
        'They are legal now, but no example shows them. A later example can teach them again.',
      )}
      {@render choice(
        'learnsWeights',
        'weights',
        'Learn the weights',
        'In proportion to the cells that each tile fills.',
      )}
      {@render choice(
        'dropsAbsent',
        'absent',
        'Keep the unused tiles for presets',
        'Tiles that are in no example get a weight of 0.',
      )}
      <div role="status" aria-label="Proposal">
        {#if outcome}
          {const { headline, notes } = $derived(describeLearning(analysis, outcome))}
          <p><strong>{headline}</strong></p>
          {#each notes as note (note)}<p class="note">{note}</p>{/each}
        {:else}
          <p class="refusal">{refusal}</p>
        {/if}
      </div>
    {/snippet}
    <div class="pane">
      <div class="bar" role="group" aria-label="Parts of the proposal">
        {#each names as name (name)}
          <button
            type="button"
            class="text"
            aria-pressed={tab === name}
            onclick={() => (tab = name)}
          >
            {tabs[name].name}
            <span class="hint">{tabs[name].count.toLocaleString('en')}</span>
          </button>
        {/each}
      </div>
      {#key tab}
        <section aria-label={tabs[tab].name}>
          {#if tabs[tab].count === 0}
            <Empty>{NOTHING[tab]}</Empty>
          {:else if tab === 'additions'}
            <PairChoices groups={() => analysis.additions} exempt={exemptPairs} />
          {:else if tab === 'unseen'}
            <PairChoices groups={unseen} exempt={exemptPairs} disabled={!switches.bansUnseen} />
          {:else if tab === 'weights'}
            <WeightChoices
              weights={analysis.weights}
              exempt={exemptTiles}
              disabled={!switches.learnsWeights}
            />
          {:else}
            <WeightChoices
              weights={analysis.absent.map((tile) => ({ tile, cells: 0, weight: 0 }))}
              exempt={exemptTiles}
              disabled={!switches.dropsAbsent}
            />
          {/if}
        </section>
      {/key}
    </div>
    <!-- Cubes need their map's floor and sky. -->
    <ProposedMap
      tileset={outcome?.tileset}
      map={analysis.legal.variants.cellType.isSolid
        ? (outcome ?? analysis).tileset.maps[0]
        : undefined}
    />
  </PreviewLayout>
  {#snippet buttons()}<button class="primary" data-first disabled={!canApply}>
      Apply
    </button>{/snippet}
</Modal>

<style>
  .under {
    margin-left: 19px;
  }

  .note {
    margin-top: 6px;
    color: var(--warning);
  }

  .bar {
    gap: 2px;
  }

  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    padding: 2px 10px 10px;
    overflow-y: auto;
  }
</style>
