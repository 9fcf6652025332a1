<!-- Without a tile, it shows the sample. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { isBig } from '../../../core/document/tiles/footprint';
  import { labelOf } from '../../../core/document/tiles/variant-labels';
  import { SquareGrid } from '../../../core/grid/square/square-grid';
  import { shifted } from '../../../core/pixels/floating';
  import { traced } from '../../../core/pixels/mask';
  import { brushTip } from '../../../core/pixels/shapes';
  import { contains, wrapped } from '../../../core/points';
  import type { Point } from '../../../core/points';
  import { placeOf, sizeOf } from '../../../core/words';
  import { floorPoint, stacked } from '../../canvas/painter';
  import type { Painter } from '../../canvas/painter';
  import Readout from '../../canvas/Readout.svelte';
  import { RING_MARGIN, SocketRing } from '../../canvas/socket-ring';
  import { KEY_DIRECTIONS } from '../../canvas/surface-input.svelte';
  import Surface from '../../canvas/Surface.svelte';
  import { useCommands } from '../../session/commands';
  import { isTextField } from '../../session/keyboard';
  import { useSession } from '../../session/session.svelte';
  import { depthPainters, outlinePainter } from './cell-painters';
  import { BRUSHES, useDrawing } from './drawing.svelte';
  import {
    artPainter,
    brushCursor,
    footprintPainter,
    framePainter,
    marqueePainter,
    neighboursPainter,
    ONE_PIXEL,
  } from './painters';
  import { transformSelected } from './selected-pixels';
  import { reachOf } from './strokes';
  import { Surroundings } from './surroundings.svelte';
  import { drawingTool } from './tools';
  import { veilPainter } from './veil';

  /** How much of each neighbour is in sight when the view is fitted. */
  const SURROUND = 0.25;
  /** In pixels. A large sample needs the room itself, and a pattern's width is enough. */
  const SAMPLE_SURROUND = 3;
  const SAMPLE_MARGIN = 12;
  const OWN_KEYS = '.flyout, [role="menu"], [aria-label="Map canvas"]';
  const OWN_ARROWS =
    'select, [role="listbox"], [role="radiogroup"], [role="menubar"], [role="separator"]';

  interface Props {
    tile?: Tile;
    overlay?: Painter;
    /** What the pattern tool does, which only a sample has. */
    findPattern?: (pixel: Point) => void;
  }

  const { tile, overlay, findPattern }: Props = $props();
  const session = useSession();
  const drawing = useDrawing();
  const commands = useCommands();
  const context = new Surroundings(session, drawing);
  let hover: Point | undefined = $state.raw();

  const { size, wraps } = $derived(drawing.target ?? { size: ONE_PIXEL, wraps: false });
  const rect = $derived(drawing.marquee.rect);
  const pointed = $derived(hover && floorPoint(hover));
  const pixel = $derived(pointed && wraps ? wrapped(size, pointed) : pointed);
  const whole = $derived(drawing.target?.whole);
  const footprint = $derived(whole && footprintPainter(whole));
  const showsContext = $derived(drawing.showsContext && (tile ? !isBig(tile) : wraps));
  const room = $derived(
    showsContext
      ? {
          margin: 0,
          surround: tile ? SURROUND : Math.min(SURROUND / 2, SAMPLE_SURROUND / size.width),
        }
      : { margin: tile ? RING_MARGIN : SAMPLE_MARGIN },
  );

  /** The tile's cells, if its art is more than they are. */
  const cells = $derived(session.projection.fillsCell ? undefined : whole);
  const isConfined = $derived(drawing.confines !== undefined);
  const pixels = $derived(
    artPainter(context.art, { whole, showsGrid: drawing.showsPixelGrid, isConfined }),
  );
  const frame = $derived(
    cells
      ? outlinePainter(cells, !isConfined)
      : showsContext
        ? framePainter(drawing.showsPixelGrid)
        : undefined,
  );
  const { behind, inFront }: { behind?: Painter; inFront: Painter } = $derived.by(() => {
    if (tile && !showsContext) {
      const ring = new SocketRing(session.tileset, tile, session.selection.orientation);
      return { inFront: ring.painter(session.socketLooks, false) };
    }
    if (cells) return depthPainters(context.neighbours, cells);
    return { inFront: neighboursPainter(context.neighbours) };
  });
  const veil = $derived(
    whole && showsContext ? veilPainter(whole, session.projection.unit) : undefined,
  );
  const cursor = $derived.by(() => {
    if (!pixel || !contains(size, pixel)) return undefined;
    if (!BRUSHES.includes(drawing.tool)) return brushCursor(traced(size, [pixel]));
    if (session.document.isBusy) return undefined;
    const erases = drawing.tool === 'eraser';
    const reach = reachOf(
      drawing,
      traced({ ...size, wraps }, [pixel], brushTip(drawing.size)),
      erases,
    );
    return brushCursor(reach, erases ? undefined : drawing.color);
  });

  const facts = $derived.by(() => {
    const neighbour = tile && pixel && !session.document.isBusy && context.neighbourAt(pixel);
    if (!neighbour)
      return [pixel && contains(size, pixel) && placeOf(pixel), rect && `${sizeOf(rect)} selected`];
    const { variant, candidates } = neighbour;
    if (!variant) return ['Nothing fits here'];
    const place = `${candidates.indexOf(variant) + 1} of ${candidates.length}`;
    return [labelOf(variant), place, candidates.length > 1 && 'click for the next'];
  });

  /** Wherever the keyboard is, but for controls that need these keys themselves. */
  function actOnSelection(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!rect || session.document.isBusy || session.dialogs.stack.length > 0) return;
    if (!(target instanceof Element) || isTextField(target) || target.closest(OWN_KEYS)) return;
    const movesPixels = drawing.tool === 'select' && !event.shiftKey && !target.closest(OWN_ARROWS);
    const direction = movesPixels && KEY_DIRECTIONS[key];
    if (key === 'Escape') return commands.run('pixels.none');
    if (direction)
      transformSelected(drawing, 'Move pixels', (floating) => shifted(floating, direction));
    else if (key === 'Delete' || key === 'Backspace') commands.run('pixels.clear');
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={actOnSelection} />

<Surface
  label="{tile ? 'Tile' : 'Sample'} canvas"
  viewport={drawing.viewport}
  content={{ grid: SquareGrid.of(size), cell: ONE_PIXEL, ...room }}
  painters={[
    stacked(behind, behind && veil, pixels),
    stacked(inFront, veil, frame, footprint),
    ...(tile ? [] : [overlay]),
    rect && marqueePainter(rect),
    cursor,
  ]}
  tool={(press) => drawingTool(context, findPattern)(drawing, press)}
  onhover={(point) => (hover = point)}
/>
<Readout label="Pixel under the pointer" {facts} />
