<!-- Rows and columns are counted as the face is seen, from its top left. -->
<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import type { SegmentPlace } from '../../../../core/document/tiles/segments';
  import { faceSide } from '../../../../core/grid/cube/face';
  import { patchMiddle } from '../../../../core/grid/cube/face-regions';
  import { fromOutside } from '../../../../core/models/face-space';
  import Readout from '../../../canvas/Readout.svelte';

  const { tile, place }: { tile: Tile; place?: SegmentPlace } = $props();

  const facts = $derived.by(() => {
    if (!place) return [];
    const [{ side, index }, face] = [place, tile.edges[place.side]];
    const count = faceSide(face);
    const { x, y } = fromOutside(side, patchMiddle(count, index));
    const where = `row ${Math.ceil(y * count)}, column ${Math.ceil(x * count)}`;
    return [side, count > 1 && where, face[index] ?? 'unmarked'];
  });
</script>

<Readout label="Patch under the pointer" {facts} />
