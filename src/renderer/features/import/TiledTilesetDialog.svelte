<script lang="ts">
  import { composeOverview } from '../../../core/art/compose';
  import { EMPTY } from '../../../core/document/layout';
  import type { Tileset } from '../../../core/document/model';
  import { convertTileset } from '../../../core/formats/import/convert';
  import type { ImportedTileset, WangSet } from '../../../core/formats/import/model';
  import type { Raster } from '../../../core/pixels/raster';
  import { counted, sizeOf } from '../../../core/words';
  import type { Closable } from '../../session/dialogs.svelte';
  import { attempted } from '../../ui/attempted';
  import Modal from '../../ui/Modal.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import WangSetChoice from './WangSetChoice.svelte';

  interface Props extends Closable<{ tileset: Tileset; isMarked: boolean }> {
    fileName: string;
    source: ImportedTileset;
  }

  const { fileName, source, close }: Props = $props();
  let wangSet: WangSet | undefined = $derived(source.wangSets.at(0));
  const result = $derived(attempted(() => convertTileset(source, wangSet)));
  const tileset = $derived(result.value?.tileset);

  function sheetOf(set: Tileset): Raster {
    const variants = set.tiles.map(({ id }) => id);
    const width = Math.ceil(Math.sqrt(variants.length));
    const height = Math.ceil(variants.length / width);
    const cells = new Int32Array(width * height).map((_, at) =>
      at < variants.length ? at : EMPTY,
    );
    return composeOverview(set, { width, height, variants, cells }, 1024);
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
      {#if source.wangSets.length > 0}
        <div class="fields">
          <WangSetChoice
            names={source.wangSets.map(({ name }) => name)}
            value={wangSet?.name ?? null}
            onchange={(name) => (wangSet = source.wangSets.find((it) => it.name === name))}
          />
        </div>
      {/if}
      <p class="hint">
        {#if wangSet}
          The colours of this {wangSet.type} set become sockets.
        {:else}
          The art comes in without sockets. You can infer them next.
        {/if}
      </p>
    {/snippet}
  </ImportPreview>
  {#snippet buttons()}<button class="primary" data-first disabled={!tileset}>
      Import
    </button>{/snippet}
</Modal>
