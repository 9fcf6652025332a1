<!-- The module in its cube, with the faces that the camera sees laid over it. -->
<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { moduleSizeOf } from '../../../../core/document/tiles/module-space';
  import type { SegmentPlace } from '../../../../core/document/tiles/segments';
  import { faceSide } from '../../../../core/grid/cube/face';
  import { patchAt } from '../../../../core/grid/cube/face-regions';
  import { seenOnFace } from '../../../../core/models/face-space';
  import type { Point } from '../../../../core/points';
  import { cornersOf } from '../../../../core/polygons';
  import type { Pen } from '../../../canvas/painter';
  import type { SceneLines } from '../../../scene/items';
  import { moduleAt } from '../../../scene/modules';
  import OrbitView from '../../../scene/OrbitView.svelte';
  import { hitPolygon } from '../../../scene/picking';
  import { prismEdges } from '../../../scene/space';
  import { ModuleBox } from '../../voxels/module-box';
  import { useModuleView } from '../../voxels/module-view.svelte';
  import type { FaceLayout, FaceTool } from './face-layout';
  import FaceReadout from './FaceReadout.svelte';
  import { PatchCursor } from './patch-cursor.svelte';

  const FACE = cornersOf({ x: 0, y: 0, width: 1, height: 1 });

  const { tile, tool }: { tile: Tile; tool: FaceTool } = $props();
  const view = useModuleView();
  const { orbit } = view;
  const cursor = new PatchCursor(orbit, () => ({ tile, layout }));
  let hover: Point | undefined = $state.raw();

  const box = $derived(new ModuleBox(moduleSizeOf(view.setting, tile)));
  const layout: FaceLayout = $derived({
    sides: box.frontSides(orbit),
    toScreen: (side, point, depth) =>
      orbit.project(box.pointOn(side, point, depth)) ?? orbit.middle,
    placeAt,
  });
  const cage: SceneLines = $derived.by(() => {
    const [width, top, height] = box.size;
    const paths = prismEdges(cornersOf({ x: 0, y: 0, width, height }), 0, top);
    return { kind: 'lines', paths, color: '#80889899', width: 1 };
  });
  /** Without a model there is only a block in the sockets' colours, which the patches show better. */
  const own = $derived(tile.model && moduleAt(view.setting, tile));
  const items = $derived([own, cage]);

  function placeAt(point: Point): SegmentPlace | undefined {
    const [ray, [width, top, height]] = [orbit.rayThrough(point), box.size];
    for (const side of layout.sides) {
      const hit = hitPolygon(
        ray,
        FACE.map((corner) => box.pointOn(side, corner)),
      );
      if (!hit) continue;
      const [x, y, z] = hit.point;
      const onFace = seenOnFace(side, [x / width, y / top, z / height]);
      return { side, index: patchAt(faceSide(tile.edges[side]), onFace) };
    }
    return undefined;
  }

  function overlay(pen: Pen): void {
    box.drawSideNames(pen, orbit);
    tool.overlay(layout, hover)(pen);
  }
</script>

<OrbitView
  label="Module canvas"
  {orbit}
  bounds={box.boundsWith(own?.surfaces)}
  {items}
  tool={(press) => (tool.reaches(layout, press.point) ? tool.begin(layout, press) : 'turn')}
  {cursor}
  onhover={(point) => (hover = point)}
  {overlay}
/>
<FaceReadout {tile} place={hover && placeAt(hover)} />
