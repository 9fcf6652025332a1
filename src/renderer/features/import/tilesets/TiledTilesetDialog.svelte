<script lang="ts">
  import { composeOverview } from '../../../../core/art/maps/compose';
  import { EMPTY } from '../../../../core/document/maps/layout';
  import type { Tileset } from '../../../../core/document/model';
  import { isBig } from '../../../../core/document/tiles/footprint';
  import { convertTileset, likelyGridOf, onGrid } from '../../../../core/formats/import/convert';
  import type { ImportedTileset, WangSet } from '../../../../core/formats/import/model';
  import { convertWithSprites, findSprites } from '../../../../core/formats/import/sprites';
  import type { GridName } from '../../../../core/grid/grid';
  import type { Raster } from '../../../../core/pixels/raster';
  import { counted, sizeOf } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import GridChoice from '../GridChoice.svelte';
  import ImportPreview from '../ImportPreview.svelte';
  import WangSetChoice from '../WangSetChoice.svelte';

  interface Props extends Closable<{ tileset: Tileset; isMarked: boolean }> {
    fileName: string;
    source: ImportedTileset;
  }

  const MOST_PICTURES = 24;

  const { fileName, source: read, close }: Props = $props();
  let grid: GridName = $derived(likelyGridOf(read));
  const source = $derived(onGrid(read, grid));
  let wangSet: WangSet | undefined = $derived(source.wangSets.at(0));
  let takesSprites: boolean = $state(true);
  const sprites = $derived(wangSet && findSprites(source, wangSet));
  const result = $derived(
    attempted(() =>
      wangSet && sprites && takesSprites
        ? convertWithSprites(source, wangSet, sprites)
        : convertTileset(source, wangSet),
    ),
  );
  const tileset = $derived(result.value?.tileset);

  function sheetOf(set: Tileset): Raster {
    const variants = set.tiles.filter((tile) => !isBig(tile)).map(({ id }) => id);
    const width = Math.ceil(Math.sqrt(variants.length));
    const height = Math.ceil(variants.length / width);
    const cells = new Int32Array(width * height).map((_, at) =>
      at < variants.length ? at : EMPTY,
    );
    return composeOverview(
      { ...set, grid: undefined, cell: undefined },
      { width, height, variants, cells },
      1024,
    );
  }
</script>

<Modal
  title="Import {fileName}"
  width={1100}
  oncancel={() => close(null)}
  onsubmit={() => tileset && close({ tileset, isMarked: wangSet !== undefined })}
>
  <ImportPreview
    picture={tileset && sheetOf(tileset)}
    summary={tileset && `${counted(tileset.tiles.length, 'tile')} of ${sizeOf(tileset.tileSize)}`}
    warnings={result.value?.warnings}
    refusal={result.refusal}
  >
    {#snippet controls()}
      <div class="fields">
        {#if !read.layout && read.wangSets.length === 0}
          <GridChoice value={grid} onchange={(name) => (grid = name)} />
        {/if}
        {#if source.wangSets.length > 0}
          <WangSetChoice
            names={source.wangSets.map(({ name }) => name)}
            value={wangSet?.name ?? null}
            onchange={(name) => (wangSet = source.wangSets.find((it) => it.name === name))}
          />
        {/if}
      </div>
      <p class="hint">
        {#if wangSet}
          The colours of this {wangSet.type} set become sockets.
        {:else}
          The art comes in without sockets. You can infer them next.
        {/if}
      </p>
      {#if sprites?.images.length}
        <label class="row">
          <input type="checkbox" bind:checked={takesSprites} />
          Also take {counted(sprites.images.length, 'sprite')}
        </label>
        <div class="row sprites">
          {#each sprites.images.slice(0, MOST_PICTURES) as { name, image } (name)}
            <Picture raster={image} size={40} />
          {/each}
        </div>
        <p class="hint">
          They need no sockets. Select one and press Scatter to stand it on a ground.
        </p>
      {/if}
    {/snippet}
  </ImportPreview>
  {#snippet buttons()}<button class="primary" data-first disabled={!tileset}>
      Import
    </button>{/snippet}
</Modal>

<style>
  .sprites {
    flex-wrap: wrap;
  }
</style>
