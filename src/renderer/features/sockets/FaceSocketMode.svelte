<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { useSession } from '../../session/session.svelte';
  import type { FaceTool } from './faces/face-layout';
  import FaceStage from './faces/FaceStage.svelte';
  import { drawFaces, drawHighlight } from './faces/painters';
  import { useMarking } from './marking.svelte';
  import SegmentControls from './SegmentControls.svelte';
  import { beginMarking, segmentsUnderBrush } from './socket-brush';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();

  const tool: FaceTool = {
    reaches: (layout, point) => layout.placeAt(point) !== undefined,
    begin: (layout, press) =>
      beginMarking(marking, press, (point) => layout.placeAt(point), press.constrains),
    overlay(layout, aim) {
      const [shown, looks] = [tile, session.socketLooks];
      const places = segmentsUnderBrush(marking, aim && layout.placeAt(aim));
      return (pen) => {
        drawFaces(pen, layout, shown, looks, true);
        drawHighlight(pen, layout, shown, places);
      };
    },
  };
</script>

<FaceStage {tile} {tool} buttons={['tool.sockets', 'tile.infer']} />
<SegmentControls {tile} />
