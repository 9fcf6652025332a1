<!-- Without a tile, it shows the sample. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { orientEdges } from '../../../core/grid/orientation';
  import { shifted } from '../../../core/pixels/floating';
  import { traced } from '../../../core/pixels/mask';
  import { brushTip } from '../../../core/pixels/shapes';
  import { contains, wrapped } from '../../../core/points';
  import type { Point } from '../../../core/points';
  import { placeOf, sizeOf } from '../../../core/words';
  import { floorPoint } from '../../canvas/painter';
  import type { Painter } from '../../canvas/painter';
  import Readout from '../../canvas/Readout.svelte';
  import { RING_MARGIN, ringPainter } from '../../canvas/socket-ring';
  import { KEY_DIRECTIONS } from '../../canvas/surface-input.svelte';
  import Surface from '../../canvas/Surface.svelte';
  import { useCommands, useEditor } from '../../session/context';
  import { isTextField } from '../../session/keys';
  import { BRUSHES } from './drawing.svelte';
  import {
    artPainter,
    brushCursor,
    marqueePainter,
    neighboursPainter,
    ONE_PIXEL,
  } from './painters';
  import { transformSelected } from './selected-pixels';
  import { reachOf } from './strokes';
  import { Surroundings } from './surroundings.svelte';
  import { drawingTool } from './tools';

  /** How much of each neighbour is in sight when the view is fitted. */
  const SURROUND = 0.25;
  const SAMPLE_MARGIN = 12;
  const OWN_KEYS = '.flyout, [role="menu"], [aria-label="Map canvas"]';
  const OWN_ARROWS =
    'select, [role="listbox"], [role="radiogroup"], [role="menubar"], [role="separator"]';

  const { tile, overlay }: { tile?: Tile; overlay?: Painter } = $props();
  const editor = useEditor();
  const commands = useCommands();
  const { workspace, drawing } = editor;
  const context = new Surroundings(editor);
  let hover: Point | undefined = $state.raw();

  const { size, wraps } = $derived(editor.selection.subject ?? { size: ONE_PIXEL, wraps: false });
  const rect = $derived(editor.marquee.rect);
  const pointed = $derived(hover && floorPoint(hover));
  const pixel = $derived(pointed && wraps ? wrapped(size, pointed) : pointed);
  const showsContext = $derived(drawing.showsContext && (tile !== undefined || wraps));
  const room = $derived(
    showsContext
      ? { margin: 0, surround: tile ? SURROUND : SURROUND / 2 }
      : { margin: tile ? RING_MARGIN : SAMPLE_MARGIN },
  );

  const pixels = $derived(artPainter(context.art, workspace.showsPixelGrid));
  const surroundings = $derived.by(() => {
    if (showsContext || !tile)
      return neighboursPainter(context.neighbours, workspace.showsPixelGrid);
    const edges = orientEdges(tile.edges, editor.selection.orientation);
    return ringPainter({ ...tile, edges }, editor.socketLooks, false);
  });
  const cursor = $derived.by(() => {
    if (!pixel || !contains(size, pixel)) return undefined;
    if (!BRUSHES.includes(drawing.tool)) return brushCursor(traced(size, [pixel]));
    if (editor.document.isBusy) return undefined;
    const reach = reachOf(editor, traced({ ...size, wraps }, [pixel], brushTip(drawing.size)));
    return brushCursor(reach, drawing.tool === 'eraser' ? undefined : drawing.color);
  });

  const facts = $derived.by(() => {
    const neighbour = tile && pixel && !editor.document.isBusy && context.neighbourAt(pixel);
    if (!neighbour)
      return [pixel && contains(size, pixel) && placeOf(pixel), rect && `${sizeOf(rect)} selected`];
    const { variant, candidates } = neighbour;
    if (!variant) return ['Nothing fits here'];
    const place = `${candidates.indexOf(variant) + 1} of ${candidates.length}`;
    return [variant.name, place, candidates.length > 1 && 'click for the next'];
  });

  /** Wherever the keyboard is, but for controls that need these keys themselves. */
  function actOnSelection(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!rect || editor.document.isBusy || editor.dialogs.stack.length > 0) return;
    if (!(target instanceof Element) || isTextField(target) || target.closest(OWN_KEYS)) return;
    const movesPixels = drawing.tool === 'select' && !event.shiftKey && !target.closest(OWN_ARROWS);
    const direction = movesPixels && KEY_DIRECTIONS[key];
    if (key === 'Escape') return commands.run('pixels.none');
    if (direction)
      transformSelected(editor, 'Move pixels', (floating) => shifted(floating, direction));
    else if (key === 'Delete' || key === 'Backspace') commands.run('pixels.clear');
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={actOnSelection} />

<Surface
  label="{tile ? 'Tile' : 'Sample'} canvas"
  viewport={workspace.tileView}
  content={{ grid: size, cell: ONE_PIXEL, ...room }}
  painters={[
    pixels,
    surroundings,
    ...(tile ? [] : [overlay]),
    rect && marqueePainter(rect),
    cursor,
  ]}
  tool={drawingTool(context)}
  onhover={(point) => (hover = point)}
/>
<Readout label="Pixel under the pointer" {facts} />
