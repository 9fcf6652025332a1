<!-- Rows of the map's settings: the socket that the tiles along each edge must meet. -->
<script lang="ts">
  import { withBorder } from '../../../../core/edits/maps/maps';
  import { isCap } from '../../../../core/grid/cube/cube-cell';
  import type { BorderName } from '../../../../core/grid/grid';
  import { nameSide } from '../../../../core/grid/names';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';

  /** No socket has an empty id, so these two cannot be mistaken for one. */
  const OPEN = '';
  const BY_SIDE = null;

  const session = useSession();
  const { map } = $derived(session.selection);
  const sockets = $derived([
    [OPEN, 'Open'] as const,
    ...session.tileset.sockets.map(({ id }) => [id, id] as const),
  ]);
  const { borders } = $derived(session.grid.plan);
  const caps = $derived(session.grid.borders.filter(isCap));
  let wantsSides: boolean = $state(false);
  const isBySide = $derived(
    wantsSides || borders.some((side) => map.border[side] !== map.border[borders[0]]),
  );

  function set(sides: readonly BorderName[], socket: string): void {
    session.editMap('Set border', (current) => withBorder(current, sides, socket || undefined));
  }

  function setAll(socket: string | null): void {
    wantsSides = socket === BY_SIDE;
    if (socket !== BY_SIDE) set(borders, socket);
  }

  /** The sides stay in sight while they are being set, even if they come to be alike. */
  function setSide(side: BorderName, socket: string): void {
    wantsSides = isBySide;
    set([side], socket);
  }
</script>

{#snippet pairs(sides: readonly BorderName[])}
  <div class="sides">
    {#each sides as side (side)}
      <span class="muted">{nameSide(side)}</span>
      <Select
        label="Border on the {nameSide(side)}"
        value={map.border[side] ?? OPEN}
        options={sockets}
        onchange={(socket) => setSide(side, socket)}
      />
    {/each}
  </div>
{/snippet}

<span>Border</span>
<Select
  label="Border"
  value={isBySide ? BY_SIDE : (map.border[borders[0]] ?? OPEN)}
  options={borders.length > 1 ? [...sockets, [BY_SIDE, 'Set for each side']] : sockets}
  onchange={setAll}
/>
{#if isBySide || caps.length > 0}{@render pairs([...(isBySide ? borders : []), ...caps])}{/if}

<style>
  .sides {
    display: grid;
    grid-column: span 2;
    grid-template-columns: repeat(2, auto minmax(0, 1fr));
    align-items: center;
    gap: 5px 8px;
    padding-left: 12px;
  }
</style>
