<script lang="ts">
  import { boundsOf, countCells, isOnMap, zoneAt } from '../../../../core/document/areas';
  import { layersOf } from '../../../../core/document/layers';
  import { inWorld } from '../../../../core/document/maps/pieces';
  import { nameCorner, sidesBoundBy } from '../../../../core/document/maps/presets';
  import type { Area, MapLayer } from '../../../../core/document/model';
  import { labelOf } from '../../../../core/document/tiles/variant-labels';
  import type { Variant } from '../../../../core/document/tiles/variants';
  import { placeUnder } from '../../../../core/fields/plans';
  import type { Grid } from '../../../../core/grid/grid';
  import { gridOf } from '../../../../core/grid/grids';
  import { contains, indexAt, samePoint } from '../../../../core/points';
  import type { Point } from '../../../../core/points';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted, sizeOf } from '../../../../core/words';
  import Readout from '../../../canvas/Readout.svelte';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { describeChoice } from '../tools/hints';

  /** More would not fit on the line. */
  const MOST_SEAMS_NAMED = 4;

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
      sidesBoundBy(map, seam)
        .filter((edge) => samePoint(edge, cell))
        .map(
          ({ side }) =>
            `${seam.socket} on its ${seam.corner ? nameCorner(grid.cellType, side) : side}`,
        ),
    );
    const zone = zoneAt(shown.map, cell);
    const drafted = mapEditor.brush.draft?.area;
    const own = isOnMap(map, cell) ? (variant ? terms.name(variant) : vacancy) : 'masked';
    const fault = shown.unfounded.find((it) => 'cell' in it && it.cell === index);
    return [
      grid.nameOf(inWorld(shown.map, cell)),
      session.selection.hasLayers ? `${map.layerId}: ${own}` : own,
      fault && (fault.kind === 'cut' ? 'cut by the edge' : 'nothing to stand on'),
      preset && `${preset.exempt ? 'exempt ' : ''}preset: ${describeChoice(preset, terms)}`,
      seams.length > 0 &&
        `painted: ${seams.length > MOST_SEAMS_NAMED ? counted(seams.length, 'seam or corner', 'seams or corners') : seams.join(', ')}`,
      zone && `zone: ${zone.id}`,
      map.markers.find((other) => samePoint(other, cell))?.kind,
      drafted && describeExtent(grid, drafted),
      ...layersOf(session.selection.wholeMap).toReversed().map(describeOther),
    ];
  });

  function describeExtent(grid: Grid, area: Area): string {
    if (!grid.plan.rows) return counted(countCells(area), grid.levels > 1 ? 'cell' : 'quad');
    return sizeOf(boundsOf(area.map((rect) => grid.onLevel(rect, 0))));
  }

  /** What another layer has under the middle of the cell, if anything. */
  function describeOther(layer: MapLayer): string | undefined {
    const { map } = session.selection;
    const layout = layer === map ? undefined : session.preview.generationOf(layer)?.layout;
    if (!layout) return undefined;
    const place = placeUnder(map, cell, layer);
    if (!contains(layer, place)) return undefined;
    const variant: Variant | undefined = shown.variants[layout.cells[indexAt(layer, place)]];
    if (!variant || variant.isEmpty) return undefined;
    return `${layer.layerId}: ${labelOf(variant)}`;
  }
</script>

<Readout label="Cell under the pointer" {facts} {isAtTop} />
