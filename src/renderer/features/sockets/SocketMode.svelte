<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import type { SegmentPlace } from '../../../core/document/tiles/segments';
  import type { Point } from '../../../core/points';
  import { SocketRing } from '../../canvas/socket-ring';
  import { useSession } from '../../session/session.svelte';
  import PatternsNote from '../../ui/PatternsNote.svelte';
  import { useMarking } from './marking.svelte';
  import RingStage from './RingStage.svelte';
  import SegmentControls from './SegmentControls.svelte';
  import { beginMarking, segmentsUnderBrush } from './socket-brush';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();
  let hover: Point | undefined = $state.raw();

  const ring = $derived(new SocketRing(session.tileset, tile));
  const cursor = $derived(ring.highlight(segmentsUnderBrush(marking, hover && segmentAt(hover))));

  function segmentAt(point: Point): SegmentPlace | undefined {
    return ring.segmentAt(marking.tileView.view, point);
  }
</script>

<PatternsNote text="Patterns rule. Sockets tell only borders, painted seams and walks." />
<RingStage
  {tile}
  {ring}
  overlays={[cursor]}
  tool={(press) => beginMarking(marking, press, segmentAt)}
  onhover={(point) => (hover = point)}
  buttons={['tool.sockets']}
/>
<SegmentControls {tile} />
