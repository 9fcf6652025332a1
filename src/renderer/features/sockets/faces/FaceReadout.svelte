<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import type { SegmentPlace } from '../../../../core/document/segments';
  import { faceSide } from '../../../../core/grid/cube/face';
  import Readout from '../../../canvas/Readout.svelte';

  const { tile, place }: { tile: Tile; place?: SegmentPlace } = $props();

  const facts = $derived.by(() => {
    if (!place) return [];
    const [{ side, index }, face] = [place, tile.edges[place.side]];
    const count = faceSide(face);
    const where = `row ${Math.floor(index / count) + 1}, column ${(index % count) + 1}`;
    return [side, count > 1 && where, face[index] ?? 'unmarked'];
  });
</script>

<Readout label="Patch under the pointer" {facts} />
