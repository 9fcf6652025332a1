<script lang="ts">
  import { drawnArt } from '../../../../core/art/art';
  import { footprintArtOf } from '../../../../core/document/footprint-art';
  import type { Tile } from '../../../../core/document/model';
  import { groupPassages } from '../../../../core/document/passages';
  import { SquareGrid } from '../../../../core/grid/square/square-grid';
  import type { Point } from '../../../../core/points';
  import Stage from '../../../canvas/Stage.svelte';
  import Surface from '../../../canvas/Surface.svelte';
  import { INK, strokeOutlined, toScreen } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import { RING_MARGIN, SocketRing } from '../../../canvas/socket-ring';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { artPainter, footprintPainter, ONE_PIXEL } from '../../draw/painters';
  import { useMarking } from '../marking.svelte';
  import PassageSummary from './PassageSummary.svelte';
  import { passagesPainter } from './painter';
  import { PassageTool } from './passage-tool.svelte';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();
  const tool = new PassageTool(session, marking);
  let hover: Point | undefined = $state.raw();

  const tileId = $derived(tile.id);
  const edges = $derived(tile.edges);
  const passages = $derived(groupPassages(session.cellType, tile, session.tileset.sockets));
  const whole = $derived(footprintArtOf(session.tileset, tile));
  const pixels = $derived(artPainter(drawnArt(session.tileset, tile, 0), { whole }));
  const ring = $derived(new SocketRing(session.tileset, tile));
  const sockets = $derived(ring.painter(session.socketLooks, true));
  const lines = $derived(passagesPainter(ring, passages));
  const cursor: Painter = $derived.by(() => {
    const [shown, aim, { pending }] = [ring, hover, tool];
    const places = [pending, aim && tool.segmentAt(aim)].filter((place) => place !== undefined);
    return (pen, view) => {
      shown.highlight(places)(pen, view);
      if (!aim) return;
      const to = toScreen(view, aim);
      pen.beginPath();
      if (pending) {
        const from = shown.portOf(view, pending);
        pen.moveTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
        pen.setLineDash([6, 6]);
      } else pen.arc(to.x, to.y, 3, 0, 2 * Math.PI);
      strokeOutlined(pen, INK.light, 2);
    };
  });

  $effect(() => {
    void [tileId, edges];
    tool.pending = undefined;
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (tool.pending = undefined)} />

<Stage label="Tile tools">
  {#snippet tools()}
    <CommandButton id="mode.passages" />
    <CommandButton id="passages.reset" />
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
    painters={[pixels, footprintPainter(whole), sockets, lines, cursor]}
    tool={(press) => tool.begin(press)}
    onhover={(point) => (hover = point)}
  />
</Stage>
<div class="tool-options"><PassageSummary {tile} {passages} /></div>
