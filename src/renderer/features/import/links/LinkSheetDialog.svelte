<!-- Finds the open set's tiles on a sheet. No tiles are added. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { projectionOf } from '../../../../core/document/tiles/projection';
  import { drawnCells, variantsByArt } from '../../../../core/formats/sheet/link';
  import type { LinkSource } from '../../../../core/formats/sheet/link';
  import type { SheetFile } from '../../../../core/formats/sheet/sheet';
  import { sameSize } from '../../../../core/points';
  import { counted, sizeOf } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import PreviewLayout from '../../../ui/proposal/PreviewLayout.svelte';
  import SheetView from '../sheets/SheetView.svelte';
  import { Slicer } from '../sheets/slicer.svelte';
  import SlicerFields from '../sheets/SlicerFields.svelte';
  import SlicerWarnings from '../sheets/SlicerWarnings.svelte';

  const NO_MATCH = 'No cell looks just like a tile of the open tileset.';
  const NONE: ReadonlySet<number> = new Set();

  const { file, close }: { file: SheetFile } & Closable<LinkSource> = $props();
  const { tileset } = useSession();
  const known = variantsByArt(tileset);
  const slicer = untrack(() => new Slicer(file, tileset.tileSize));
  const { sheet, grid, sliced } = $derived(slicer);
  const fits = $derived(sameSize(grid.tileSize, tileset.tileSize));
  const matches = $derived(
    fits && sliced.value
      ? drawnCells(sheet, grid).filter(({ digest }) => known.has(digest)).length
      : 0,
  );
  const refusal = $derived(sliced.refusal ?? (matches === 0 ? NO_MATCH : undefined));
</script>

<Modal
  title="Link {sheet.name}"
  width={1040}
  oncancel={() => close(null)}
  onsubmit={() => close({ path: file.path!, sheet, grid })}
>
  <PreviewLayout>
    {#snippet settings()}
      <div class="fields">
        <SlicerFields {slicer} />
        {#if !fits}<p class="hint">The open tileset’s tiles are {sizeOf(tileset.tileSize)}.</p>{/if}
      </div>
      <div role="status" aria-label="Tiles found">
        {#if refusal}
          <p class="refusal">{refusal}</p>
        {:else}
          <p><strong>{counted(matches, 'cell')}</strong> with the art of a tile</p>
        {/if}
      </div>
      <SlicerWarnings {slicer} />
      <p class="hint">
        Each tile is linked to the cell that looks just like it. Other cells are left out.
      </p>
    {/snippet}
    <SheetView
      sheet={sheet.image}
      {grid}
      cuts={sliced.value ?? []}
      groups={[]}
      projection={matches > 0 ? projectionOf(tileset) : undefined}
      bind:leftOut={() => NONE, () => {}}
      onpick={slicer.onpick}
    />
  </PreviewLayout>
  {#snippet buttons()}<button class="primary" disabled={refusal !== undefined}>
      Link
    </button>{/snippet}
</Modal>
