<script lang="ts">
  import { untrack } from 'svelte';
  import { artByName } from '../../../../core/art/art';
  import { findMap } from '../../../../core/document/maps/choose-map';
  import type { Layout } from '../../../../core/document/maps/layout';
  import { isLeading } from '../../../../core/document/tiles/variants';
  import { scattered } from '../../../../core/edits/layers/scatter';
  import { groundsFor, scatterOf, suggestedScatter } from '../../../../core/layers/props';
  import type { Scatter } from '../../../../core/layers/props';
  import { LIMITS } from '../../../../core/limits';
  import { counted } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import PreviewLayout from '../../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../../ui/proposal/ProposedMap.svelte';
  import Select from '../../../ui/Select.svelte';

  const MOST_PICTURES = 5;
  const DEFAULT_CLUMPS = 8;
  const AMOUNTS = [
    ['share', 'About'],
    ['all', 'Exactly'],
    ['each', 'Of each'],
  ] as const;

  const { ids, close }: { ids: readonly string[] } & Closable<Scatter> = $props();
  const { tileset, selection, rules } = useSession();
  const map = selection.wholeMap;
  const old = $derived(scatterOf(tileset, map, ids));
  let scatter: Scatter = $state.raw(untrack(() => old ?? suggestedScatter(tileset, map, ids)));
  const grounds = $derived.by(() => {
    const found = groundsFor(tileset, map, ids);
    const lacking = (old?.on ?? []).filter((tag) => !found.some((it) => it.tag === tag));
    return [...found, ...lacking.map((tag) => ({ tag, tileIds: [] }))];
  });
  const proposed = $derived(attempted(() => scattered(tileset, map.id, ids, scatter)));

  function change(changes: Partial<Scatter>): void {
    scatter = { ...scatter, ...changes };
  }

  function toggle(tag: string): void {
    const { on } = scatter;
    change({ on: on.includes(tag) ? on.filter((it) => it !== tag) : [...on, tag] });
  }

  /** The proposal has the document's variants, and perhaps an empty tile after them. */
  function describe(layouts: readonly Layout[]): string {
    const isOurs = rules.variants.list.map((it) => ids.includes(it.tileId) && isLeading(it));
    const found = layouts.flatMap(({ cells }) => [...cells.filter((variant) => isOurs[variant])]);
    return found.length > 0
      ? `${found.length.toLocaleString('en')} placed`
      : 'None placed: raise the amount, or enlarge the map';
  }
</script>

<Modal
  title="Scatter {ids.length > 1 ? counted(ids.length, 'tile') : `“${ids[0]}”`}"
  width={880}
  oncancel={() => close(null)}
  onsubmit={() => proposed.value && close(scatter)}
>
  <PreviewLayout>
    {#snippet settings()}
      <div class="row">
        {#each artByName(tileset, ids.slice(0, MOST_PICTURES)) as raster, index (index)}
          <Picture {raster} size={40} />
        {/each}
      </div>
      <h2>Stands on</h2>
      <div class="grounds" role="group" aria-label="Stands on">
        {#each grounds as { tag, tileIds } (tag)}
          <button
            type="button"
            title={tag}
            aria-pressed={scatter.on.includes(tag)}
            onclick={() => toggle(tag)}
          >
            <Picture raster={artByName(tileset, tileIds.slice(0, 1))[0]} size={32} />
            <span class="clip">{tag}</span>
          </button>
        {/each}
      </div>
      {#if grounds.length === 0}
        <p class="hint">It stands anywhere. To choose a ground, tag the tiles that make it.</p>
      {:else if scatter.on.length === 0}
        <p class="hint">With no ground chosen, it stands anywhere.</p>
      {/if}
      <div class="fields">
        <span>Amount</span>
        <span class="row">
          <Select
            label="Amount"
            value={scatter.count === undefined ? 'share' : scatter.each ? 'each' : 'all'}
            options={AMOUNTS.filter(([amount]) => amount !== 'each' || ids.length > 1)}
            onchange={(amount) =>
              change({
                count: amount === 'share' ? undefined : (scatter.count ?? 1),
                each: amount === 'each',
              })}
          />
          {#if scatter.count === undefined}
            <NumberField
              label="Share of the ground"
              value={Number((100 * scatter.share).toPrecision(3))}
              min={0}
              max={100}
              fractions
              digits={3}
              oncommit={(percent) => change({ share: percent / 100 })}
            />
            <span class="muted">% of it</span>
          {:else}
            <NumberField
              label="Number"
              value={scatter.count}
              min={0}
              max={map.width * map.height}
              digits={3}
              oncommit={(count) => change({ count })}
            />
          {/if}
        </span>
        <span>Spacing</span>
        <span class="row">
          <NumberField
            label="Spacing"
            value={scatter.spacing}
            min={1}
            max={LIMITS.spacing}
            digits={3}
            oncommit={(spacing) => change({ spacing })}
          />
          <span class="muted">{scatter.spacing > 1 ? 'steps apart' : 'step: they may touch'}</span>
        </span>
      </div>
      {#if scatter.count === undefined}
        <div class="row clumps">
          <label class="row">
            <input
              type="checkbox"
              checked={scatter.clumps !== undefined}
              onchange={({ currentTarget }) =>
                change({ clumps: currentTarget.checked ? DEFAULT_CLUMPS : undefined })}
            />
            In clumps
          </label>
          {#if scatter.clumps !== undefined}
            <NumberField
              label="Size of clumps"
              value={scatter.clumps}
              min={2}
              max={LIMITS.mapSide}
              digits={3}
              oncommit={(clumps) => change({ clumps })}
            />
            <span class="muted">cells wide</span>
          {/if}
        </div>
      {/if}
      <label class="row">
        <input
          type="checkbox"
          checked={scatter.blocks}
          onchange={({ currentTarget }) => change({ blocks: currentTarget.checked })}
        />
        Blocks the way
      </label>
      {#if proposed.refusal}
        <p class="refusal" role="alert">{proposed.refusal}</p>
      {:else if !old}
        <p class="hint">
          Props go on a layer above the ground, and lose any sockets that they had.
        </p>
      {/if}
    {/snippet}
    <ProposedMap
      tileset={proposed.value}
      map={proposed.value && findMap(proposed.value, map.id)}
      {describe}
      failure="No room. Ask for fewer, or enlarge the map."
    />
  </PreviewLayout>
  {#snippet buttons()}
    <button class="primary" data-first disabled={!proposed.value}>
      {old ? 'Apply' : 'Scatter'}
    </button>
  {/snippet}
</Modal>

<style>
  .grounds {
    display: grid;
    flex: none;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
    max-height: 196px;
    padding: 2px;
    overflow-y: auto;
  }

  .grounds button {
    flex-direction: column;
    gap: 2px;
    height: auto;
    padding: 5px 2px 3px;
    font-size: var(--small);
  }

  .grounds button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .grounds .clip {
    max-width: 100%;
  }

  .clumps {
    min-height: var(--control);
  }
</style>
