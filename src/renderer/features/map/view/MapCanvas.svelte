<script lang="ts">
  import { untrack } from 'svelte';
  import { VariantArts } from '../../../../core/art/art';
  import { layersOf } from '../../../../core/document/layers';
  import { gridOf } from '../../../../core/grid/grids';
  import { sameSize } from '../../../../core/points';
  import Surface from '../../../canvas/Surface.svelte';
  import { CellBitmap } from '../../../canvas/cell-bitmap';
  import { stacked } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import { useSession } from '../../../session/session.svelte';
  import { isSeamTool, useMapEditor } from '../map-editor.svelte';
  import { annotationsPainter } from '../painters/annotations';
  import { layersPainter, maskPainter } from '../painters/cells';
  import type { DrawnLayer } from '../painters/cells';
  import { ringPainter, selectionPainter } from '../painters/cursor';
  import { reachPainter } from '../painters/reach';
  import { violationLines, violationNear, violationsPainter } from '../painters/violations';
  import { windowFramePainter, windowNear, windowsPainter } from '../painters/windows';
  import { beginMapGesture } from '../tools';
  import { ToolCursor } from '../tools/cursor.svelte';
  import type { CellInspector } from '../tools/cursor.svelte';
  import CellReadout from './CellReadout.svelte';
  import SeamTip from './SeamTip.svelte';
  import WindowTip from './WindowTip.svelte';

  const MARGIN = 14;
  /** A plan lies over the map, so that what it leads to shows through. */
  const PLAN_OPACITY = 0.7;
  /** Elsewhere these keys act on the tile's pixels. */
  const SHORTCUTS = {
    'Mod+A': 'cells.all',
    'Mod+Shift+A': 'cells.none',
    'Mod+C': 'cells.copy',
    'Mod+V': 'brush.stamp',
  } as const;

  interface Props {
    /** Lies over the cells, and under all marks. */
    heat: Painter;
    /** Lies over the map's own marks. */
    overlay: Painter;
    inspector: CellInspector;
    /** Whether the explanation of a failure covers the foot of the canvas. */
    hasFailure: boolean;
  }

  const { heat, overlay, inspector, hasFailure }: Props = $props();
  const session = useSession();
  const mapEditor = useMapEditor();
  const bitmaps: CellBitmap[] = [];
  const reachBitmap = new CellBitmap();
  const variantArts = new VariantArts();
  const aim = new ToolCursor(session, mapEditor, () => inspector);

  const map = $derived(session.selection.map);
  const grid = $derived(gridOf(map));
  const socketLooks = $derived(session.socketLooks);
  const shown = $derived.by(() => {
    const latest = session.preview.shown;
    return latest && sameSize(latest.layout, map) ? latest : undefined;
  });
  const seams = $derived(
    shown && mapEditor.showsViolations ? violationLines(grid, shown.violations) : [],
  );
  const hoveredSeam = $derived(
    aim.point && !session.document.isBusy ? violationNear(seams, aim.point) : undefined,
  );
  const foreign = $derived(shown && mapEditor.showsViolations ? shown.foreign : []);
  const windows = $derived(shown && windowsPainter(shown.layout, foreign));
  const hoveredWindow = $derived(
    aim.point && !session.document.isBusy && !hoveredSeam && !inspector.spot
      ? windowNear(map, foreign, aim.point)
      : undefined,
  );
  const pointedWindow = $derived(foreign.find(({ cell }) => cell === mapEditor.pointedCell));

  const { stack } = $derived(session.preview);
  const drawn = $derived.by(() => {
    const layers = layersOf(session.selection.wholeMap).filter(({ hidden }) => !hidden);
    return (map.hidden ? [...layers, map] : layers).map((layer, place): DrawnLayer => {
      const index = stack?.map.layers.findIndex(({ id }) => id === layer.layerId) ?? -1;
      const layout = stack?.layers[index]?.layout;
      return {
        layer,
        shown:
          layout && sameSize(layout, layer)
            ? { layout, variants: stack.variants, presets: stack.map.layers[index].presets }
            : undefined,
        bitmap: (bitmaps[place] ??= new CellBitmap()),
        opacity: layer.hidden ? PLAN_OPACITY : 1,
      };
    });
  });
  const arts = $derived(variantArts.of(session.tileset, stack?.variants ?? []));
  const cells = $derived(layersPainter(session.tileset, map, drawn, arts));
  const cellSize = $derived.by(() => {
    const [{ width, height }, { scale = 1 }] = [session.tileset.tileSize, map];
    return { width: width * scale, height: height * scale };
  });
  const reach = $derived(
    shown && mapEditor.showsReach && shown.reachability.regions.length > 0
      ? reachPainter(reachBitmap, shown)
      : undefined,
  );
  const zone = $derived(mapEditor.tool === 'zone' ? mapEditor.brush.zone : undefined);
  const hasSeams = $derived(isSeamTool(mapEditor.tool));
  const annotations = $derived(
    annotationsPainter(map, session.rules.variants, socketLooks, { zone, hasSeams }),
  );
  const marks = $derived(
    stacked(
      mapEditor.tool === 'mask' ? maskPainter(map.mask) : undefined,
      windows,
      annotations,
      shown && violationsPainter(shown, seams),
      overlay,
    ),
  );
  const selection = $derived(selectionPainter(grid, mapEditor.brush.selected));
  const pointer = $derived.by(() => {
    if (pointedWindow) return windowFramePainter(pointedWindow);
    return mapEditor.pointedCell === undefined ? undefined : ringPainter(mapEditor.pointedCell);
  });
  const tipped = $derived(hoveredWindow ?? (aim.point ? undefined : pointedWindow));
  const cursor = $derived(
    stacked(selection, pointer, hoveredWindow && windowFramePainter(hoveredWindow), aim.painter),
  );

  $effect(() => {
    void shown;
    mapEditor.pointedCell = undefined;
  });

  $effect(() => {
    const [current, { target }] = [inspector, aim];
    untrack(() => current.hover(target));
  });
  $effect(() => () => inspector.hover(undefined));
</script>

<svelte:window
  onkeydown={({ shiftKey }) => (aim.isShiftHeld = shiftKey)}
  onkeyup={({ shiftKey }) => (aim.isShiftHeld = shiftKey)}
  onblur={() => (aim.isShiftHeld = false)}
/>

<Surface
  label="Map canvas"
  viewport={mapEditor.viewport}
  content={{ grid, cell: cellSize, margin: MARGIN }}
  painters={[cells, reach, heat, marks, cursor]}
  tool={(press) => beginMapGesture(mapEditor, inspector, press)}
  shortcuts={SHORTCUTS}
  onhover={(point) => (aim.point = point)}
  onescape={() => mapEditor.brush.select()}
/>
{#if shown && aim.cell}<CellReadout {shown} cell={aim.cell} isAtTop={hasFailure} />{/if}
{#if shown && hoveredSeam}<SeamTip {shown} seam={hoveredSeam} />{/if}
{#if shown && tipped}<WindowTip {shown} foreign={tipped} />{/if}
