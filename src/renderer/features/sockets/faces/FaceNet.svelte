<!-- The six faces side by side, each over the module as it is seen from that side. -->
<script lang="ts">
  import { elevationPicture } from '../../../../core/art/module-pictures';
  import type { Tile } from '../../../../core/document/model';
  import { CUBE, DOWN, UP } from '../../../../core/grid/cube/cube-cell';
  import { SquareGrid } from '../../../../core/grid/square/square-grid';
  import type { Point, Rect } from '../../../../core/points';
  import type { Gesture, Press } from '../../../canvas/gesture';
  import type { KeyStops } from '../../../canvas/key-stops';
  import { fillChecker, toCanvas, toScreen } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import Surface from '../../../canvas/Surface.svelte';
  import type { View } from '../../../canvas/viewport.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { ONE_PIXEL } from '../../draw/painters';
  import { drawSideName } from '../../voxels/module-box';
  import { useModuleView } from '../../voxels/module-view.svelte';
  import type { FaceLayout, FaceTool } from './face-layout';
  import FaceReadout from './FaceReadout.svelte';
  import { CubeNet } from './net';

  const MARGIN = 8;
  /** In CSS pixels, from a face to its name. */
  const NAME_GAP = 9;
  /** In pixels, of the longer side of a face's picture. */
  const PICTURE = 192;

  const { tile, tool }: { tile: Tile; tool: FaceTool } = $props();
  const session = useSession();
  const { netView } = useModuleView();
  let hover: Point | undefined = $state.raw();

  const net = $derived(new CubeNet(tile));
  const layout: FaceLayout = $derived({
    sides: CUBE.sides,
    toScreen: (side, point) => onScreen(net.pointOf(side, point)),
    placeAt: (point) => net.placeAt(netView.toGrid(point)),
  });
  const aim = $derived(hover && onScreen(hover));
  const stops: KeyStops = {
    nearest: (_, point) => net.middleOf(net.nearest(point)),
    next: (_, stop, direction) => net.middleOf(net.next(net.nearest(stop), direction)),
  };

  const pictures: Painter = $derived.by(() => {
    const faces = Object.entries(net.boxes).map(([side, box]) => {
      const scale = PICTURE / Math.max(box.width, box.height);
      const size = { width: Math.round(box.width * scale), height: Math.round(box.height * scale) };
      const art = tile.model && toCanvas(elevationPicture(session.tileset, tile, side, size));
      return { side, box, art };
    });
    return (pen, view) => {
      for (const { side, box, art } of faces) {
        const { x, y, width, height } = boxOnScreen(view, box);
        fillChecker(pen, { x, y, width, height });
        if (art) pen.drawImage(art, x, y, width, height);
        if (side === UP) drawSideName(pen, side, { x: x - 5, y: y + NAME_GAP }, 'right');
        else if (side === DOWN)
          drawSideName(pen, side, { x: x - 5, y: y + height - NAME_GAP }, 'right');
        else drawSideName(pen, side, { x: x + width / 2, y: y + height + NAME_GAP }, 'center');
      }
    };
  });

  function onScreen(point: Point): Point {
    return toScreen(netView.view, point);
  }

  function boxOnScreen(view: View, box: Rect): Rect {
    const { width, height } = view.cell;
    return { ...toScreen(view, box), width: box.width * width, height: box.height * height };
  }

  function begin(press: Press): Gesture | undefined {
    const gesture = tool.begin(layout, { ...press, point: onScreen(press.point) });
    return gesture && { ...gesture, move: (point) => gesture.move(onScreen(point)) };
  }
</script>

<Surface
  label="Unfolded cube"
  viewport={netView}
  content={{ grid: SquareGrid.of(net.size), cell: ONE_PIXEL, margin: MARGIN }}
  painters={[pictures, tool.overlay(layout, aim)]}
  tool={begin}
  {stops}
  onhover={(point) => (hover = point)}
/>
<FaceReadout {tile} place={aim && layout.placeAt(aim)} />
