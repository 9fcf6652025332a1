<script lang="ts">
  import { VariantArts } from '../../../../core/art/art';
  import { areaAt, clipped } from '../../../../core/document/areas';
  import type { Example } from '../../../../core/document/model';
  import type { Point } from '../../../../core/points';
  import { describePair } from '../../../../core/rules/pairs';
  import { toCanvas } from '../../../canvas/bitmap';
  import { CellBitmap } from '../../../canvas/cell-bitmap';
  import { fillChecker, floorPoint, gridBox, INK } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import Readout from '../../../canvas/Readout.svelte';
  import Surface from '../../../canvas/Surface.svelte';
  import { useEditor } from '../../../session/context';
  import { coverPainter, seamHintPainter } from '../../map/painters/cursor';
  import { placesPainter } from '../patterns/painter';
  import { ExampleCells } from './example-cells';
  import { seamMarksPainter, seamStatus } from './seam-marks';
  import type { SeamMarks } from './seam-marks';
  import { exampleTool } from './tools';

  const MARGIN = 10;
  const ERASING = `${INK.dark}aa`;
  const STATUS_TEXT = { bad: 'a bad example', illegal: 'illegal until it is learned' };

  const { example, marks }: { example: Example; marks: SeamMarks } = $props();
  const editor = useEditor();
  const bitmap = new CellBitmap();
  const variantArts = new VariantArts();
  let hover: Point | undefined = $state.raw();

  const { teaching, selection } = $derived(editor);
  const { variants } = $derived(editor.rules);
  const board = $derived(new ExampleCells(variants, example));
  const arts = $derived(variantArts.of(editor.tileset, variants.list));
  const cell = $derived(hover && floorPoint(hover));
  const pointed = $derived(hover && teaching.tool === 'ban' ? board.seamNear(hover) : undefined);

  const cells: Painter = $derived.by(() => {
    const [{ cells }, pictures] = [board, arts];
    const paint = bitmap.painter(editor.tileset.tileSize, (at) => pictures[cells[at]]);
    return (pen, view) => {
      fillChecker(pen, gridBox(view));
      paint(pen, view);
    };
  });
  const places = $derived(
    teaching.panel === 'patterns' ? placesPainter(editor, example) : undefined,
  );
  const seams = $derived(
    seamMarksPainter(teaching.showsIllegal ? marks : { ...marks, illegal: [] }),
  );
  const brush = $derived.by(() => {
    const variant = selection.tile && variants.find(selection.tile.id, selection.orientation);
    const art = variant && arts[variant.index];
    return art && toCanvas(art);
  });
  const cursor = $derived.by(() => {
    const { draft, tool } = teaching;
    if (draft) return coverPainter(draft.area, draft.erases ? ERASING : brush);
    if (tool === 'ban') return pointed && seamHintPainter([pointed.seam], INK.light);
    if (!cell || editor.document.isBusy) return undefined;
    return coverPainter(clipped(areaAt([cell]), example), tool === 'erase' ? ERASING : brush);
  });
  const facts = $derived.by(() => {
    if (!pointed) return [cell && board.variantAt(cell)?.name];
    const standing = seamStatus(editor, pointed.pair);
    return [describePair(pointed.pair), standing && STATUS_TEXT[standing]];
  });
</script>

<Surface
  label="Example canvas"
  viewport={teaching.view}
  content={{
    grid: { width: example.width, height: example.height },
    cell: editor.tileset.tileSize,
    margin: MARGIN,
  }}
  painters={[cells, places, seams, cursor]}
  tool={exampleTool(board)}
  onhover={(point) => (hover = point)}
/>
<Readout label="In the example" {facts} />
