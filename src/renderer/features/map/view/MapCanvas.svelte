<script lang="ts">
  import { untrack } from 'svelte';
  import { framesByVariant } from '../../../../core/art/animation';
  import { VariantArts } from '../../../../core/art/art';
  import { cellsIn } from '../../../../core/document/areas';
  import { layersOf } from '../../../../core/document/layers';
  import type { Layout } from '../../../../core/document/maps/layout';
  import type { MapLayer } from '../../../../core/document/model';
  import { patch, revise } from '../../../../core/document/patch';
  import { ObjectLooks } from '../../../../core/formats/png/shown-objects';
  import { gridOf } from '../../../../core/grid/grids';
  import { sameSize } from '../../../../core/points';
  import { CellBitmap } from '../../../canvas/cell-bitmap';
  import { gridLinesPainter } from '../../../canvas/ground';
  import { CORNER_STOPS } from '../../../canvas/key-stops';
  import { mapContent } from '../../../canvas/map-content';
  import { INK, stacked } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import { useSession } from '../../../session/session.svelte';
  import { sentenceHighlight, sentencePainter } from '../constraints/painter';
  import { useMapEditor } from '../map-editor.svelte';
  import { annotationHighlights, annotationsPainter } from '../painters/annotations';
  import { layersPainter, maskPainter, onGridOf } from '../painters/cells';
  import type { DrawnLayer } from '../painters/cells';
  import { ringHighlight, ringPainter, selectionPainter } from '../painters/cursor';
  import { objectsPainter } from '../painters/objects';
  import { pointsPainter } from '../painters/points';
  import { legsOf, reachPainter, regionsPainter } from '../painters/reach';
  import { borderLines, seamsPainter } from '../painters/sockets';
  import { TileAnimator } from '../painters/tile-animator.svelte';
  import { violationHighlights, violationLines, violationsPainter } from '../painters/violations';
  import { windowFramePainter, windowNear, windowsPainter } from '../painters/windows';
  import { zoneHighlights, zonesPainter } from '../painters/zones';
  import type { Highlight } from '../scene/highlights';
  import { layerModules, previewModules } from '../scene/map-modules';
  import { seamUnderPointer } from '../seam-under-pointer';
  import { levelsPainter } from '../shape/painter';
  import { isMarkerTool, paintsSockets } from '../tool-kinds';
  import { beginMapGesture } from '../tools';
  import { ToolCursor } from '../tools/cursor.svelte';
  import type { CellInspector } from '../tools/cursor.svelte';
  import CellReadout from './CellReadout.svelte';
  import MapSurface from './MapSurface.svelte';
  import SeamTip from './SeamTip.svelte';
  import WindowTip from './WindowTip.svelte';

  const MARGIN = 14;
  const MASK_INK = '#808898';
  /** Elsewhere these keys act on the tile's pixels. */
  const SHORTCUTS = {
    'Mod+A': 'cells.all',
    'Mod+Shift+A': 'cells.none',
    'Mod+C': 'cells.copy',
    'Mod+V': 'brush.stamp',
  } as const;
  const CLEARING_KEYS = { Delete: 'cells.unpin', Backspace: 'cells.unpin' } as const;

  interface Props {
    /** Lies over the cells, and under all marks. */
    heat: Painter;
    /** Lies over the map's own marks. */
    overlay: Painter;
    /** In 3D, in place of those two: what lies on the modules, and what is marked among them. */
    tint?: Painter;
    highlights: readonly Highlight[];
    inspector: CellInspector;
    /** Whether the explanation of a failure covers the foot of the canvas. */
    hasFailure: boolean;
  }

  const { heat, overlay, tint, highlights, inspector, hasFailure }: Props = $props();
  const session = useSession();
  const mapEditor = useMapEditor();
  const bitmaps: CellBitmap[] = [];
  const [reachBitmap, fieldBitmap] = [new CellBitmap(), new CellBitmap()];
  const variantArts = new VariantArts();
  const aim = new ToolCursor(session, mapEditor, () => inspector);

  $effect(() => {
    mapEditor.levels.ghost = aim.ghost;
  });

  const map = $derived(session.selection.map);
  const grid = $derived(session.grid);
  const socketLooks = $derived(session.socketLooks);
  const shown = $derived.by(() => {
    const latest = session.preview.shown;
    return latest && sameSize(latest.layout, map) ? latest : undefined;
  });
  const seams = $derived(
    shown && mapEditor.showsViolations ? violationLines(grid, shown.violations) : [],
  );
  const hoveredSeam = $derived(
    aim.point && !session.document.isBusy
      ? seamUnderPointer(mapEditor, seams, aim.point)
      : undefined,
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
  const drawn = $derived(
    mapEditor.layers.drawn.map((layer): DrawnLayer => {
      const made = session.preview.generationOf(layer);
      return {
        layer,
        shown: made && { ...made, variants: stack!.variants },
        bitmap: (bitmaps[layersOf(session.selection.wholeMap).indexOf(layer)] ??= new CellBitmap()),
        appearance: mapEditor.layers.appearanceOf(layer),
        objects:
          layer.game?.holds === 'objects' && made ? objectsOf(layer, made.layout) : undefined,
      };
    }),
  );
  const objectLooks = $derived(
    new ObjectLooks(session.tileset, session.rules.variants, session.selection.wholeMap),
  );
  const playing = $derived(
    framesByVariant(session.tileset, (mapEditor.playsAnimation && stack?.variants) || []),
  );
  const animator = new TileAnimator(() => playing);
  const stills = $derived(variantArts.of(session.tileset, stack?.variants ?? []));
  const arts = $derived(animator.shown(stills));
  const cells = $derived(layersPainter(session.tileset, map, drawn, arts));
  const walked = $derived.by(() => {
    const top = mapEditor.showsReach ? session.preview.top : undefined;
    const fits = top && sameSize(top.map, session.selection.wholeMap);
    return fits && top.reachability.regions.length > 0 ? top : undefined;
  });
  const reach = $derived(walked && onGridOf(walked.map, map, reachPainter(reachBitmap, walked)));
  /** An edit of one layer can break a kept one, so the faults of all that are in sight show. */
  const faults = $derived(
    mapEditor.layers.drawn.map((layer) => {
      const made = session.preview.generationOf(layer);
      if (!made) return undefined;
      const { violations = [], unfounded } = mapEditor.showsViolations ? made : {};
      const lines = layer === map ? seams : violationLines(gridOf(layer), violations);
      return onGridOf(layer, map, violationsPainter(made, lines, unfounded));
    }),
  );
  const zone = $derived(mapEditor.tool === 'zone' ? mapEditor.brush.zone : undefined);
  const hasSeams = $derived(paintsSockets(mapEditor.tool));
  /** Zones that follow a layer trace what the art shows anyway, so they wait for the zone tool. */
  const annotated = $derived.by(() => {
    const solved = zone && shown?.map.zones;
    const zones = revise(map.zones, (it) =>
      it.where ? patch(it, { area: solved?.find(({ id }) => id === it.id)?.area ?? it.area }) : it,
    );
    // Markers with a tag show where they came to be.
    const placed =
      map.taggedMarkers &&
      session.preview.stack?.reachability.markers.slice(session.preview.stack.map.markers.length);
    const markers = placed ? [...map.markers, ...placed] : map.markers;
    // What is hidden comes back under a tool that would otherwise work blind.
    const { tool, showsPresets, showsZones, showsMarkers } = mapEditor;
    return patch(map, {
      zones: showsZones || tool === 'zone' || tool === 'erase' ? zones : [],
      ...(!showsPresets && tool !== 'erase' && { presets: [], seams: hasSeams ? map.seams : [] }),
      markers: showsMarkers || tool === 'erase' || isMarkerTool(tool) ? markers : [],
    });
  });
  const annotations = $derived(
    annotationsPainter(annotated, session.rules.variants, socketLooks, { zone, hasSeams }),
  );
  const field = $derived.by(() => {
    const { shaping, tool } = mapEditor;
    const index = shaping.pointed ?? (tool === 'grey' ? shaping.index : undefined);
    const levels = index === undefined ? undefined : shaping.levelsOf(index);
    // Under the brush it is faint, since the map has to be judged through it.
    return levels && levelsPainter(fieldBitmap, levels, shaping.pointed === undefined ? 0.25 : 0.6);
  });
  const points = $derived(
    mapEditor.tool === 'points' && map.mesh ? pointsPainter(map.mesh) : undefined,
  );
  const marks = $derived(
    stacked(
      field,
      mapEditor.showsGrid || points ? gridLinesPainter : undefined,
      mapEditor.tool === 'mask' ? maskPainter(map.mask) : undefined,
      windows,
      annotations,
      ...faults,
      overlay,
      points,
    ),
  );
  /** Under the keyboard's cursor, Delete stands for the right button instead. */
  const clearsSelection = $derived(
    mapEditor.tool === 'select' && mapEditor.brush.selected.length > 0 && !aim.isKeyed,
  );
  const selection = $derived(selectionPainter(grid, mapEditor.brush.selected));
  const pointer = $derived.by(() => {
    if (mapEditor.pointedSentence !== undefined)
      return sentencePainter(session, mapEditor.pointedSentence);
    if (pointedWindow) return windowFramePainter(pointedWindow);
    return mapEditor.pointedCell === undefined ? undefined : ringPainter(mapEditor.pointedCell);
  });
  const tipped = $derived(hoveredWindow ?? (aim.point ? undefined : pointedWindow));
  const cursor = $derived(
    stacked(selection, pointer, hoveredWindow && windowFramePainter(hoveredWindow), aim.painter),
  );

  // The same things in 3D.
  const modules = $derived(
    mapEditor.layers.drawn.flatMap((layer) => {
      const layout = session.preview.generationOf(layer)?.layout;
      const look = mapEditor.layers.appearanceOf(layer);
      return layout ? layerModules(session.tileset, layer, layout, look) : [];
    }),
  );
  const isBuilding = $derived(mapEditor.aimsAt === 'blocks');
  const regions = $derived(walked && regionsPainter(reachBitmap, walked, true));
  const routes = $derived(walked && legsOf(walked));
  const decal = $derived.by(() => {
    const corners = isBuilding ? [] : annotated.seams.filter(({ corner }) => corner);
    const painters = [
      regions,
      tint,
      field,
      mapEditor.showsGrid ? gridLinesPainter : undefined,
      // Zones lie over one another in 3D and would hide the scene, so they show only under their tool.
      zone && zonesPainter(grid, annotated.zones, zone),
      corners.length > 0
        ? seamsPainter({ ...map, seams: corners }, socketLooks, hasSeams)
        : undefined,
    ];
    return painters.some(Boolean) ? stacked(...painters) : undefined;
  });
  const annotationMarks = $derived(
    annotationHighlights(
      isBuilding ? { ...annotated, presets: [], seams: [] } : annotated,
      session.rules.variants,
      socketLooks,
    ),
  );
  const borders = $derived(isBuilding ? [] : borderLines(map, socketLooks));
  const faultMarks = $derived(
    mapEditor.layers.drawn.flatMap((layer) => {
      const made = session.preview.generationOf(layer);
      if (!made) return [];
      const { violations = [], unfounded } = mapEditor.showsViolations ? made : {};
      return violationHighlights(grid, made, violations, unfounded);
    }),
  );
  const maskMark = $derived(
    mapEditor.tool === 'mask' ? { spots: cellsIn(map.mask), color: MASK_INK } : undefined,
  );
  const zoneMarks = $derived(zone ? zoneHighlights(annotated.zones, zone) : []);
  const selectionMark = $derived({
    spots: cellsIn(mapEditor.brush.selected),
    color: INK.light,
    isDashed: true,
  });
  const pointerMark = $derived.by(() => {
    const { pointedSentence, pointedCell } = mapEditor;
    if (pointedSentence !== undefined) return sentenceHighlight(session, pointedSentence);
    return pointedCell === undefined ? undefined : ringHighlight(grid.placeOf(pointedCell));
  });
  const solidCursor = $derived(
    ['cells', 'footing'].includes(mapEditor.aimsAt) ? aim.solid : undefined,
  );
  const preview = $derived(solidCursor && previewModules(session.tileset, map, solidCursor.named));
  const planCursor = $derived.by(() => {
    if (mapEditor.aimsAt === 'plan')
      return stacked(points && gridLinesPainter, points, aim.painter);
    return mapEditor.aimsAt === 'seams' ? aim.painter : undefined;
  });

  function objectsOf({ layerId, game }: MapLayer, layout: Layout): DrawnLayer['objects'] {
    const looks = objectLooks;
    const layer = session.selection.wholeMap.layers.find(({ id }) => id === layerId)!;
    const objects = sameSize(layout, session.selection.wholeMap)
      ? looks.objectsOf(layer, layout)
      : [];
    return {
      paint: objectsPainter(objects, game?.color),
      isInCells: (id) => looks.isDrawnInCells(id),
    };
  }

  function noteModifiers({ shiftKey, altKey }: Pick<KeyboardEvent, 'shiftKey' | 'altKey'>): void {
    [aim.isShiftHeld, aim.isAltHeld] = [shiftKey, altKey];
  }

  $effect(() => {
    void shown;
    mapEditor.pointedCell = undefined;
  });

  $effect(() => {
    const [current, { target }] = [inspector, aim];
    untrack(() => current.hover(target));
  });
  $effect(() => () => inspector.hover(undefined));
  mapEditor.endless.follow(() => mapEditor.brush.select());
</script>

<svelte:window
  onkeydown={noteModifiers}
  onkeyup={noteModifiers}
  onblur={() => noteModifiers({ shiftKey: false, altKey: false })}
/>

<MapSurface
  label="Map canvas"
  content={{
    ...mapContent(grid, session.projection, MARGIN, map.scale),
    ...mapEditor.endless.part,
  }}
  painters={[cells, reach, heat, marks, cursor]}
  {modules}
  {preview}
  {decal}
  {borders}
  {routes}
  {planCursor}
  made={shown}
  attaches={aim.attaches}
  highlights={[
    maskMark,
    ...zoneMarks,
    ...annotationMarks,
    ...faultMarks,
    ...highlights,
    selectionMark,
    pointerMark,
    solidCursor?.highlight,
  ]}
  tool={(press) => beginMapGesture(mapEditor, inspector, press)}
  shortcuts={clearsSelection ? { ...SHORTCUTS, ...CLEARING_KEYS } : SHORTCUTS}
  stops={mapEditor.aimsAtCorners ? CORNER_STOPS : undefined}
  onhover={(point, isKeyed) => ([aim.point, aim.isKeyed] = [point, isKeyed])}
  onescape={() => mapEditor.brush.select()}
/>
{#if shown && aim.cell}<CellReadout {shown} cell={aim.cell} isAtTop={hasFailure} />{/if}
{#if shown && hoveredSeam}<SeamTip {shown} seam={hoveredSeam} />{/if}
{#if shown && tipped}<WindowTip {shown} foreign={tipped} />{/if}
