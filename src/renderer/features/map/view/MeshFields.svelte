<!-- Rows of the map's settings: what its irregular mesh is made from. -->
<script lang="ts">
  import { isUpright } from '../../../../core/document/tiles/variants';
  import { countQuads } from '../../../../core/grid/quad-mesh';
  import type { QuadMesh } from '../../../../core/grid/quad-mesh';
  import { LIMITS } from '../../../../core/limits';
  import { layerVariants } from '../../../../core/rules/zones';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import { layMesh, recipeOf } from '../mesh-commands';

  const { mesh }: { mesh: QuadMesh } = $props();
  const session = useSession();
  const upright = $derived.by(() => {
    const { rules, selection, tileset, cellType } = session;
    const used = new Set(layerVariants(rules, selection.map).map(({ tileId }) => tileId));
    return tileset.tiles.filter((it) => used.has(it.id) && !it.empty && isUpright(cellType, it));
  });
</script>

<span class="muted">Rings</span>
<div class="row">
  <NumberField
    label="Rings of the mesh"
    value={mesh.rings}
    min={1}
    max={LIMITS.meshRings}
    digits={5}
    oncommit={(rings) => layMesh(session, 'Set rings', { ...recipeOf(session), rings })}
  />
  <span class="hint">{counted(countQuads(mesh), 'quad')}</span>
</div>
<span class="muted">Mesh seed</span>
<div class="row">
  <NumberField
    label="Seed of the mesh"
    value={mesh.seed}
    min={Number.MIN_SAFE_INTEGER}
    max={Number.MAX_SAFE_INTEGER}
    digits={5}
    oncommit={(seed) => layMesh(session, 'Set mesh seed', { ...recipeOf(session), seed })}
  />
  <CommandButton id="map.nextMesh" />
  <CommandButton id="brush.points" />
</div>
{#if upright.length > 0}
  <p class="hint">
    {counted(upright.length, 'tile does', 'tiles do')} not turn, while quads face every way. Problems
    has the fix.
  </p>
{/if}
