<script lang="ts">
  import { drawnArt } from '../../../core/art/art';
  import type { Tile } from '../../../core/document/model';
  import { footprintArtOf } from '../../../core/document/tiles/footprint-art';
  import type { SegmentPlace } from '../../../core/document/tiles/segments';
  import { SquareGrid } from '../../../core/grid/square/square-grid';
  import type { Point } from '../../../core/points';
  import { RING_MARGIN, SocketRing } from '../../canvas/socket-ring';
  import Stage from '../../canvas/Stage.svelte';
  import Surface from '../../canvas/Surface.svelte';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import PatternsNote from '../../ui/PatternsNote.svelte';
  import { artPainter, footprintPainter, ONE_PIXEL } from '../draw/painters';
  import { useMarking } from './marking.svelte';
  import SegmentControls from './SegmentControls.svelte';
  import { beginMarking, segmentsUnderBrush } from './socket-brush';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();
  let hover: Point | undefined = $state.raw();

  const art = $derived(drawnArt(session.tileset, tile, 0));
  const whole = $derived(footprintArtOf(session.tileset, tile));
  const pixels = $derived(artPainter(art, { whole }));
  const ring = $derived(new SocketRing(session.tileset, tile));
  const sockets = $derived(ring.painter(session.socketLooks, true));
  const cursor = $derived(ring.highlight(segmentsUnderBrush(marking, hover && segmentAt(hover))));

  function segmentAt(point: Point): SegmentPlace | undefined {
    return ring.segmentAt(marking.tileView.view, point);
  }
</script>

<PatternsNote text="Patterns rule. Sockets tell only borders, painted seams and walks." />
<Stage label="Tile tools">
  {#snippet tools()}
    <CommandButton id="tool.sockets" />
    <hr />
    <CommandButton id="view.fitTile" />
  {/snippet}
  <Surface
    label="Tile canvas"
    viewport={marking.tileView}
    content={{
      grid: SquareGrid.of(whole.size),
      cell: ONE_PIXEL,
      margin: RING_MARGIN,
    }}
    painters={[pixels, footprintPainter(whole), sockets, cursor]}
    tool={(press) => beginMarking(marking, press, segmentAt)}
    onhover={(point) => (hover = point)}
  />
</Stage>
<div class="tool-options"><SegmentControls {tile} /></div>
