<script lang="ts">
  import { tick } from 'svelte';
  import type { Variant } from '../../../core/document/tiles/variants';
  import { SquareGrid } from '../../../core/grid/square/square-grid';
  import type { Point } from '../../../core/points';
  import type { Pair } from '../../../core/rules/pairs';
  import type { Gesture, Press } from '../../canvas/gesture';
  import { floorPoint, toScreen } from '../../canvas/painter';
  import Surface from '../../canvas/Surface.svelte';
  import { useSession } from '../../session/session.svelte';
  import {
    cellsPainter,
    guidesPainter,
    HEADER,
    headerCorner,
    headersPainter,
    LEAST_CELL,
  } from './matrix-painters';
  import { usePairEditor } from './pair-editor.svelte';
  import type { PairTable } from './pair-table';

  interface Props {
    table: PairTable;
    selected?: Variant;
    onpoint: (pair?: Pair) => void;
  }

  const CELL = { width: 24, height: 24 };

  const { table, selected, onpoint }: Props = $props();
  const session = useSession();
  const pairEditor = usePairEditor();
  const viewport = pairEditor.matrixView;
  let hover: Point | undefined = $state.raw();

  const count = $derived(table.variants.length);
  const pair = $derived(hover && pairAt(hover));
  const side = $derived(pairEditor.matrixSide(table.rules.cellType));
  const cells = $derived(cellsPainter(table, side));
  const headers = $derived(headersPainter(table));
  const guides = $derived(
    guidesPainter(
      selected && table.rowOf(selected),
      pair && { x: table.rowOf(pair.to), y: table.rowOf(pair.from) },
    ),
  );

  $effect(() => onpoint(pair));

  /** The variants of a point's row and column. On a header, it has only one of them. */
  function variantsAt(point: Point): { from?: Variant; to?: Variant } {
    const [screen, corner] = [toScreen(viewport.view, point), headerCorner(viewport.view)];
    const { x, y } = floorPoint(point);
    if (x >= count || y >= count) return {};
    return {
      from: screen.y >= corner.y ? table.variants[y] : undefined,
      to: screen.x >= corner.x ? table.variants[x] : undefined,
    };
  }

  function pairAt(point: Point): Pair | undefined {
    const { from, to } = variantsAt(point);
    return from && to && { from, side, to };
  }

  function zoomIn(point: Point): void {
    const pivot = toScreen(viewport.view, point);
    while (viewport.view.cell.width < CELL.width) viewport.zoomAt(pivot, 'in');
  }

  /** The surface keeps the keyboard's cursor in its frame, but knows nothing of the headers. */
  async function uncoverCursor({ key, shiftKey }: KeyboardEvent): Promise<void> {
    if (shiftKey || !key.startsWith('Arrow')) return;
    await tick();
    if (!hover) return;
    const { x, y } = toScreen(viewport.view, floorPoint(hover));
    if (x < HEADER || y < HEADER) viewport.panBy(Math.max(0, HEADER - x), Math.max(0, HEADER - y));
  }

  function tool({ point, erases, picks }: Press): Gesture | undefined {
    const pressed = pairAt(point);
    if (!pressed || picks) {
      const { from, to } = variantsAt(point);
      const variant = from ?? to;
      if (variant) session.selection.selectTile(variant.tileId, variant.orientation);
      return undefined;
    }
    if (viewport.view.cell.width < LEAST_CELL) return void zoomIn(point);
    const [label, edit] = table.click(pressed, { turns: pairEditor.withTurns, erases });
    const transaction = session.document.begin(label);
    session.notices.attempt(() => transaction.apply(edit), 'edit');
    return { move: () => {}, finish: transaction.commit, cancel: transaction.cancel };
  }
</script>

<div role="presentation" onkeydown={uncoverCursor}>
  <Surface
    label="Rule matrix"
    {viewport}
    content={{
      grid: SquareGrid.of({ width: count, height: count }),
      cell: CELL,
      margin: HEADER + 2,
    }}
    painters={[cells, headers, guides]}
    {tool}
    onhover={(point) => (hover = point)}
  />
</div>
