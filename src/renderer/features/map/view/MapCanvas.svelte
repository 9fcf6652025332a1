<script lang="ts">
  import { untrack } from 'svelte';
  import { VariantArts } from '../../../../core/art/art';
  import { sameSize } from '../../../../core/points';
  import { CellBitmap } from '../../../canvas/cell-bitmap';
  import { stacked } from '../../../canvas/painter';
  import Surface from '../../../canvas/Surface.svelte';
  import { useEditor } from '../../../session/context';
  import { isSeamTool } from '../map-editor.svelte';
  import { anchorsPainter } from '../painters/anchors';
  import { cellsPainter, maskPainter } from '../painters/cells';
  import { ringPainter, selectionPainter } from '../painters/cursor';
  import { faultsPainter } from '../painters/faults';
  import { reachPainter } from '../painters/reach';
  import { seamLines, seamNear } from '../painters/seam-lines';
  import { windowNear } from '../painters/window-places';
  import { windowFramePainter, windowsPainter } from '../painters/windows';
  import { mapTool } from '../tools';
  import { ToolCursor } from '../tools/cursor.svelte';
  import CellReadout from './CellReadout.svelte';
  import SeamTip from './SeamTip.svelte';
  import WindowTip from './WindowTip.svelte';

  const MARGIN = 14;
  /** Elsewhere these keys act on the tile's pixels. */
  const SHORTCUTS = {
    'Mod+A': 'cells.all',
    'Mod+Shift+A': 'cells.none',
    'Mod+C': 'cells.copy',
    'Mod+V': 'brush.stamp',
  } as const;

  const editor = useEditor();
  const { workspace } = editor;
  const cellsBitmap = new CellBitmap();
  const reachBitmap = new CellBitmap();
  const variantArts = new VariantArts();
  const aim = new ToolCursor(editor);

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
    aim.point && !editor.document.isBusy ? seamNear(seams, aim.point) : undefined,
  );
  const foreign = $derived(shown && workspace.showsViolations ? shown.foreign : []);
  const windows = $derived(shown && windowsPainter(shown.layout, foreign));
  const hoveredWindow = $derived(
    aim.point && !editor.document.isBusy && !hoveredSeam && !editor.inspector.spot
      ? windowNear(map, foreign, aim.point)
      : undefined,
  );
  const pointedWindow = $derived(foreign.find(({ cell }) => cell === workspace.pointedCell));

  const arts = $derived(variantArts.of(editor.tileset, shown?.variants ?? []));
  const cells = $derived(cellsPainter(cellsBitmap, editor.tileset, map, shown, arts));
  const reach = $derived(
    shown && workspace.showsReach && shown.reachability.regions.length > 0
      ? reachPainter(reachBitmap, shown)
      : undefined,
  );
  const heat = $derived(stacked(editor.playback.painter, editor.reporting.painter));
  const zone = $derived(workspace.mapTool === 'zone' ? editor.steering.zone : undefined);
  const hasSeams = $derived(isSeamTool(workspace.mapTool));
  const anchors = $derived(anchorsPainter(map, socketLooks, { zone, hasSeams }));
  const marks = $derived(
    stacked(
      workspace.mapTool === 'mask' ? maskPainter(map.mask) : undefined,
      windows,
      anchors,
      shown && faultsPainter(shown, seams),
      editor.explaining.painter,
      editor.inspector.painter,
    ),
  );
  const selection = $derived(selectionPainter(editor.steering.selected));
  const pointer = $derived.by(() => {
    if (pointedWindow) return windowFramePainter(pointedWindow);
    return workspace.pointedCell === undefined ? undefined : ringPainter(workspace.pointedCell);
  });
  const tipped = $derived(hoveredWindow ?? (aim.point ? undefined : pointedWindow));
  const cursor = $derived(
    stacked(selection, pointer, hoveredWindow && windowFramePainter(hoveredWindow), aim.painter),
  );

  $effect(() => {
    void shown;
    workspace.pointedCell = undefined;
  });

  $effect(() => {
    const [{ inspector }, { target }] = [editor, aim];
    untrack(() => inspector.hover(target));
  });
  $effect(() => () => editor.inspector.hover(undefined));
</script>

<svelte:window
  onkeydown={({ shiftKey }) => (aim.isShiftHeld = shiftKey)}
  onkeyup={({ shiftKey }) => (aim.isShiftHeld = shiftKey)}
  onblur={() => (aim.isShiftHeld = false)}
/>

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
  shortcuts={SHORTCUTS}
  onhover={(point) => (aim.point = point)}
  onescape={() => editor.steering.select()}
/>
{#if shown && aim.cell}<CellReadout {shown} cell={aim.cell} />{/if}
{#if shown && hoveredSeam}<SeamTip {shown} seam={hoveredSeam} />{/if}
{#if shown && tipped}<WindowTip {shown} foreign={tipped} />{/if}
