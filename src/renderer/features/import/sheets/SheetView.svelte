<!-- The sheet under its grid. A drag leaves tiles out, or takes them back. -->
<script lang="ts">
  import { areaAt, boundsOf } from '../../../../core/document/areas';
  import type { Projection } from '../../../../core/document/tiles/projection';
  import type { CellGroup } from '../../../../core/formats/sheet/big-tiles';
  import { cellCorner, gridSize, keptCuts } from '../../../../core/formats/sheet/slice';
  import type { SheetCut, SheetGrid } from '../../../../core/formats/sheet/slice';
  import { clamp } from '../../../../core/numbers';
  import type { Color } from '../../../../core/pixels/color';
  import { pixelAt } from '../../../../core/pixels/raster';
  import type { Raster } from '../../../../core/pixels/raster';
  import { contains, indexAt, pointAt } from '../../../../core/points';
  import type { Point } from '../../../../core/points';
  import Picture from '../../../ui/Picture.svelte';

  interface Props {
    sheet: Raster;
    grid: SheetGrid;
    cuts: readonly SheetCut[];
    /** The cells of each big tile, which is left out as a whole. */
    groups: readonly CellGroup[];
    /** Of the tiles to be, whose cells are outlined if they do not fill them. */
    projection?: Projection;
    leftOut: ReadonlySet<number>;
    /** While this is given, a click picks a colour instead. */
    onpick?: (color: Color) => void;
  }

  let { sheet, grid, cuts, groups, projection, leftOut = $bindable(), onpick }: Props = $props();
  let room: DOMRectReadOnly | undefined = $state();
  let drag: { from: Point; before: ReadonlySet<number> } | undefined;

  const cells = $derived(gridSize(sheet, grid));
  const scale = $derived.by(() => {
    const most = room ? Math.min(room.width / sheet.width, room.height / sheet.height) : 1;
    return most >= 2 ? Math.floor(most) : most;
  });
  const shown = $derived(
    grid.key === undefined
      ? sheet
      : { ...sheet, pixels: sheet.pixels.map((color) => (color === grid.key ? 0 : color)) },
  );

  function outline(fates: readonly SheetCut['fate'][], shape: 'box' | 'cross'): string {
    const { width, height } = grid.tileSize;
    const steps = {
      box: `h${width}v${height}h${-width}z`,
      cross: `l${width} ${height}m${-width} 0l${width} ${-height}`,
    }[shape];
    return cuts
      .map(({ fate }, cell) => {
        const { x, y } = cellCorner(grid, pointAt(cells, cell));
        return fates.includes(fate) ? `M${x} ${y}${steps}` : '';
      })
      .join('');
  }

  const bigOutline = $derived(
    groups
      .filter(([first]) => cuts[first].fate === 'part')
      .map((group) => {
        const bounds = boundsOf(areaAt(group.map((cell) => cuts[cell].sheetCell)));
        const from = cellCorner(grid, bounds);
        const to = cellCorner(grid, { x: bounds.x + bounds.width, y: bounds.y + bounds.height });
        return `M${from.x} ${from.y}H${to.x - grid.spacing}V${to.y - grid.spacing}H${from.x}z`;
      })
      .join(''),
  );

  const cellOutline = $derived.by(() => {
    if (!projection || projection.fillsCell) return '';
    // The tiles may be shrunk, and the sheet is not.
    const zoom = grid.tileSize.width / projection.tileSize.width;
    const corners = projection.cellType.corners().map((corner) => projection.toPixels(corner));
    return keptCuts(cuts)
      .map(({ sheetCell }) => {
        const { x, y } = cellCorner(grid, sheetCell);
        return `M${corners.map((it) => `${x + zoom * it.x} ${y + zoom * it.y}`).join('L')}z`;
      })
      .join('');
  });

  function pixelOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return { x: Math.floor((clientX - left) / scale), y: Math.floor((clientY - top) / scale) };
  }

  function cellOf(event: PointerEvent): Point {
    const { x, y } = pixelOf(event);
    const along = (at: number, side: 'width' | 'height'): number => {
      const cell = Math.floor((at - grid.margin) / (grid.tileSize[side] + grid.spacing));
      return clamp(cell, 0, cells[side] - 1);
    };
    return { x: along(x, 'width'), y: along(y, 'height') };
  }

  function press(event: PointerEvent): void {
    const pixel = pixelOf(event);
    if (event.button !== 0 || !contains(sheet, pixel)) return;
    if (onpick) return onpick(pixelAt(sheet, pixel.x, pixel.y));
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag = { from: cellOf(event), before: leftOut };
    sweep(event);
  }

  function sweep(event: PointerEvent): void {
    if (!drag) return;
    const [{ from, before }, to] = [drag, cellOf(event)];
    const isSwept = (cell: number): boolean => {
      const { x, y } = pointAt(cells, cell);
      return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
    };
    const sweptParts = new Set(groups.filter((group) => group.some(isSwept)).flat());
    const isLeaving = !before.has(indexAt(cells, from));
    leftOut = new Set(
      [...cuts.keys()].filter((cell) =>
        isSwept(cell) || sweptParts.has(cell) ? isLeaving : before.has(cell),
      ),
    );
  }
</script>

<div class="room" bind:contentRect={room}>
  <div class="sheet">
    <Picture raster={shown} size={scale * Math.max(sheet.width, sheet.height)} />
    <svg
      role="img"
      aria-label="Sheet"
      viewBox="0 0 {sheet.width} {sheet.height}"
      style:cursor={onpick ? 'crosshair' : 'pointer'}
      onpointerdown={press}
      onpointermove={sweep}
      onlostpointercapture={() => (drag = undefined)}
    >
      <path class="skipped" d={outline(['empty', 'repeat', 'left-out'], 'box')} />
      <path class="cross" d={outline(['repeat', 'left-out'], 'cross')} />
      <path class="halo" d={outline(['tile'], 'box')} />
      <path class="kept" d={outline(['tile'], 'box')} />
      <path class="halo" d={bigOutline} />
      <path class="big" d={bigOutline} />
      <path class="halo smooth" d={cellOutline} />
      <path class="big" d={cellOutline} />
    </svg>
  </div>
</div>

<style>
  .room {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
    overflow: hidden;
  }

  .sheet {
    position: absolute;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    touch-action: none;
  }

  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  .skipped {
    fill: var(--well);
    opacity: 0.7;
  }

  .cross {
    stroke: var(--muted);
    opacity: 0.4;
  }

  .halo {
    stroke: #0008;
    stroke-width: 3;
    shape-rendering: crispEdges;
  }

  .smooth {
    shape-rendering: auto;
  }

  .kept {
    stroke: #fff;
    shape-rendering: crispEdges;
  }

  .big {
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
