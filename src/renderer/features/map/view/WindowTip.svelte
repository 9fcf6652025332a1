<!-- Explains the foreign window under the pointer. -->
<script lang="ts">
  import { cellsOfWindow } from '../../../../core/rules/overlapping/foreign-windows';
  import type { ForeignWindow } from '../../../../core/rules/overlapping/foreign-windows';
  import { describeForeignWindow } from '../../../../core/diagnostics/map/faults';
  import { gridOf } from '../../../../core/grid/grids';
  import { pointAt } from '../../../../core/points';
  import { boundsOfPoints } from '../../../../core/polygons';
  import { termsOf } from '../../../../core/rules/terms';
  import { toScreen } from '../../../canvas/painter';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import MapTip from './MapTip.svelte';
  import WindowVerdict from './WindowVerdict.svelte';

  const { foreign, shown }: { foreign: ForeignWindow; shown: PreviewResult } = $props();
  const { layout } = $derived(shown);
  const { x, y, width, height } = $derived.by(() => {
    const window = { ...pointAt(layout, foreign.cell), width: foreign.n, height: foreign.n };
    return boundsOfPoints(gridOf(layout).geometry.cover(window).flat());
  });
  const { viewport } = useMapEditor();
  const [from, to] = $derived(
    [y - 1, y + height + 1].map((row) => toScreen(viewport.view, { x: x + width / 2, y: row })),
  );
  const cells = $derived(Int16Array.from(cellsOfWindow(layout, foreign), (it) => layout.cells[it]));
</script>

<MapTip x={from.x} top={from.y} bottom={to.y}>
  <WindowVerdict {shown} {foreign} {cells} size={60} />
  <p>{describeForeignWindow(foreign, layout, termsOf(shown.source, shown.map))}</p>
</MapTip>
