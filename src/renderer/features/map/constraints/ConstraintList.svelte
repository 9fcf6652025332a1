<!-- The current layer's constraints, each a sentence whose words can be changed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Apart, LayerConstraint } from '../../../../core/document/model';
  import { patch } from '../../../../core/document/patch';
  import { tagsOf } from '../../../../core/document/tile-filters';
  import { replaceConstraint, withoutConstraint } from '../../../../core/edits/constraints';
  import { LIMITS } from '../../../../core/limits';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { ConstraintCommandId } from './commands';

  const ADDERS: ConstraintCommandId[] = ['constraint.apart', 'constraint.joined'];
  /** No tag is empty. */
  const EACH_OTHER = '';

  const session = useSession();
  const commands = useCommands();
  const { constraints = [] } = $derived(session.selection.map);
  const tags = $derived(tagsOf(session.tileset.tiles));

  /** A tag stays on offer after its last tile has lost it. */
  function optionsWith(tag: string): [string, string][] {
    return (tags.includes(tag) ? tags : [tag, ...tags]).map((it) => [it, it]);
  }

  function change(index: number, constraint: LayerConstraint): void {
    session.editMap('Change constraint', (map) => replaceConstraint(map, index, constraint));
  }
</script>

{#snippet spacing(apart: Apart, index: number)}
  {const { tag } = $derived(apart)}
  {const from = $derived(apart.from ?? tag)}
  <span>are at least</span>
  <NumberField
    label="Steps, in constraint {index + 1}"
    value={apart.min}
    min={1}
    max={LIMITS.spacing}
    digits={3}
    oncommit={(min) => change(index, patch(apart, { min }))}
  />
  <span>steps from</span>
  <Select
    label="From, in constraint {index + 1}"
    value={from === tag ? EACH_OTHER : from}
    options={[[EACH_OTHER, 'each other'], ...optionsWith(from).filter(([it]) => it !== tag)]}
    onchange={(other) => change(index, patch(apart, { from: other || undefined }))}
  />
{/snippet}

<ul aria-label="Constraints">
  {#each constraints as constraint, index (index)}
    <li>
      <div class="row sentence">
        <span>Tiles tagged</span>
        <Select
          label="Tag of constraint {index + 1}"
          value={constraint.tag}
          options={optionsWith(constraint.tag)}
          onchange={(tag) => change(index, patch(constraint, { tag }))}
        />
        {#if constraint.kind === 'apart'}
          {@render spacing(constraint, index)}
        {:else}
          <span>form one network that can be walked</span>
        {/if}
      </div>
      <button
        aria-label="Delete constraint {index + 1}"
        onclick={() => session.editMap('Delete constraint', (map) => withoutConstraint(map, index))}
      >
        <X size={14} />
      </button>
    </li>
  {/each}
</ul>
<div class="row adders">
  {#each ADDERS as id (id)}
    <button class="framed grow" disabled={!commands.isEnabled(id)} onclick={() => commands.run(id)}>
      <Plus size={14} />{commands.table[id].label}
    </button>
  {/each}
</div>

<style>
  ul,
  .adders {
    grid-column: span 2;
  }

  ul:not(:has(li)) {
    display: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: 5px 0;
    border-top: 1px solid var(--line);
    --control: 22px;
  }

  .sentence {
    flex-wrap: wrap;
    gap: 3px 5px;
  }

  .sentence :global(select) {
    max-width: 112px;
  }
</style>
