<script lang="ts">
  import { VariantArts } from '../../../../core/art/art';
  import { areaAt, clipped } from '../../../../core/document/areas';
  import type { Area, Example } from '../../../../core/document/model';
  import { labelOf } from '../../../../core/document/tiles/variant-labels';
  import type { Point } from '../../../../core/points';
  import Readout from '../../../canvas/Readout.svelte';
  import Surface from '../../../canvas/Surface.svelte';
  import { CellBitmap } from '../../../canvas/cell-bitmap';
  import { backdropPainter } from '../../../canvas/ground';
  import { mapContent } from '../../../canvas/map-content';
  import { INK } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import { useSession } from '../../../session/session.svelte';
  import { brushPreviewPainter, seamHintPainter } from '../../map/painters/cursor';
  import { TilePreview } from '../../map/painters/tile-preview';
  import { placesPainter } from '../patterns/painter';
  import { usePatternSelection } from '../patterns/pattern-selection.svelte';
  import { ExampleCells } from './example-cells';
  import { useExampleEditor } from './example-editor.svelte';
  import { describeSeam, seamMarksPainter } from './seam-marks';
  import type { SeamMarks } from './seam-marks';
  import { beginExampleGesture } from './tools';

  const MARGIN = 10;
  const ERASING = `${INK.dark}aa`;

  const { example, marks }: { example: Example; marks: SeamMarks } = $props();
  const session = useSession();
  const patternSelection = $derived.by(usePatternSelection());
  const exampleEditor = $derived.by(useExampleEditor());
  const bitmap = new CellBitmap();
  const preview = new TilePreview();
  const variantArts = new VariantArts();
  let hover: Point | undefined = $state.raw();

  const { selection } = $derived(session);
  const { variants } = $derived(session.rules);
  const board = $derived(new ExampleCells(variants, example));
  const { grid } = $derived(board);
  const arts = $derived(variantArts.of(session.tileset, variants.list));
  const cell = $derived(hover && grid.geometry.placeAt(hover));
  const pointed = $derived(
    hover && exampleEditor.tool === 'ban' ? board.seamNear(hover) : undefined,
  );

  const cells: Painter = $derived.by(() => {
    const [{ cells }, pictures] = [board, arts];
    const paint = bitmap.artPainter(session.tileset, (at) => pictures[cells[at]]);
    return (pen, view) => {
      backdropPainter(pen, view);
      paint(pen, view);
    };
  });
  const places = $derived(
    exampleEditor.panel === 'patterns' ? placesPainter(patternSelection, example) : undefined,
  );
  const seams = $derived(
    seamMarksPainter(grid, exampleEditor.showsIllegal ? marks : { ...marks, illegal: [] }),
  );
  const brush = $derived.by(() => {
    const variant = selection.tile && variants.find(selection.tile.id, selection.orientation);
    return variant && arts[variant.index];
  });
  const cursor = $derived.by(() => {
    const { draft, tool } = exampleEditor;
    if (draft) return previewOf(draft.area, draft.erases);
    if (tool === 'ban')
      return pointed && seamHintPainter([grid.geometry.sideLine(pointed.seam)], INK.light);
    if (!cell || session.document.isBusy) return undefined;
    return previewOf(clipped(areaAt([cell]), example), tool === 'erase');
  });
  const variant = $derived(cell && board.variantAt(cell));
  const facts = $derived(
    pointed ? describeSeam(exampleEditor, pointed.pair) : [variant && labelOf(variant)],
  );

  function previewOf(area: Area, erases: boolean): Painter {
    const fill = erases ? ERASING : brush && preview.over(session.tileset, grid, area, brush);
    return brushPreviewPainter(grid, area, fill);
  }
</script>

<Surface
  label="Example canvas"
  viewport={exampleEditor.view}
  content={mapContent(grid, session.projection, MARGIN)}
  painters={[cells, places, seams, cursor]}
  tool={(press) => beginExampleGesture(exampleEditor, board, press)}
  onhover={(point) => (hover = point)}
/>
<Readout label="In the example" {facts} />
