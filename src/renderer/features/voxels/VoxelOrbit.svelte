<!-- The module among its neighbours, to draw on from any side. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tile } from '../../../core/document/model';
  import { moduleSizeOf } from '../../../core/document/tiles/module-space';
  import { CUBE } from '../../../core/grid/cube/cube-cell';
  import type { Vector, VoxelModel } from '../../../core/models/model';
  import type { VoxelAim } from '../../../core/models/voxel-brush';
  import { castRay } from '../../../core/models/voxel-ray';
  import type { Point } from '../../../core/points';
  import type { Gesture, Press } from '../../canvas/gesture';
  import { moduleAt } from '../../scene/modules';
  import OrbitView from '../../scene/OrbitView.svelte';
  import { useSession } from '../../session/session.svelte';
  import { ModuleBox } from './module-box';
  import { useModuleView } from './module-view.svelte';
  import { voxelGesture } from './strokes';
  import { VoxelCursor } from './voxel-cursor.svelte';
  import { useVoxelEditor } from './voxel-editor.svelte';
  import { fittingVariants, ghostItems, neighbourItem, voxelExtent, wallGrid } from './voxel-items';
  import VoxelReadout from './VoxelReadout.svelte';

  /** In CSS pixels. */
  const SAMPLE_STEP = 2;
  const ONE_VOXEL = { width: 1, height: 1, levels: 1 };

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const editor = useVoxelEditor();
  const view = useModuleView();
  const { orbit } = view;
  const cursor = new VoxelCursor(editor, orbit);
  let hover: Point | undefined = $state.raw();

  const { model } = $derived(editor);
  const tileId = $derived(tile.id);
  // These are plain values, so that a move of the camera does not make the scene's items anew.
  const [width, top, height] = $derived(moduleSizeOf(view.setting, tile));
  /** A model may rise above its cells. */
  const rise = $derived(model ? (model.levels * width) / model.width : top);
  const box = $derived(new ModuleBox([width, rise, height]));
  const front = $derived(box.frontSides(orbit).join());
  const farSides = $derived(CUBE.sides.filter((side) => !front.includes(side)));

  const own = $derived(moduleAt(view.setting, model ? { ...tile, model } : tile));
  const grid = $derived(wallGrid(box, model ?? ONE_VOXEL, farSides));
  const fitting = $derived(editor.showsNeighbours && fittingVariants(session.rules, tileId));
  /** Those in front would hide the module. */
  const neighbours = $derived(
    farSides.map((side) => {
      const variant = fitting && fitting[side].at(editor.neighbourTurn % fitting[side].length);
      if (!variant) return undefined;
      const other = view.setting.tiles.find(({ id }) => id === variant.tileId)!;
      return neighbourItem(view.setting, other, variant, side);
    }),
  );

  const pointed = $derived(model && hover && aimAt(model, hover));
  const aimKey = $derived(JSON.stringify(pointed));
  /** The same object while the pointer stays on one face, so that the scene is not drawn again. */
  const aim = $derived.by(() => {
    void aimKey;
    return untrack(() => pointed);
  });
  const ghost = $derived(model ? ghostItems(box, model, editor.ghostAt(aim), cursor.isShown) : []);

  function aimAt(voxels: VoxelModel, point: Point): VoxelAim | undefined {
    if (cursor.voxel) return { voxel: cursor.voxel };
    const [across, up, down] = voxelExtent(box, voxels);
    const inVoxels = ([x, y, z]: Vector): Vector => [x / across, y / up, z / down];
    const { origin, direction } = orbit.rayThrough(point);
    return castRay(voxels, inVoxels(origin), inVoxels(direction));
  }

  function tool(press: Press): Gesture | 'turn' {
    return voxelGesture(editor, press, aimAt, SAMPLE_STEP) ?? 'turn';
  }
</script>

<OrbitView
  label="Module canvas"
  {orbit}
  bounds={box.boundsWith(own.surfaces)}
  items={[own, grid, ...neighbours, ...ghost]}
  {tool}
  cursor={model && cursor}
  onhover={(point) => (hover = point)}
  onkeydown={({ key }) => key.startsWith('Page') && cursor.show()}
  overlay={(pen) => box.drawSideNames(pen, orbit)}
/>
<VoxelReadout {aim} />
