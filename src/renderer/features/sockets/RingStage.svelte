<!-- A tile as it is drawn, in its ring of sockets, for a mode that marks them. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { drawnArt } from '../../../core/art/art';
  import type { Tile } from '../../../core/document/model';
  import { footprintArtOf } from '../../../core/document/tiles/footprint-art';
  import { SquareGrid } from '../../../core/grid/square/square-grid';
  import type { Painter } from '../../canvas/painter';
  import { RING_MARGIN } from '../../canvas/socket-ring';
  import type { SocketRing } from '../../canvas/socket-ring';
  import Stage from '../../canvas/Stage.svelte';
  import Surface from '../../canvas/Surface.svelte';
  import type { CommandId } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { artPainter, footprintPainter, ONE_PIXEL } from '../draw/painters';
  import { useMarking } from './marking.svelte';

  interface Props extends Pick<ComponentProps<typeof Surface>, 'tool' | 'onhover'> {
    tile: Tile;
    ring: SocketRing;
    overlays: readonly Painter[];
    buttons: readonly CommandId[];
  }

  const { tile, ring, overlays, buttons, ...input }: Props = $props();
  const session = useSession();
  const marking = useMarking();
  const whole = $derived(footprintArtOf(session.tileset, tile));
  const pixels = $derived(artPainter(drawnArt(session.tileset, tile, 0), { whole }));
  const footprint = $derived(footprintPainter(whole));
  const sockets = $derived(ring.painter(session.socketLooks, true));
</script>

<Stage label="Tile tools">
  {#snippet tools()}
    {#each buttons as id (id)}<CommandButton {id} />{/each}
    <hr />
    <CommandButton id="view.fitTile" />
  {/snippet}
  <Surface
    label="Tile canvas"
    viewport={marking.tileView}
    content={{ grid: SquareGrid.of(whole.size), cell: ONE_PIXEL, margin: RING_MARGIN }}
    painters={[pixels, footprint, sockets, ...overlays]}
    {...input}
  />
</Stage>
