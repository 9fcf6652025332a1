<script lang="ts">
  import Pipette from '@lucide/svelte/icons/pipette';
  import { untrack } from 'svelte';
  import { projectionOf } from '../../../../core/document/tiles/projection';
  import type { ArtSetting } from '../../../../core/document/tiles/projection';
  import { InputError } from '../../../../core/errors';
  import { addImages, tilesetOfImages } from '../../../../core/formats/sheet/add-images';
  import type { TileImage } from '../../../../core/formats/sheet/add-images';
  import { findBigTiles, tileImages, withParts } from '../../../../core/formats/sheet/big-tiles';
  import type { CellGroup } from '../../../../core/formats/sheet/big-tiles';
  import { drawnCells, variantsByArt } from '../../../../core/formats/sheet/link';
  import { guessSetting, suggestGrid, withCellChanged } from '../../../../core/formats/sheet/outline';
  import { firstGrid } from '../../../../core/formats/sheet/sheet';
  import type { Sheet, SheetFile } from '../../../../core/formats/sheet/sheet';
  import { shrinkFactor, shrinkNotes, shrunkSize } from '../../../../core/formats/sheet/shrink';
  import { leftOverNotes, sliceAnimated } from '../../../../core/formats/sheet/slice';
  import type { SheetCut, SheetGrid } from '../../../../core/formats/sheet/slice';
  import type { GridName } from '../../../../core/grid/grid';
  import { kindOf } from '../../../../core/grid/grids';
  import { LIMITS } from '../../../../core/limits';
  import { clamp } from '../../../../core/numbers';
  import { CLEAR, fromHex, toHex } from '../../../../core/pixels/color';
  import type { Color } from '../../../../core/pixels/color';
  import { sameSize } from '../../../../core/points';
  import { counted, listed, sizeOf } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import PreviewLayout from '../../../ui/PreviewLayout.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import BigTileChoices from './BigTileChoices.svelte';
  import CellBoxFields from './CellBoxFields.svelte';
  import GridChoice from '../GridChoice.svelte';
  import SheetView from './SheetView.svelte';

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
    /** No tiles are added: the sheet is for those that the set has. */
    linksOnly?: boolean;
  }

  const COMMON_SIZES = [8, 16, 24, 32, 48, 64];
  const SKIPPED = { empty: 'empty', repeat: 'repeated', 'left-out': 'left out' } as const;

  const { file, linksOnly = false, close }: Props = $props();
  const { tileset, document } = useSession();
  const isEmptySet = tileset.tiles.length === 0;
  // A file with tilesets is most likely brought in for them.
  let sheet: Sheet = $state.raw(untrack(() => file.sheets.at(1) ?? file.sheets[0]));
  const typed = $state({ width: 1, height: 1, margin: 0, spacing: 0 });
  let hasKey: boolean = $state(false);
  let key: string = $state('#ff00ff');
  let isPicking: boolean = $state(false);
  // An untouched set from the gallery is only what the window happened to show.
  let wantsNewSet: boolean = $state(
    untrack(() => !linksOnly && !isEmptySet && document.path === undefined && !document.isEdited),
  );
  let wantsLink: boolean = $state(true);
  untrack(() => take(sheet));

  // A field may hold anything while it is being typed in.
  const within = (value: number, least: number, most: number): number =>
    clamp(Math.floor(value) || 0, least, most);
  const layout: SheetGrid = $derived({
    tileSize: {
      width: within(typed.width, 1, LIMITS.sheetSide),
      height: within(typed.height, 1, LIMITS.sheetSide),
    },
    margin: within(typed.margin, 0, LIMITS.sheetSide),
    spacing: within(typed.spacing, 0, LIMITS.sheetSide),
  });
  const grid: SheetGrid = $derived({ ...layout, key: hasKey ? fromHex(key) : undefined });
  // Cells have other numbers in another grid, so the choice starts afresh with it.
  let leftOut: ReadonlySet<number> = $derived(layout && new Set<number>());

  const sliced = $derived(attempted(() => sliceAnimated(sheet, grid)));
  const singles = $derived(tileImages(sliced.value ?? [], []).map(({ image }) => image));
  const hasOpenSize = $derived(sameSize(shrunkSize(grid.tileSize), tileset.tileSize));
  const openGrid = tileset.grid ?? 'square';
  let chosenGrid: GridName | undefined = $state();
  const gridName: GridName = $derived.by(() => {
    // Props for the open set have no outline to go by, and its cubes look like hexagons.
    if (linksOnly || (hasOpenSize && openGrid !== 'square' && !chosenGrid)) return openGrid;
    return chosenGrid ?? suggestGrid(singles) ?? (isEmptySet ? openGrid : 'square');
  });
  // An Aseprite tileset's cells are in no layout of the author's, and only squares join up on a sheet.
  const proposed = $derived(
    sliced.value && !linksOnly && sheet.tileset === undefined && gridName === 'square'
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
  const fitsOpenSet = $derived(gridName === openGrid && (isEmptySet || hasOpenSize));
  const isNewSet = $derived(wantsNewSet || !fitsOpenSet);
  const joinsTiles = $derived(!isNewSet && !isEmptySet);
  let setting: ArtSetting = $derived(
    joinsTiles || singles.length === 0 ? tileset : guessSetting(gridName, singles),
  );
  const known = $derived(variantsByArt(linksOnly ? tileset : { ...tileset, tiles: [] }));
  const matches = $derived(
    linksOnly && fitsOpenSet && sliced.value
      ? drawnCells(sheet, grid).filter(({ digest }) => known.has(digest)).length
      : 0,
  );
  const refusal = $derived(sliced.refusal ?? attempted(check).refusal);
  const skipped = $derived(
    Object.entries(SKIPPED).flatMap(([fate, word]) => {
      const { length } = cuts.filter((cut) => cut.fate === fate);
      return length > 0 ? `${length} ${word}` : [];
    }),
  );

  function take(chosen: Sheet): void {
    const guess = firstGrid(chosen, isEmptySet ? undefined : tileset.tileSize);
    sheet = chosen;
    Object.assign(typed, guess.tileSize, { margin: guess.margin, spacing: guess.spacing });
    hasKey = guess.key !== undefined;
    if (guess.key !== undefined) key = toHex(guess.key);
  }

  function check(): void {
    if (linksOnly) {
      if (matches === 0) throw new InputError('no cell looks just like a tile of the open tileset');
    } else if (isNewSet || isEmptySet || images.length === 0)
      tilesetOfImages(sheet.name, images, undefined, setting);
    else addImages(tileset, images);
  }

  function finish(isSample: boolean): void {
    close({
      sheet,
      grid,
      images,
      setting,
      isNewSet,
      isSample,
      path: wantsLink ? linkablePath : undefined,
    });
  }

  function pick(color: Color): void {
    isPicking = false;
    if (color === CLEAR) return;
    key = toHex(color);
    hasKey = true;
  }
</script>

{#snippet pixels(label: string, field: keyof typeof typed, min: number, max: number)}
  <input
    type="number"
    aria-label={label}
    required
    disabled={sheet.tileset !== undefined}
    {min}
    {max}
    data-first={field === 'width' || undefined}
    bind:value={typed[field]}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

<Modal
  title="{linksOnly ? 'Link' : 'Slice'} {sheet.name}"
  width={1040}
  oncancel={() => close(null)}
  onsubmit={() => finish(false)}
>
  <PreviewLayout>
    {#snippet settings()}
      <div class="fields">
        {#if file.sheets.length > 1}
          <label>
            <span>Take</span>
            <select aria-label="Take" data-first bind:value={() => sheet, take}>
              {#each file.sheets as option (option)}
                <option value={option}>
                  {option.tileset === undefined ? 'The picture' : `Tileset “${option.tileset}”`}
                </option>
              {/each}
            </select>
          </label>
        {/if}
        <span>Tile size</span>
        <div class="row">
          {@render pixels('Tile width', 'width', 1, LIMITS.sheetSide)}
          ×
          {@render pixels('Tile height', 'height', 1, LIMITS.sheetSide)}
        </div>
        <span></span>
        <div class="row sizes">
          {#each COMMON_SIZES as size (size)}
            <button
              type="button"
              aria-label="{size} by {size}"
              disabled={sheet.tileset !== undefined}
              aria-pressed={typed.width === size && typed.height === size}
              onclick={() => (typed.width = typed.height = size)}
            >
              {size}
            </button>
          {/each}
        </div>
        <span>Margin</span>
        {@render pixels('Margin', 'margin', 0, LIMITS.sheetSide)}
        <span>Spacing</span>
        {@render pixels('Spacing', 'spacing', 0, LIMITS.sheetSide)}
        <span>Colour key</span>
        <div class="row">
          <input type="checkbox" aria-label="Use a colour key" bind:checked={hasKey} />
          <input type="color" aria-label="Colour key" disabled={!hasKey} bind:value={key} />
          <button
            type="button"
            aria-label="Pick the key from the sheet"
            title="Pick the key from the sheet"
            aria-pressed={isPicking}
            onclick={() => (isPicking = !isPicking)}
          >
            <Pipette size={16} />
          </button>
        </div>
        {#if !linksOnly}
          <GridChoice value={gridName} onchange={(name) => (chosenGrid = name)} />
          {#if setting.cell && !joinsTiles}
            <CellBoxFields
              cell={setting.cell}
              onchange={(change) => (setting = withCellChanged(setting, change))}
            />
          {/if}
          <label>
            <span>Add to</span>
            <select
              aria-label="Add to"
              disabled={!fitsOpenSet}
              bind:value={() => isNewSet, (value) => (wantsNewSet = value)}
            >
              <option value={false}>{tileset.name}</option>
              <option value={true}>A new tileset</option>
            </select>
          </label>
        {/if}
        {#if !fitsOpenSet}
          <p class="hint">
            The open tileset’s tiles are {gridName === openGrid
              ? sizeOf(tileset.tileSize)
              : kindOf(tileset).adjective}.
          </p>
        {/if}
        {#if !linksOnly}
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
        {/if}
      </div>
      <div role="status" aria-label="Tiles found">
        {#if refusal}
          <p class="refusal">{refusal}</p>
        {:else if linksOnly}
          <p><strong>{counted(matches, 'cell')}</strong> with the art of a tile</p>
        {:else}
          <p><strong>{counted(images.length, 'tile')}</strong> from {sizeOf(sheet.image)} pixels</p>
          {#if skipped.length > 0}<p class="muted">Skipped: {listed(skipped)}</p>{/if}
        {/if}
      </div>
      {#if proposed.length > 0}<BigTileChoices cuts={marked} {proposed} bind:groups />{/if}
      {#each [...shrinkNotes( [grid.tileSize] ), ...leftOverNotes(sheet.image, grid), ...sheet.warnings] as warning (warning)}
        <p class="row warning"><StatusIcon kind="warning" /><span>{warning}</span></p>
      {/each}
      <p class="hint">
        {#if linksOnly}
          Each tile is linked to the cell that looks just like it. Other cells are left out.
        {:else}
          Click or drag on the sheet to leave tiles out, and again to take them back.
        {/if}
      </p>
    {/snippet}
    <SheetView
      sheet={sheet.image}
      {grid}
      {cuts}
      {groups}
      projection={singles.length > 0 ? projectionOf(setting) : undefined}
      bind:leftOut={() => leftOut, (cells) => !linksOnly && (leftOut = cells)}
      onpick={isPicking ? pick : undefined}
    />
  </PreviewLayout>
  {#snippet buttons()}
    {#if !linksOnly}<button type="button" class="framed" onclick={() => finish(true)}>
        Learn from it as a picture…
      </button>{/if}
    <button class="primary" disabled={refusal !== undefined}>
      {linksOnly ? 'Link' : isShrunk ? 'Shrink and add tiles' : 'Add tiles'}
    </button>
  {/snippet}
</Modal>

<style>
  input[type='number'] {
    width: 60px;
  }

  .warning {
    align-items: start;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .link {
    display: flex;
  }

  .sizes {
    gap: 2px;
  }
</style>
