<script lang="ts">
  import { matchCells } from '../../core/formats/tiled/read/match';
  import type { TiledMap, WangSet } from '../../core/formats/tiled/read/model';
  import { mainTileset, mainWangSet } from '../../core/formats/tiled/read/own-tiles';
  import { placeMap, placeWithOwnTiles } from '../../core/formats/tiled/read/place';
  import type { MapUse, Placed } from '../../core/formats/tiled/read/place';
  import { stackLayers } from '../../core/formats/tiled/read/stacks';
  import { withFirstPatterns } from '../../core/patterns/first-patterns';
  import { composeOverview } from '../../core/pixels/compose';
  import type { Tileset } from '../../core/tileset/model';
  import { counted, sizeOf } from '../../core/words';
  import Select from '../controls/Select.svelte';
  import Modal from '../dialogs/Modal.svelte';
  import { attempted } from '../intake/attempted';
  import type { Closable } from '../state/dialogs.svelte';
  import ImportBench from './ImportBench.svelte';
  import WangSetChoice from './WangSetChoice.svelte';

  interface Props extends Closable<{
    tileset: Tileset;
    id: string;
    use: MapUse;
    isNewSet: boolean;
  }> {
    fileName: string;
    map: TiledMap;
    /** The tileset that the map may join. */
    open?: Tileset;
  }

  const USES: readonly [use: MapUse, label: string, hint: string][] = [
    ['kept', 'A map to check', 'It is kept as it is, and the overlays show what is wrong.'],
    ['presets', 'Presets to complete', 'Its tiles stay, and the solver fills the empty cells.'],
    ['example', 'An example to learn from', 'New maps take after it.'],
  ];

  const { fileName, map, open, close }: Props = $props();
  let layer: string | null = $state(null);
  const stacked = $derived(
    attempted(() => {
      const stacks = stackLayers(map, layer ?? undefined);
      return { stacks, main: mainTileset(stacks) };
    }),
  );
  const stacks = $derived(stacked.value?.stacks);
  const fit = $derived(stacks && open && matchCells(map, stacks, open));

  // Each of these three starts as a guess, until the user says otherwise.
  let isNewSet: boolean = $derived(!fit || fit.found * 2 < fit.filled);
  let wangSet: WangSet | undefined = $derived(stacks && mainWangSet(stacks));
  let chosenUse: MapUse | undefined = $state();
  const hasRules = $derived(!isNewSet || wangSet !== undefined);
  const use = $derived(chosenUse ?? (hasRules ? 'kept' : 'example'));

  const result = $derived(
    stacks &&
      attempted(() =>
        open && !isNewSet
          ? placeMap(map, stacks, use, open)
          : placeWithOwnTiles(map, stacks, use, wangSet),
      ),
  );
  const placed = $derived(result?.value);

  function summaryOf({ tileset, match: { found, filled } }: Placed): string {
    const cells = `${found.toLocaleString('en')} of ${counted(filled, 'filled cell')}`;
    return isNewSet
      ? `${sizeOf(map)} cells, and a new tileset of ${counted(tileset.tiles.length, 'tile')}`
      : `${sizeOf(map)} cells. Found the tile for ${cells}.`;
  }

  function submit(): void {
    if (!placed) return;
    const learns = isNewSet && use === 'example';
    const tileset = learns ? withFirstPatterns(placed.tileset) : placed.tileset;
    close({ tileset, id: placed.id, use, isNewSet });
  }
</script>

<Modal title="Import {fileName}" width={1160} oncancel={() => close(null)} onsubmit={submit}>
  <ImportBench
    picture={placed && composeOverview(placed.tileset, placed.match.layout, 1024)}
    summary={placed && summaryOf(placed)}
    warnings={placed?.warnings}
    refusal={stacked.refusal ?? result?.refusal}
  >
    {#snippet choices()}
      <div class="uses" role="radiogroup" aria-label="Bring it in as">
        {#each USES as [value, label, hint] (value)}
          <label class="row">
            <input
              type="radio"
              name="use"
              checked={use === value}
              onchange={() => (chosenUse = value)}
            />
            {label}
          </label>
          <p class="hint">{hint}</p>
        {/each}
      </div>
      <div class="fields">
        {#if open}
          <span class="muted">Tiles</span>
          <Select
            label="Tiles"
            value={isNewSet}
            options={[
              [false, `Those of ${open.name}`],
              [true, 'Its own, as a new tileset'],
            ]}
            onchange={(value) => (isNewSet = value)}
          />
        {/if}
        {#if isNewSet && stacked.value}
          <WangSetChoice
            wangSets={stacked.value.main.wangSets}
            value={wangSet}
            onchange={(it) => (wangSet = it)}
          />
        {/if}
        {#if map.layers.length > 1}
          <span class="muted">Layer</span>
          <Select
            label="Layer"
            value={layer}
            options={[
              [null, 'All that are visible'],
              ...map.layers.map(({ name }) => [name, name] as const),
            ]}
            onchange={(name) => (layer = name)}
          />
        {/if}
      </div>
      {#if !hasRules && use !== 'example'}
        <p class="hint">Without a Wang set the tiles have no sockets. Mark or infer them next.</p>
      {/if}
    {/snippet}
  </ImportBench>
  {#snippet buttons()}<button class="primary" data-first disabled={!placed}>
      Import
    </button>{/snippet}
</Modal>

<style>
  .uses .hint {
    margin: 0 0 8px 27px;
  }
</style>
