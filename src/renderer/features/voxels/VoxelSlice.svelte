<!-- One slice of a model from above, over a shadow of what is below. It reaches the inside. -->
<script lang="ts">
  import { SquareGrid } from '../../../core/grid/square/square-grid';
  import type { VoxelModel } from '../../../core/models/model';
  import { clippedBox, colorOfVoxel } from '../../../core/models/voxel-brush';
  import type { VoxelAim } from '../../../core/models/voxel-brush';
  import { CLEAR, multiplied, rgba } from '../../../core/pixels/color';
  import type { Color } from '../../../core/pixels/color';
  import { maskWhere } from '../../../core/pixels/mask';
  import { rasterFrom } from '../../../core/pixels/raster';
  import { indexAt } from '../../../core/points';
  import type { Point } from '../../../core/points';
  import { floorPoint } from '../../canvas/painter';
  import Surface from '../../canvas/Surface.svelte';
  import { artPainter, brushCursor, ONE_PIXEL } from '../draw/painters';
  import { useModuleView } from './module-view.svelte';
  import { voxelGesture } from './strokes';
  import { useVoxelEditor } from './voxel-editor.svelte';
  import VoxelReadout from './VoxelReadout.svelte';

  const MARGIN = 16;
  /** In voxels. */
  const SAMPLE_STEP = 0.5;
  /** These two only make a colour fainter. */
  const BELOW = rgba(255, 255, 255, 70);
  const GHOST = rgba(255, 255, 255, 150);

  const { model }: { model: VoxelModel } = $props();
  const editor = useVoxelEditor();
  const { sliceView } = useModuleView();
  let hover: Point | undefined = $state.raw();

  const size = $derived({ width: model.width, height: model.height });
  const art = $derived(artPainter(rasterFrom(size, colorAt), { showsGrid: true }));
  const aim = $derived(hover && aimAt(hover));
  const ghost = $derived.by(() => {
    const covered = new Uint8Array(size.width * size.height);
    const { boxes, color } = editor.ghostAt(aim);
    for (const box of boxes) {
      const [from, to] = clippedBox(model, box) ?? [];
      if (!from || !to) continue;
      for (let y = from.y; y <= to.y; y++)
        for (let x = from.x; x <= to.x; x++) covered[indexAt(size, { x, y })] = 1;
    }
    return brushCursor(
      maskWhere(size, (at) => covered[at] === 1),
      color && multiplied(color, GHOST),
    );
  });

  function colorAt(x: number, y: number): Color {
    for (let z = editor.slice; z >= 0; z--) {
      const color = colorOfVoxel(model, { x, y, z });
      if (color !== CLEAR) return z === editor.slice ? color : multiplied(color, BELOW);
    }
    return CLEAR;
  }

  function aimAt(point: Point): VoxelAim {
    return { voxel: { ...floorPoint(point), z: editor.slice } };
  }
</script>

<Surface
  label="Slice canvas"
  viewport={sliceView}
  content={{ grid: SquareGrid.of(size), cell: ONE_PIXEL, margin: MARGIN }}
  painters={[art, ghost]}
  tool={(press) => voxelGesture(editor, press, (_, point) => aimAt(point), SAMPLE_STEP)}
  onhover={(point) => (hover = point)}
/>
<VoxelReadout {aim} />
