<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Zone } from '../../../../core/document/model';
  import {
    addZoneSubset,
    renameZone,
    setZoneAnchor,
    setZoneSubset,
  } from '../../../../core/edits/maps/zones';
  import { updateLayer } from '../../../../core/edits/update';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted } from '../../../../core/words';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import TipButton from '../../../ui/TipButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import ZoneFollows from './ZoneFollows.svelte';
  import ZoneWeights from './ZoneWeights.svelte';

  /** No subset has an empty id. */
  const AS_THE_MAP = '';

  const { zone, ondelete }: { zone: Zone; ondelete: () => void } = $props();
  const session = useSession();
  const mapEditor = useMapEditor();
  const commands = useCommands();
  const { map, chosenIds, hasLayers } = $derived(session.selection);
  const noun = $derived(termsOf(session.source).tile);
  const subsets = $derived([
    [AS_THE_MAP, `The same as the ${hasLayers ? 'layer' : 'map'}`] as const,
    ...(session.tileset.subsets ?? []).map(({ id }) => [id, id] as const),
  ]);

  function rename(id: string): void {
    const isDone = session.edit('Rename zone', (set) =>
      updateLayer(set, map, (now) => renameZone(now, zone.id, id)),
    );
    if (isDone) mapEditor.brush.chooseZone(id);
  }

  function chooseSubset(id: string): void {
    session.editMap('Choose subset', (now) => setZoneSubset(now, zone.id, id || undefined));
  }

  function addSubset(): void {
    session.edit('Add subset', (set) => addZoneSubset(set, map, zone.id, chosenIds));
  }

  function remove(): void {
    ondelete();
    commands.run('zone.delete');
  }
</script>

<div class="fields">
  <span>Name</span>
  <div class="row">
    <TextField class="grow" aria-label="Zone name" value={zone.id} oncommit={rename} />
    <TipButton label="Delete zone" onclick={remove}><Trash size={15} /></TipButton>
  </div>
  <ZoneFollows {zone} />
  {#if !zone.where && !map.endless && !map.mesh}
    <span>On a resize</span>
    <Select
      label="On a resize"
      value={zone.anchor ?? null}
      options={[
        [null, 'Stay in place'],
        ['edges', 'Follow the edges'],
        ['middle', 'Follow the middle'],
      ] as const}
      onchange={(anchor) =>
        session.editMap('Anchor zone', (now) => setZoneAnchor(now, zone.id, anchor ?? undefined))}
    />
  {/if}
  <span>Tiles</span>
  <Select
    label="Tiles of the zone"
    value={zone.subset ?? AS_THE_MAP}
    options={subsets}
    onchange={chooseSubset}
  />
  <span></span>
  <button
    class="framed clip"
    title="Makes a subset of the {noun}s that are selected in the list, and gives it to the zone"
    disabled={chosenIds.length === 0}
    onclick={addSubset}
  >
    Only {chosenIds.length === 1
      ? chosenIds[0]
      : `the ${counted(chosenIds.length, `selected ${noun}`)}`}
  </button>
</div>
<ZoneWeights {zone} />

<style>
  .fields {
    width: 270px;
  }
</style>
