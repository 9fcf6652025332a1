<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import type { MapLayer } from '../../../../core/document/model';
  import { patch } from '../../../../core/document/patch';
  import { withBorder } from '../../../../core/edits/maps/maps';
  import { isCap } from '../../../../core/grid/cube/cube-cell';
  import type { BorderName } from '../../../../core/grid/grid';
  import { nameSide } from '../../../../core/grid/names';
  import { capitalised } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import SubsetSelect from '../../../ui/SubsetSelect.svelte';
  import MovementFields from '../constraints/MovementFields.svelte';
  import LayerKind from '../layers/LayerKind.svelte';
  import LayerModel from '../layers/LayerModel.svelte';
  import TilingFields from './TilingFields.svelte';

  type Setting = 'connect' | 'order' | 'recovery';

  const CHOICES: { [Name in Setting]: Record<MapLayer[Name], string> } = {
    connect: { none: 'Nothing', markers: 'All markers', all: 'Everything walkable' },
    order: {
      entropy: 'Least entropy',
      'entropy-scan': 'Least entropy, ties by rows',
      fewest: 'Fewest candidates',
      scanline: 'Row by row',
      random: 'At random',
    },
    recovery: {
      repair: 'Repair the spot',
      backtrack: 'Backtrack',
      restart: 'Start again',
      stop: 'Stop',
    },
  };

  /** No socket has an empty id, so these two cannot be mistaken for one. */
  const OPEN = '';
  const MIXED = null;

  const session = useSession();
  const { map, wholeMap, hasLayers } = $derived(session.selection);
  const socketOptions = $derived([
    [OPEN, 'Open'] as const,
    ...session.tileset.sockets.map(({ id }) => [id, id] as const),
  ]);
  const { borders } = $derived(session.grid.plan);
  const caps = $derived(session.grid.borders.filter(isCap));
  const isEven = $derived(borders.every((side) => map.border[side] === map.border[borders[0]]));

  function change(name: Setting, value: string): void {
    const changed = <T extends object>(old: T): T => patch(old, { [name]: value } as Partial<T>);
    if (name === 'connect') session.editWholeMap('Set connect', changed);
    else session.editMap(`Set ${name}`, changed);
  }

  function setBorder(sides: readonly BorderName[], socket: string | null): void {
    if (socket === MIXED) return;
    session.editMap('Set border', (current) => withBorder(current, sides, socket || undefined));
  }
</script>

{#snippet setting(name: Setting, label: string)}
  <span>{label}</span>
  <Select
    {label}
    value={(name === 'connect' ? wholeMap.connect : map[name]) as string}
    options={Object.entries(CHOICES[name])}
    onchange={(value) => change(name, value)}
  />
{/snippet}

{#snippet border(side: BorderName)}
  <Select
    label="Border on the {nameSide(side)}"
    value={map.border[side] ?? OPEN}
    options={socketOptions}
    onchange={(socket) => setBorder([side], socket)}
  />
{/snippet}

{#snippet walks()}
  {#if session.grid.has('sideView')}<MovementFields />{/if}
  {@render setting('connect', 'Must join')}
{/snippet}

<div class="fields">
  {#if hasLayers}
    <h2 class="clip">All layers</h2>
    <TilingFields />
    {@render walks()}
    <hr />
    <h2 class="clip">Layer “{map.layerId}”</h2>
    <LayerKind />
    <LayerModel />
  {/if}
  {#if !isPicture(session.source)}
    <span>Subset</span>
    <SubsetSelect label="Subset of this {hasLayers ? 'layer' : 'map'}" />
  {/if}
  {#if !hasLayers}<TilingFields />{/if}

  <span>Border</span>
  <Select
    label="Border"
    value={isEven ? (map.border[borders[0]] ?? OPEN) : MIXED}
    options={isEven ? socketOptions : [[MIXED, 'Differs by side'], ...socketOptions]}
    onchange={(socket) => setBorder(borders, socket)}
  />
  {#each borders.length > 1 ? borders : [] as side (side)}
    <span class="muted side">{side}</span>
    {@render border(side)}
  {/each}
  {#each caps as side (side)}
    <span>{capitalised(nameSide(side))}</span>
    {@render border(side)}
  {/each}

  {#if !hasLayers}<hr />
    {@render walks()}{/if}

  <hr />
  {@render setting('order', 'Next cell')}
  {@render setting('recovery', 'When stuck')}
</div>

<style>
  .fields {
    width: 290px;
  }

  .side {
    padding-left: 12px;
  }

  h2 {
    grid-column: span 2;
  }

  hr {
    grid-column: span 2;
    width: 100%;
    margin: 3px 0;
    border: 0;
    border-top: 1px solid var(--line-strong);
  }
</style>
