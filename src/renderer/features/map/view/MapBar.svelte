<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { isKept } from '../../../../core/document/layers';
  import { patch } from '../../../../core/document/patch';
  import { renameMap } from '../../../../core/edits/maps/maps';
  import { planSizeOf, stackedSize } from '../../../../core/grid/grids';
  import { LIMITS } from '../../../../core/limits';
  import type { Size } from '../../../../core/points';
  import { counted } from '../../../../core/words';
  import type { CommandId } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Flyout from '../../../ui/Flyout.svelte';
  import MenuButton from '../../../ui/MenuButton.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import MapSettings from './MapSettings.svelte';

  const MENU: CommandId[] = ['map.add', 'map.duplicate', 'map.rename', 'map.delete', 'layer.add'];

  const session = useSession();
  const { panes } = session;
  const { endless } = useMapEditor();
  const map = $derived(session.selection.savedMap);
  const hasFixedSeed = $derived(isKept(map));
  const plan = $derived(planSizeOf(map));
  const sideField = { min: 1, max: LIMITS.mapSide, digits: 3 };

  function resize(change: Partial<Size>, levels: number | undefined = map.levels): void {
    const size = { ...plan, ...change };
    session.localEdits.resize(levels === undefined ? size : stackedSize(size, levels));
  }

  function rename(id: string): void {
    const isDone = session.edit('Rename map', (set) => renameMap(set, map.id, id));
    if (isDone) session.selection.maps.select(id);
  }
</script>

<div class={['bar', panes.layout, { solid: session.cellType.isSolid, endless: map.endless }]}>
  <h2>Map</h2>
  <div class="name">
    {#if panes.wantedField === 'map'}
      <TextField aria-label="Map name" value={map.id} oncommit={rename} {...panes.field('map')} />
    {:else}
      <Select
        label="Map"
        value={map.id}
        options={session.tileset.maps.map(({ id }) => [id, id])}
        onchange={(id) => session.selection.maps.select(id)}
      />
    {/if}
  </div>
  <MenuButton label="Maps" hint="Add, rename or delete maps, or add a layer" ids={MENU} />
  <span class="grow"></span>
  {#if map.layers.some(({ base }) => base)}<div class="commands">
      <CommandButton id="map.afresh" />
    </div>{/if}

  <div class="row group" title={hasFixedSeed ? 'A kept map has a fixed seed.' : undefined}>
    {#if session.grid.has('resize')}
      <NumberField
        label="Map width"
        value={map.width}
        {...sideField}
        {...panes.field('size')}
        oncommit={(width) => resize({ width })}
      />
      <span class="muted">×</span>
      <NumberField
        label="Map height"
        value={plan.height}
        {...sideField}
        oncommit={(height) => resize({ height })}
      />
    {:else}
      <span class="muted">{counted(session.grid.plan.cellCount, 'quad')}</span>
    {/if}
    {#if session.cellType.isSolid}
      <span class="muted">×</span>
      <NumberField
        label="Map levels"
        value={session.grid.levels}
        min={1}
        max={LIMITS.levels}
        digits={2}
        oncommit={(levels) => resize({}, levels)}
      />
    {/if}
    <span class="muted seed">Seed</span>
    <span class="muted sign" title="Seed">#</span>
    <NumberField
      label="Seed"
      value={map.seed}
      min={Number.MIN_SAFE_INTEGER}
      max={Number.MAX_SAFE_INTEGER}
      digits={5}
      disabled={hasFixedSeed}
      {...panes.field('seed')}
      oncommit={(seed) => session.editMap('Set seed', (current) => patch(current, { seed }))}
    />
  </div>
  <div class="row group commands">
    <CommandButton id="map.reroll" />
    {#if map.endless}
      <span class="muted" title="The north-west cell in sight. An export begins there.">At</span>
      {#each ['x', 'y'] as const as axis (axis)}
        <NumberField
          label={axis === 'x' ? 'Column in sight' : 'Row in sight'}
          value={session.selection.corner[axis]}
          min={-LIMITS.endlessReach}
          max={LIMITS.endlessReach}
          digits={Math.max(3, String(session.selection.corner[axis]).length)}
          oncommit={(value) => endless.goTo({ ...session.selection.corner, [axis]: value })}
        />
      {/each}
    {:else}
      <CommandButton id="map.keep" text="Keep" />
      <CommandButton id="watch.toggle" />
    {/if}
  </div>
  <Flyout label="Map settings" bind:open={panes.flyouts.mapSettings}>
    {#snippet button()}<Sliders size={16} />{/snippet}
    <MapSettings />
  </Flyout>
</div>

<style>
  .bar {
    gap: 4px;
  }

  h2 {
    margin-right: 2px;
  }

  .name {
    display: grid;
    flex: 0 1 110px;
    min-width: 0;
  }

  .group {
    flex: none;
    gap: 4px;
  }

  .seed {
    margin-left: 8px;
  }

  /* It stands in for the word, or the seed would read as one more side. */
  .sign {
    display: none;
    margin-inline: 3px -2px;
  }

  @container (width < 540px) {
    h2,
    .seed {
      display: none;
    }

    .sign {
      display: block;
    }
  }

  /* The map's name needs the room more than the word "Keep" does. */
  @container (width < 580px) {
    .solid .commands :global(.text) {
      gap: 0;
      padding: 0;
      font-size: 0;
    }
  }

  /* The commands are still in the Map menu, and on their keys. */
  @container (width < 440px) {
    .commands {
      display: none;
    }
  }

  /* It shares its row with the brush's options. */
  .level h2 {
    display: none;
  }

  .level .name {
    flex: none;
    width: 110px;
  }

  @container (width < 1000px) {
    .level .seed {
      display: none;
    }

    .level.endless .name {
      width: 76px;
    }

    .level .sign {
      display: block;
    }

    .level .name {
      width: 96px;
    }

    .level :global(.text) {
      gap: 0;
      padding: 0;
      font-size: 0;
    }
  }

  /* The field for levels takes the room of these. */
  @container (width < 580px) {
    .solid h2,
    .solid .seed {
      display: none;
    }

    .solid .sign {
      display: block;
    }
  }

  @container (width < 490px) {
    .solid .commands {
      display: none;
    }
  }
</style>
