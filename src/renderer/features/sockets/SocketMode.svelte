<script lang="ts">
  import { drawnArt } from '../../../core/art/art';
  import type { Tile } from '../../../core/document/model';
  import type { Point } from '../../../core/points';
  import { frameBox, INK } from '../../canvas/painter';
  import type { Painter } from '../../canvas/painter';
  import { RING_MARGIN, ringPainter, segmentBox } from '../../canvas/socket-ring';
  import Stage from '../../canvas/Stage.svelte';
  import Surface from '../../canvas/Surface.svelte';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import PatternsNote from '../../ui/PatternsNote.svelte';
  import { artPainter, ONE_PIXEL } from '../draw/painters';
  import { useMarking } from './marking.svelte';
  import SegmentControls from './SegmentControls.svelte';
  import { segmentsUnderBrush, socketBrush, socketPicker } from './socket-brush';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();
  let hover: Point | undefined = $state.raw();

  const art = $derived(drawnArt(tile, 0));
  const pixels = $derived(artPainter(art, false));
  const ring = $derived(ringPainter(tile, session.socketLooks, true));
  const cursor: Painter = $derived.by(() => {
    const places = hover ? segmentsUnderBrush(marking, hover) : [];
    return (pen, view) => {
      for (const place of places) frameBox(pen, segmentBox(tile, view, place), INK.light, 2);
    };
  });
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
    content={{ grid: session.tileset.tileSize, cell: ONE_PIXEL, margin: RING_MARGIN }}
    painters={[pixels, ring, cursor]}
    tool={(press) => (press.picks ? socketPicker : socketBrush)(marking, press)}
    onhover={(point) => (hover = point)}
  />
</Stage>
<div class="tool-options"><SegmentControls {tile} /></div>
