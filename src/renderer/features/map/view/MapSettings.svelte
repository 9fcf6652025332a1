<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import type { MapLayer } from '../../../../core/document/model';
  import { patch } from '../../../../core/document/patch';
  import { withBorder } from '../../../../core/edits/maps';
  import type { BorderName } from '../../../../core/grid/grid';
  import { gridOf } from '../../../../core/grid/grids';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import SubsetSelect from '../../../ui/SubsetSelect.svelte';
  import { WRAP_NAMES } from '../map-editor.svelte';
  import MovementFields from '../constraints/MovementFields.svelte';
  import LayerKind from '../layers/LayerKind.svelte';
  import LayerModel from '../layers/LayerModel.svelte';

  type Setting = 'wrap' | 'connect' | 'order' | 'recovery';

  const CHOICES: { [Name in Setting]: Record<MapLayer[Name], string> } = {
    wrap: WRAP_NAMES,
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
  const commands = useCommands();
  const { map, wholeMap, hasLayers } = $derived(session.selection);
  const socketOptions = $derived([
    [OPEN, 'Open'] as const,
    ...session.tileset.sockets.map(({ id }) => [id, id] as const),
  ]);
  const { borders } = $derived(gridOf(map));
  const isEven = $derived(borders.every((side) => map.border[side] === map.border[borders[0]]));
  const hasBorder = $derived(borders.some((side) => map.border[side]));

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

{#snippet walks()}
  <MovementFields />
  {@render setting('connect', 'Must join')}
{/snippet}

{#snippet wrap()}
  <span>Extent</span>
  <Select
    label="Extent"
    value={map.endless ? 'endless' : 'bounded'}
    options={[
      ['bounded', 'Has an edge'],
      ['endless', 'Endless'],
    ]}
    onchange={() => commands.run('map.endless')}
  />
  {#if !map.endless || map.wrap !== 'none'}{@render setting('wrap', 'Wrap')}{/if}
  {#if map.wrap !== 'none' && hasBorder}
    <p class="hint">Borders apply on wrapped sides too.</p>
  {/if}
{/snippet}

<div class="fields">
  {#if hasLayers}
    <h2 class="clip">All layers</h2>
    {@render wrap()}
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
  {#if !hasLayers}{@render wrap()}{/if}

  <span>Border</span>
  <Select
    label="Border"
    value={isEven ? (map.border[borders[0]] ?? OPEN) : MIXED}
    options={isEven ? socketOptions : [[MIXED, 'Differs by side'], ...socketOptions]}
    onchange={(socket) => setBorder(borders, socket)}
  />
  {#each borders as side (side)}
    <span class="muted side">{side}</span>
    <Select
      label="Border on the {side}"
      value={map.border[side] ?? OPEN}
      options={socketOptions}
      onchange={(socket) => setBorder([side], socket)}
    />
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
