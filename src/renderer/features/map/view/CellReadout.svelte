<script lang="ts">
  import { boundsOf, isOnMap, zoneAt } from '../../../../core/document/areas';
  import { gridOf } from '../../../../core/grid/grids';
  import { samePoint } from '../../../../core/points';
  import type { Point } from '../../../../core/points';
  import { termsOf } from '../../../../core/rules/terms';
  import { placeOf, sizeOf } from '../../../../core/words';
  import Readout from '../../../canvas/Readout.svelte';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { describeWish } from '../tools/hints';

  const { shown, cell, isAtTop }: { shown: PreviewResult; cell: Point; isAtTop: boolean } =
    $props();
  const session = useSession();
  const mapEditor = useMapEditor();

  const facts = $derived.by(() => {
    const { layout, emptied } = shown;
    const { map } = session.selection;
    const grid = gridOf(map);
    const index = grid.indexOf(cell);
    const terms = termsOf(shown.source);
    const variant: string | undefined = layout.variants[layout.cells[index]];
    const vacancy = emptied.includes(index) ? `no ${terms.tile}` : 'undecided';
    const preset = map.presets.find((other) => samePoint(other, cell));
    const seams = map.seams.flatMap((seam) =>
      grid
        .sidesAt(seam)
        .filter((edge) => samePoint(edge, cell))
        .map(({ side }) => `${seam.socket} on its ${side}`),
    );
    const zone = zoneAt(map, cell);
    const drafted = mapEditor.brush.draft?.area;
    return [
      placeOf(cell),
      isOnMap(map, cell) ? (variant ? terms.name(variant) : vacancy) : 'masked',
      preset && `preset: ${describeWish(preset, terms)}`,
      seams.length > 0 && `painted: ${seams.join(', ')}`,
      zone && `zone: ${zone.id}`,
      map.markers.find((other) => samePoint(other, cell))?.kind,
      drafted && sizeOf(boundsOf(drafted)),
    ];
  });
</script>

<Readout label="Cell under the pointer" {facts} {isAtTop} />
