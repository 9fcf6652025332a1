<script lang="ts">
  import { sameSize } from '../../core/geometry';
  import type { Point } from '../../core/geometry';
  import { variantArt, VariantArts } from '../../core/pixels/art';
  import { toCanvas } from '../canvas/bitmap';
  import { CellBitmap } from '../canvas/cell-bitmap';
  import { floorPoint, stacked } from '../canvas/painter';
  import Surface from '../canvas/Surface.svelte';
  import { useEditor } from '../state/context';
  import CellReadout from './CellReadout.svelte';
  import { anchorsPainter } from './painters/anchors';
  import { cellsPainter } from './painters/cells';
  import { cursorPainter } from './painters/cursor';
  import { faultsPainter } from './painters/faults';
  import { reachPainter } from './painters/reach';
  import { seamLines, seamNear } from './seams';
  import SeamTip from './SeamTip.svelte';
  import { mapTool } from './tools';

  const MARGIN = 14;

  const editor = useEditor();
  const { workspace } = editor;
  const cellsBitmap = new CellBitmap();
  const reachBitmap = new CellBitmap();
  const variantArts = new VariantArts();
  let hover: Point | undefined = $state.raw();

  const map = $derived(editor.selection.map);
  const socketLooks = $derived(editor.socketLooks);
  const shown = $derived.by(() => {
    const latest = editor.preview.shown;
    return latest && sameSize(latest.layout, map) ? latest : undefined;
  });
  const seams = $derived(
    shown && workspace.showsViolations ? seamLines(map, shown.violations) : [],
  );
  const hoveredSeam = $derived(
    hover && !editor.document.isBusy ? seamNear(seams, hover) : undefined,
  );

  const arts = $derived(variantArts.of(editor.tileset, shown?.variants ?? []));
  const cells = $derived(cellsPainter(cellsBitmap, editor.tileset, map, shown, arts));
  const reach = $derived(
    shown && workspace.showsReach && shown.reachability.regions.length > 0
      ? reachPainter(reachBitmap, shown)
      : undefined,
  );
  const heat = $derived(stacked(editor.playback.painter, editor.reporting.painter));
  const marks = $derived(
    stacked(
      anchorsPainter(map, socketLooks),
      shown && faultsPainter(shown, seams),
      editor.explaining.painter,
      editor.inspector.painter,
    ),
  );

  const brushArt = $derived.by(() => {
    const { tile, orientation } = editor.selection;
    return tile && variantArt(editor.tileset, tile, orientation);
  });
  const brush = $derived(brushArt && toCanvas(brushArt));
  const cursor = $derived(
    cursorPainter({
      cell: hover && floorPoint(hover),
      tool: hoveredSeam || editor.document.isBusy ? undefined : workspace.mapTool,
      brush,
      pointedCell: workspace.pointedCell,
    }),
  );

  $effect(() => {
    void shown;
    workspace.pointedCell = undefined;
  });
</script>

<Surface
  label="Map canvas"
  viewport={workspace.mapView}
  content={{
    grid: { width: map.width, height: map.height },
    cell: editor.tileset.tileSize,
    margin: MARGIN,
  }}
  painters={[cells, reach, heat, marks, cursor]}
  tool={mapTool}
  onhover={(point) => (hover = point)}
/>
{#if shown && hover}<CellReadout {shown} cell={floorPoint(hover)} />{/if}
{#if shown && hoveredSeam}<SeamTip {shown} seam={hoveredSeam} />{/if}
