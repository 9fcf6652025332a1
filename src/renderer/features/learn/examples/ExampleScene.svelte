<!-- An example of cubes in 3D. -->
<script lang="ts">
  import { areaAt, cellsIn, clipped } from '../../../../core/document/areas';
  import { layoutOn } from '../../../../core/document/maps/layout';
  import { cellsOfPlaced } from '../../../../core/document/maps/presets';
  import type { Example } from '../../../../core/document/model';
  import { labelOf } from '../../../../core/document/tiles/variant-labels';
  import type { Point } from '../../../../core/points';
  import { INK } from '../../../canvas/painter';
  import Readout from '../../../canvas/Readout.svelte';
  import { useSession } from '../../../session/session.svelte';
  import type { Highlight } from '../../map/scene/highlights';
  import { layerModules, previewModules } from '../../map/scene/map-modules';
  import type { NamedPlace } from '../../map/scene/map-modules';
  import MapScene from '../../map/scene/MapScene.svelte';
  import { ExampleCells } from './example-cells';
  import { useExampleEditor } from './example-editor.svelte';
  import { describeSeam, ILLEGAL_INK } from './seam-marks';
  import type { SeamMarks } from './seam-marks';
  import { beginExampleGesture } from './tools';

  const { example, marks }: { example: Example; marks: SeamMarks } = $props();
  const session = useSession();
  const exampleEditor = $derived.by(useExampleEditor());
  let hover: Point | undefined = $state.raw();

  const { levels, draft, tool } = $derived(exampleEditor);
  const { selection, tileset } = $derived(session);
  const { variants } = $derived(session.rules);
  const board = $derived(new ExampleCells(variants, example));
  const layout = $derived(layoutOn(example, variants.names, board.cells));
  const cell = $derived(hover && board.grid.geometry.placeAt(hover));
  const pointed = $derived(
    hover && tool === 'ban' ? board.seamNear(hover, levels.sight) : undefined,
  );
  const isErasing = $derived(draft?.erases ?? tool === 'erase');

  const aimed = $derived.by(() => {
    if (draft) return cellsIn(draft.area);
    return cell && tool !== 'ban' && !session.document.isBusy
      ? cellsIn(clipped(areaAt([cell]), example))
      : [];
  });
  const preview = $derived.by(() => {
    const brush = selection.tile && variants.find(selection.tile.id, selection.orientation);
    if (!brush || isErasing) return [];
    const parts = aimed.flatMap((place) => cellsOfPlaced(variants, example, place, brush));
    return previewModules(
      tileset,
      example,
      parts.map((it): NamedPlace => [it.place, it.variant.name]),
    );
  });
  const illegal: Highlight = $derived({ spots: marks.illegal, color: ILLEGAL_INK, isDashed: true });
  const bad: Highlight = $derived({ spots: marks.bad, color: INK.danger, isUrgent: true });
  const cursor: Highlight = $derived({
    spots: pointed ? [pointed.seam] : aimed,
    color: isErasing ? INK.danger : INK.light,
  });
  const facts = $derived.by(() => {
    if (pointed) return describeSeam(exampleEditor, pointed.pair);
    const place = levels.sight?.hit?.cell ?? cell;
    if (!place || !board.grid.contains(place)) return [];
    const variant = board.variantAt(place);
    return [board.grid.nameOf(place), variant && labelOf(variant)];
  });
</script>

<MapScene
  label="Example canvas"
  name={example.id}
  {levels}
  modules={layerModules(tileset, example, layout)}
  {preview}
  highlights={[exampleEditor.showsIllegal ? illegal : undefined, bad, cursor]}
  tool={(press) => beginExampleGesture(exampleEditor, board, press)}
  onhover={(point) => (hover = point)}
/>
<Readout label="In the example" {facts} />
