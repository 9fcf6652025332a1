<!-- The map at one step of a recording. -->
<script lang="ts">
  import { VariantArts } from '../../../core/art/art';
  import { layersOf } from '../../../core/document/layers';
  import { layoutOn } from '../../../core/document/maps/layout';
  import { gridOf } from '../../../core/grid/grids';
  import type { Point } from '../../../core/points';
  import { cellsOfWindow } from '../../../core/rules/overlapping/foreign-windows';
  import { termsOf } from '../../../core/rules/terms';
  import { Blends } from '../../../core/watch/blend';
  import { describeCandidates } from '../../../core/watch/narrate';
  import { CellBitmap } from '../../canvas/cell-bitmap';
  import type { Press } from '../../canvas/gesture';
  import { backdropPainter } from '../../canvas/ground';
  import { mapContent } from '../../canvas/map-content';
  import { stacked } from '../../canvas/painter';
  import Readout from '../../canvas/Readout.svelte';
  import { useSession } from '../../session/session.svelte';
  import { useMapEditor } from '../map/map-editor.svelte';
  import { annotationHighlights, annotationsPainter } from '../map/painters/annotations';
  import { onGridOf } from '../map/painters/cells';
  import { legsOf, reachPainter, regionsPainter } from '../map/painters/reach';
  import {
    violationHighlights,
    violationLines,
    violationsPainter,
  } from '../map/painters/violations';
  import { windowFramePainter, windowNear, windowsPainter } from '../map/painters/windows';
  import { layerModules } from '../map/scene/map-modules';
  import { seamUnderPointer } from '../map/seam-under-pointer';
  import MapSurface from '../map/view/MapSurface.svelte';
  import SeamTip from '../map/view/SeamTip.svelte';
  import WindowTip from '../map/view/WindowTip.svelte';
  import { heatPainter } from './heat';
  import { usePlayback } from './playback.svelte';
  import { decidedLayout, openCells } from './solid-frame';
  import { stepHighlights, stepPainter } from './step-marks';

  /** As on the map's own canvas. */
  const MARGIN = 14;

  const session = useSession();
  const mapEditor = useMapEditor();
  const playback = $derived.by(usePlayback());
  const [cellsBitmap, heatBitmap, reachBitmap] = [0, 1, 2].map(() => new CellBitmap());
  const lowerBitmaps: CellBitmap[] = [];
  const variantArts = new VariantArts();
  let hover: Point | undefined = $state.raw();

  const { map, watched, frame, showsEntropy, highestEntropy } = $derived(playback);
  const { tileSize, fillsCell } = $derived(session.projection);
  const sets = $derived(watched?.replay.sets);
  const result = $derived(watched?.result);
  const ending = $derived(frame?.kind === 'end' ? result : undefined);

  const blends = $derived(
    sets &&
      result &&
      new Blends(sets, variantArts.of(session.tileset, result.variants), tileSize, !fillsCell),
  );
  const cells = $derived.by(() => {
    if (!frame || !blends) return undefined;
    const [setAt, pictures] = [frame.cells, blends];
    return cellsBitmap.artPainter(session.tileset, (cell) => pictures.of(setAt[cell]));
  });
  /** The drawn layers that the search is made over. */
  const lower = $derived.by(() => {
    const arts = variantArts.of(session.tileset, result?.variants ?? []);
    const views = layersOf(session.selection.wholeMap);
    const painters = (result?.map.below ?? []).map(({ hidden, cells }, at) => {
      if (hidden || !views[at]) return undefined;
      const bitmap = (lowerBitmaps[at] ??= new CellBitmap());
      return onGridOf(
        views[at],
        map,
        bitmap.artPainter(session.tileset, (cell) => arts[cells[cell]]),
      );
    });
    return stacked(...painters);
  });
  const heat = $derived.by(() => {
    if (!showsEntropy || !frame || !sets) return undefined;
    const [setAt, known] = [frame.cells, sets];
    return heatPainter(heatBitmap, highestEntropy, (cell) =>
      known.isOpen(setAt[cell]) ? known.entropyOf(setAt[cell]) : NaN,
    );
  });
  const walked = $derived(
    ending && mapEditor.showsReach && ending.reachability.regions.length > 0 ? ending : undefined,
  );
  const reach = $derived(walked && reachPainter(reachBitmap, walked));

  /** A search makes no illegal seams or foreign windows on its way, but tiles at random do. */
  const faulty = $derived(
    mapEditor.showsViolations && (ending || frame?.kind === 'scatter') ? result : undefined,
  );
  const isPlaced = (cell: number): boolean => !sets!.isOpen(frame!.cells[cell]);
  const grid = $derived(gridOf(map));
  const seams = $derived.by(() => {
    const made = faulty?.violations.filter(
      (it) => isPlaced(it.cell) && (!('neighbour' in it) || isPlaced(it.neighbour)),
    );
    return violationLines(grid, made ?? []);
  });
  const foreign = $derived(
    faulty?.foreign.filter((it) => cellsOfWindow(map, it).every(isPlaced)) ?? [],
  );
  const hoveredSeam = $derived(hover && seamUnderPointer(mapEditor, seams, hover));
  const hoveredWindow = $derived(
    hover && !hoveredSeam ? windowNear(map, foreign, hover) : undefined,
  );
  const windows = $derived(windowsPainter(map, foreign));

  const annotations = $derived(
    annotationsPainter(map, session.rules.variants, session.socketLooks),
  );
  const marks = $derived(
    stacked(
      windows,
      hoveredWindow && windowFramePainter(hoveredWindow),
      result && (ending || seams.length > 0) ? violationsPainter(result, seams) : undefined,
      frame && (!ending || ending.outcome === 'solved') ? stepPainter(frame) : undefined,
    ),
  );

  // The same things in 3D.
  const names = $derived(result?.variants.map(({ name }) => name) ?? []);
  const lowerModules = $derived(
    (result?.map.below ?? []).flatMap(({ hidden, cells }) =>
      hidden ? [] : layerModules(session.tileset, map, layoutOn(map, names, cells)),
    ),
  );
  const modules = $derived([
    ...lowerModules,
    ...(frame && sets
      ? layerModules(session.tileset, map, decidedLayout(map, names, sets, frame))
      : []),
  ]);
  const open = $derived(
    frame && sets && openCells(mapEditor.levels.space, sets, frame, showsEntropy),
  );
  const regions = $derived(walked && regionsPainter(reachBitmap, walked, true));
  const routes = $derived(walked && legsOf(walked));
  const annotationMarks = $derived(
    annotationHighlights(map, session.rules.variants, session.socketLooks),
  );
  const highlights = $derived([
    ...annotationMarks,
    ...(result && (ending || seams.length > 0)
      ? violationHighlights(
          grid,
          result,
          seams.map(({ violation }) => violation),
        )
      : []),
    ...(frame && (!ending || ending.outcome === 'solved') ? stepHighlights(grid, frame) : []),
  ]);

  const facts = $derived.by(() => {
    const cell = hover && grid.geometry.cellAt(hover);
    if (!cell || !watched || !frame) return [];
    const set = frame.cells[grid.indexOf(cell)];
    return [
      grid.nameOf(cell),
      ...describeCandidates(
        watched.replay.sets,
        set,
        watched.result.variants,
        termsOf(watched.result.source, watched.result.map),
      ),
    ];
  });

  function goToDecision({ point }: Press): undefined {
    const cell = grid.geometry.cellAt(point);
    if (watched && cell) {
      playback.goTo(watched.replay.stepThatDecides(grid.indexOf(cell)));
    }
  }
</script>

<MapSurface
  label="Watch canvas"
  content={mapContent(grid, session.projection, MARGIN, map.scale)}
  painters={[stacked(backdropPainter, lower), cells, reach ?? heat, annotations, marks]}
  {modules}
  preview={open}
  decal={regions}
  {routes}
  {highlights}
  fillsBounds
  tool={goToDecision}
  onhover={(point) => (hover = point)}
/>
<Readout label="Cell under the pointer" {facts} />
{#if result && hoveredSeam}<SeamTip shown={result} seam={hoveredSeam} />{/if}
{#if result && hoveredWindow}<WindowTip shown={result} foreign={hoveredWindow} />{/if}
