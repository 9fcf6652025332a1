<!-- A marker's kind, name and data for the game. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { inWorld } from '../../../../core/document/maps/pieces';
  import type { Marker } from '../../../../core/document/model';
  import { changeMarker } from '../../../../core/edits/maps/maps';
  import { withProperty } from '../../../../core/edits/tiles/properties';
  import { useSession } from '../../../session/session.svelte';
  import Flyout from '../../../ui/Flyout.svelte';
  import PropertyRows from '../../../ui/PropertyRows.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';

  const session = useSession();
  const { markers } = $derived(session.selection.map);
  const count = $derived(markers.length);
  /** The newest, until another is chosen. */
  let index = $derived(count - 1);
  const marker = $derived(markers.at(index));

  function change(changes: () => Partial<Marker>): void {
    session.editMap('Change marker', (map) => changeMarker(map, marker!, changes()));
  }
</script>

{#if marker}
  <Flyout label="Marker kinds and properties">
    {#snippet button()}<SlidersHorizontal size={15} />{/snippet}
    <div class="details">
      <div class="fields">
        <span class="muted">Marker</span>
        <Select
          label="Marker"
          value={index}
          options={markers.map((it, at) => [
            at,
            `${it.name ?? it.kind} at ${session.grid.nameOf(inWorld(session.selection.wholeMap, it))}`,
          ])}
          onchange={(at) => (index = at)}
        />
        <span class="muted">Kind</span>
        <TextField
          aria-label="Marker kind"
          value={marker.kind}
          oncommit={(kind) => change(() => ({ kind }))}
        />
        <span class="muted">Name</span>
        <TextField
          aria-label="Marker name"
          value={marker.name ?? ''}
          oncommit={(name) => change(() => ({ name: name || undefined }))}
        />
      </div>
      <PropertyRows
        properties={marker.properties}
        onchange={(oldName, entry) =>
          change(() => ({ properties: withProperty(marker.properties, oldName, entry) }))}
      />
    </div>
  </Flyout>
{/if}

<style>
  .details {
    display: grid;
    gap: 8px;
    width: 280px;
  }
</style>
