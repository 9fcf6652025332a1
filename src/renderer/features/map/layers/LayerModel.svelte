<!-- Rows of the map's settings: whether sockets or patterns rule the current layer. -->
<script lang="ts">
  import { patternsOf } from '../../../../core/document/layer-patterns';
  import { withLikeness } from '../../../../core/edits/examples';
  import { learnLayerFrom, ruleLayerBy } from '../../../../core/edits/patterns';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';

  const session = useSession();
  const { map } = $derived(session.selection);
  const ids = $derived((session.tileset.examples ?? []).map(({ id }) => id));
  const patterns = $derived(patternsOf(session.tileset, map));
  const chosen = $derived(patterns?.examples ?? ids);

  function takeAfter(id: string, isOn: boolean): void {
    session.editMap('Choose examples', (layer) => withLikeness(layer, id, isOn));
  }

  function ruleBy(model: 'sockets' | 'patterns'): void {
    session.edit(`Rule the layer by ${model}`, (set) => ruleLayerBy(set, map, model));
  }

  function learnFrom(toggled: string, isOn: boolean): void {
    const examples = ids.filter((id) => (id === toggled ? isOn : chosen.includes(id)));
    session.edit('Choose examples', (set) =>
      learnLayerFrom(set, map, examples.length < ids.length ? examples : undefined),
    );
  }
</script>

{#if (ids.length > 0 && session.grid.has('patterns')) || patterns}
  <span>Ruled by</span>
  <Select
    label="Ruled by"
    value={patterns ? 'patterns' : 'sockets'}
    options={[
      ['sockets', 'Sockets'],
      ['patterns', 'Patterns of examples'],
    ] as const}
    onchange={ruleBy}
  />
{/if}
{#if ids.length > 0 && session.grid.has('likeness')}
  <span>Takes after</span>
  <div class="examples" role="group" aria-label="Examples that it takes after">
    {#each ids as id (id)}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => !!map.like?.examples.includes(id), (on) => takeAfter(id, on)}
        />
        <span class="clip">{id}</span>
      </label>
    {/each}
  </div>
{/if}
{#if map.like?.over?.length}
  <span>{map.like.follows ? 'Follows' : 'Suits'}</span>
  <span class="muted clip">{map.like.over.join(', ')}</span>
{/if}
{#if patterns && (ids.length > 1 || patterns.examples)}
  <span>Learns from</span>
  <div class="examples" role="group" aria-label="Examples that it learns from">
    {#each ids as id (id)}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => chosen.includes(id), (on) => learnFrom(id, on)}
        />
        <span class="clip">{id}</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  .examples {
    max-height: 60px;
    overflow: hidden auto;
  }
</style>
