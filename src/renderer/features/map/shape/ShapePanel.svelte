<!-- The current layer's fields, a sentence each. The chosen one is open. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import { describeField } from '../../../../core/document/maps/fields';
  import { promisedShare, SHARE_TOLERANCE } from '../../../../core/layers/layer-fields';
  import { LANDFORM_NAMES, LANDFORMS } from '../../../../core/templates/landforms';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import FieldSettings from './FieldSettings.svelte';

  const session = useSession();
  const commands = useCommands();
  const mapEditor = useMapEditor();
  const { shaping } = $derived(mapEditor);
  const { map, hasLayers } = $derived(session.selection);
  const { shown } = $derived(session.preview);

  /** The share that the map on screen has, if that is too far from what it was asked for. */
  function missed(index: number): number | undefined {
    const [field, found] = [shown?.map.fields?.[index], shown?.shares?.[index]];
    if (!field || found === undefined) return undefined;
    return Math.abs((promisedShare(field) ?? found) - found) > SHARE_TOLERANCE ? found : undefined;
  }

  function point(index?: number): void {
    shaping.pointed = index;
  }

  onDestroy(() => point());
</script>

<div class="panel">
  <h2 class="clip">{hasLayers ? `Shape of ${map.layerId}` : 'Shape'}</h2>
  {#if shaping.hasTerrains}
    <div class="row" role="group" aria-label="Landforms">
      {#each LANDFORMS as landform (landform)}
        <button
          class="framed grow"
          title={commands.table[`shape.${landform}`].hint}
          onclick={() => commands.run(`shape.${landform}`)}
        >
          {LANDFORM_NAMES[landform]}
        </button>
      {/each}
    </div>
  {/if}
  {#if map.kept}
    <p class="hint">These cells are kept, so a new shape shows once you release them.</p>
  {/if}
  <ul>
    {#each shaping.fields as field, index (index)}
      {const isOpen = $derived(index === shaping.index)}
      {const found = $derived(missed(index))}
      <li class={{ open: isOpen }}>
        <div class="row head">
          <button
            class="text grow"
            aria-expanded={isOpen}
            onclick={() => shaping.choose(index)}
            onpointerenter={() => point(index)}
            onpointerleave={() => point()}
            onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && point(index)}
            onblur={() => point()}
          >
            <span class="clip">{describeField(field)}</span>
          </button>
          {#if isOpen}
            {#if index > 0}
              <button
                aria-label="Move field up"
                title="Move up: an earlier field holds over a later one"
                onclick={() => commands.run('shape.raise')}
              >
                <ArrowUp size={14} />
              </button>
            {/if}
            <button
              aria-label="Delete field"
              title="Delete field"
              onclick={() => commands.run('shape.delete')}
            >
              <X size={14} />
            </button>
          {/if}
        </div>
        {#if isOpen}<FieldSettings {field} />{/if}
        {#if found !== undefined}
          <p class="row hint missed">
            <StatusIcon kind="warning" size={13} />The nearest found is {Math.round(100 * found)}%.
          </p>
        {/if}
      </li>
    {:else}
      <li class="hint">
        A field asks for more of something, in patches, as an island or where you paint it.
      </li>
    {/each}
  </ul>
  <div><CommandButton id="shape.add" text="Add field" /></div>
</div>

<style>
  .panel,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: 320px;
  }

  ul {
    gap: 2px;
  }

  .open {
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }

  .head {
    gap: 0;
  }

  .head .text {
    justify-content: start;
  }

  .open .text {
    background: none;
    font-weight: 600;
  }

  .missed {
    padding: 0 9px 6px;
  }
</style>
