<!-- Rows of the map's settings: how its cells are laid, where they end, and which edges join. -->
<script lang="ts">
  import { gridMisfits } from '../../../../core/document/grid-demands';
  import { withStagger, withWrap } from '../../../../core/edits/maps/tiling';
  import { WRAPS } from '../../../../core/grid/grid';
  import type { Stagger } from '../../../../core/grid/grid';
  import { kindOf, tilingFault } from '../../../../core/grid/grids';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import { WRAP_NAMES } from '../map-editor.svelte';
  import MeshFields from './MeshFields.svelte';

  type Extent = 'bounded' | 'endless' | 'mesh';

  const STAGGER_NAMES: Record<Stagger, string> = {
    'odd-rows': 'Odd rows shifted',
    'even-rows': 'Even rows shifted',
    'odd-columns': 'Odd columns shifted',
    'even-columns': 'Even columns shifted',
  };

  const session = useSession();
  const commands = useCommands();
  const { savedMap: map, map: layer } = $derived(session.selection);
  // Patterns need rows that line up. Other obstacles are told when a layout is chosen.
  const staggers = $derived(
    kindOf(map).staggers.filter((stagger) =>
      [...gridMisfits({ ...map, stagger }, session.tileset)].every(
        ({ field }) => field !== 'patterns',
      ),
    ),
  );
  const extent: Extent = $derived(map.mesh ? 'mesh' : map.endless ? 'endless' : 'bounded');
  const extents = $derived(
    (
      [
        ['bounded', session.grid.has('endless') ? 'Has an edge' : 'Rows and columns', true],
        ['endless', 'Endless', commands.isOffered('map.endless')],
        ['mesh', 'Irregular mesh', commands.isOffered('map.mesh')],
      ] as const
    ).flatMap(([value, text, isOffered]) => (isOffered ? [[value, text] as const] : [])),
  );
  const wraps = $derived(WRAPS.filter((wrap) => !tilingFault({ ...map, wrap })));
  const barred = $derived(WRAPS.find((wrap) => !wraps.includes(wrap)));
  const hasBorder = $derived(session.grid.plan.borders.some((side) => layer.border[side]));

  function setExtent(wanted: Extent): void {
    commands.run(wanted === 'mesh' || extent === 'mesh' ? 'map.mesh' : 'map.endless');
  }
</script>

{#if staggers.length > 1}
  <span>Layout</span>
  <Select
    label="Layout"
    value={map.stagger ?? staggers[0] ?? ''}
    options={staggers.map((it) => [it ?? '', it ? STAGGER_NAMES[it] : 'One diamond'] as const)}
    onchange={(stagger) =>
      session.editWholeMap('Set layout', (it) =>
        withStagger(
          it,
          staggers.find((known) => known === stagger),
        ),
      )}
  />
{/if}
<span>Extent</span>
<Select label="Extent" value={extent} options={extents} onchange={setExtent} />
{#if map.mesh}<MeshFields mesh={map.mesh} />{/if}
{#if session.grid.has('wrap') && (!map.endless || map.wrap !== 'none')}
  <span>Wrap</span>
  <Select
    label="Wrap"
    value={map.wrap}
    options={wraps.map((wrap) => [wrap, WRAP_NAMES[wrap]] as const)}
    onchange={(wrap) => session.editWholeMap('Set wrap', (it) => withWrap(it, wrap))}
  />
  {#if barred}
    <p class="hint">
      It cannot wrap {barred === 'x' ? 'east to west' : 'south to north'}: {tilingFault({
        ...map,
        wrap: barred,
      })?.message}.
    </p>
  {/if}
  {#if map.wrap !== 'none' && hasBorder}
    <p class="hint">Borders apply on wrapped sides too.</p>
  {/if}
{/if}
