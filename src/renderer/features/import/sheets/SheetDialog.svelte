<!-- Makes tiles of a sheet's cells, for a new tileset or the open one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tileset } from '../../../../core/document/model';
  import { projectionOf } from '../../../../core/document/tiles/projection';
  import type { ArtSetting } from '../../../../core/document/tiles/projection';
  import { addImages, tilesetOfImages } from '../../../../core/formats/sheet/add-images';
  import type { TileImage } from '../../../../core/formats/sheet/add-images';
  import { findBigTiles, tileImages, withParts } from '../../../../core/formats/sheet/big-tiles';
  import type { CellGroup } from '../../../../core/formats/sheet/big-tiles';
  import {
    guessSetting,
    suggestGrid,
    withCellChanged,
  } from '../../../../core/formats/sheet/outline';
  import type { Sheet, SheetFile } from '../../../../core/formats/sheet/sheet';
  import { shrinkFactor, shrunkSize } from '../../../../core/formats/sheet/shrink';
  import type { SheetCut, SheetGrid } from '../../../../core/formats/sheet/slice';
  import type { GridName } from '../../../../core/grid/grid';
  import { kindOf } from '../../../../core/grid/grids';
  import { sameSize } from '../../../../core/points';
  import { counted, listed, sizeOf } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import PreviewLayout from '../../../ui/proposal/PreviewLayout.svelte';
  import GridChoice from '../GridChoice.svelte';
  import BigTileChoices from './BigTileChoices.svelte';
  import CellBoxFields from './CellBoxFields.svelte';
  import SheetView from './SheetView.svelte';
  import { Slicer } from './slicer.svelte';
  import SlicerFields from './SlicerFields.svelte';
  import SlicerWarnings from './SlicerWarnings.svelte';

  interface Sliced {
    sheet: Sheet;
    grid: SheetGrid;
    images: readonly TileImage[];
    setting: ArtSetting;
    isNewSet: boolean;
    /** The image is no sheet, but a picture to learn from. */
    isSample: boolean;
    /** Present if the sheet is to stay linked. */
    path?: string;
  }

  interface Props extends Closable<Sliced> {
    file: SheetFile;
    /** The tileset that the tiles may join. */
    open?: Tileset;
  }

  const SKIPPED = { empty: 'empty', repeat: 'repeated', 'left-out': 'left out' } as const;

  const { file, open, close }: Props = $props();
  const { isDemo } = useSession().document;
  const isEmptySet = $derived(!open?.tiles.length);
  const slicer = untrack(() => new Slicer(file, isEmptySet || isDemo ? undefined : open!.tileSize));
  const { sheet, grid, sliced } = $derived(slicer);
  let wantsNewSet: boolean = $state(isDemo);
  let wantsLink: boolean = $state(true);
  // Cells have other numbers in another grid, so the choice starts afresh with it.
  let leftOut: ReadonlySet<number> = $derived(slicer.layout && new Set<number>());

  const singles = $derived(tileImages(sliced.value ?? [], []).map(({ image }) => image));
  const hasOpenSize = $derived(!!open && sameSize(shrunkSize(grid.tileSize), open.tileSize));
  const openGrid = $derived(open?.grid ?? 'square');
  let chosenGrid: GridName | undefined = $state();
  const gridName: GridName = $derived.by(() => {
    if (chosenGrid) return chosenGrid;
    // Props for the open set have no outline to go by, and its cubes look like hexagons.
    if (hasOpenSize && openGrid !== 'square' && !isDemo) return openGrid;
    return suggestGrid(singles) ?? (isEmptySet ? openGrid : 'square');
  });
  // An Aseprite tileset's cells are in no layout of the author's, and only squares join up on a sheet.
  const proposed = $derived(
    sliced.value && sheet.tileset === undefined && gridName === 'square'
      ? findBigTiles(sliced.value)
      : [],
  );
  let groups: readonly CellGroup[] = $derived(proposed);
  const marked = $derived(withParts(sliced.value ?? [], groups));
  const cuts: SheetCut[] = $derived(
    marked.map((cut, cell) =>
      (cut.fate === 'tile' || cut.fate === 'part') && leftOut.has(cell)
        ? { ...cut, fate: 'left-out' }
        : cut,
    ),
  );
  const images = $derived(
    tileImages(cuts, groups).map((image) =>
      cuts.length === 1 ? { ...image, name: sheet.name } : image,
    ),
  );
  const isShrunk = $derived(shrinkFactor(grid.tileSize) > 1);
  const linkablePath = $derived(isShrunk ? undefined : file.path);
  const fitsOpenSet = $derived(!!open && gridName === openGrid && (isEmptySet || hasOpenSize));
  const isNewSet = $derived(wantsNewSet || !fitsOpenSet);
  /** The open set, if the new tiles go beside some of its own. */
  const joined = $derived(isNewSet || isEmptySet ? undefined : open);
  let setting: ArtSetting = $derived(
    joined ?? (singles.length > 0 ? guessSetting(gridName, singles) : { tileSize: grid.tileSize }),
  );
  const refusal = $derived(sliced.refusal ?? attempted(check).refusal);
  const skipped = $derived(
    Object.entries(SKIPPED).flatMap(([fate, word]) => {
      const { length } = cuts.filter((cut) => cut.fate === fate);
      return length > 0 ? `${length} ${word}` : [];
    }),
  );

  function check(): void {
    if (joined && images.length > 0) addImages(joined, images);
    else tilesetOfImages(sheet.name, images, undefined, setting);
  }

  function finish(isSample: boolean): void {
    const path = wantsLink ? linkablePath : undefined;
    close({ sheet, grid, images, setting, isNewSet, isSample, path });
  }
</script>

<Modal
  title="Slice {sheet.name}"
  width={1040}
  oncancel={() => close(null)}
  onsubmit={() => finish(false)}
>
  <PreviewLayout>
    {#snippet settings()}
      <div class="fields">
        <SlicerFields {slicer} />
        <GridChoice value={gridName} onchange={(name) => (chosenGrid = name)} />
        {#if setting.cell && !joined}
          <CellBoxFields
            cell={setting.cell}
            onchange={(change) => (setting = withCellChanged(setting, change))}
          />
        {/if}
        {#if open}
          <label>
            <span>Add to</span>
            <select
              aria-label="Add to"
              disabled={!fitsOpenSet}
              bind:value={() => isNewSet, (value) => (wantsNewSet = value)}
            >
              <option value={false}>{open.name}</option>
              <option value={true}>A new tileset</option>
            </select>
          </label>
          {#if !fitsOpenSet}
            <p class="hint">
              The open tileset’s tiles are {gridName === openGrid
                ? sizeOf(open.tileSize)
                : kindOf(open).adjective}.
            </p>
          {/if}
        {/if}
        <span>Link</span>
        <label class="row link">
          <input
            type="checkbox"
            disabled={linkablePath === undefined}
            bind:checked={
              () => wantsLink && linkablePath !== undefined, (value) => (wantsLink = value)
            }
          />
          Reload when it changes
        </label>
        {#if isShrunk}
          <p class="hint">Tiles that are shrunk cannot be linked.</p>
        {:else if file.path === undefined}
          <p class="hint">A dropped file can be linked later, in File ▸ Linked sheets.</p>
        {/if}
      </div>
      <div role="status" aria-label="Tiles found">
        {#if refusal}
          <p class="refusal">{refusal}</p>
        {:else}
          <p><strong>{counted(images.length, 'tile')}</strong> from {sizeOf(sheet.image)} pixels</p>
          {#if skipped.length > 0}<p class="muted">Skipped: {listed(skipped)}</p>{/if}
        {/if}
      </div>
      {#if proposed.length > 0}<BigTileChoices cuts={marked} {proposed} bind:groups />{/if}
      <SlicerWarnings {slicer} />
      <p class="hint">
        Click or drag on the sheet to leave tiles out, and again to take them back.
      </p>
    {/snippet}
    <SheetView
      sheet={sheet.image}
      {grid}
      {cuts}
      {groups}
      projection={singles.length > 0 ? projectionOf(setting) : undefined}
      bind:leftOut
      onpick={slicer.onpick}
    />
  </PreviewLayout>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => finish(true)}>
      Learn from it as a picture…
    </button>
    <button class="primary" disabled={refusal !== undefined}>
      {isShrunk ? 'Shrink and add tiles' : 'Add tiles'}
    </button>
  {/snippet}
</Modal>

<style>
  .link {
    display: flex;
  }
</style>
