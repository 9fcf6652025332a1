<script lang="ts">
  import Pipette from '@lucide/svelte/icons/pipette';
  import { untrack } from 'svelte';
  import { addImages, tilesetOfImages } from '../../core/formats/sheet/add-images';
  import { gridSize } from '../../core/formats/sheet/grid';
  import type { Grid } from '../../core/formats/sheet/grid';
  import { guessGrid } from '../../core/formats/sheet/guess';
  import { keptCuts, sliceSheet } from '../../core/formats/sheet/slice';
  import type { Cut, NamedImage } from '../../core/formats/sheet/slice';
  import { sameSize } from '../../core/geometry';
  import { LIMITS } from '../../core/limits';
  import { CLEAR, fromHex, toHex } from '../../core/pixels/color';
  import type { Color } from '../../core/pixels/color';
  import { counted, listed, sizeOf } from '../../core/words';
  import Modal from '../dialogs/Modal.svelte';
  import { useEditor } from '../state/context';
  import type { Closable } from '../state/dialogs.svelte';
  import { attempted } from './attempted';
  import SheetView from './SheetView.svelte';
  import Workbench from './Workbench.svelte';

  interface Sliced {
    images: readonly NamedImage[];
    isNewSet: boolean;
    columns: number;
  }

  /** The answer is `'sample'` when the image is no sheet, but a picture to learn from. */
  interface Props extends Closable<Sliced | 'sample'> {
    sheet: NamedImage;
  }

  const COMMON_SIZES = [8, 16, 24, 32, 48, 64];
  const SKIPPED = { empty: 'empty', repeat: 'repeated', 'left-out': 'left out' } as const;

  const { sheet, close }: Props = $props();
  const { tileset } = useEditor();
  const isEmptySet = tileset.tiles.length === 0;
  const guess = untrack(() => guessGrid(sheet.image, isEmptySet ? undefined : tileset.tileSize));
  const typed = $state({ ...guess.tileSize, margin: guess.margin, spacing: guess.spacing });
  let hasKey: boolean = $state(guess.key !== undefined);
  let key: string = $state(guess.key === undefined ? '#ff00ff' : toHex(guess.key));
  let isPicking: boolean = $state(false);
  let wantsNewSet: boolean = $state(false);

  // A field may hold anything while it is being typed in.
  const within = (value: number, least: number, most: number): number =>
    Math.max(least, Math.min(most, Math.floor(value) || 0));
  const layout: Grid = $derived({
    tileSize: {
      width: within(typed.width, 1, LIMITS.tileSide),
      height: within(typed.height, 1, LIMITS.tileSide),
    },
    margin: within(typed.margin, 0, LIMITS.sheetSide),
    spacing: within(typed.spacing, 0, LIMITS.sheetSide),
  });
  const grid: Grid = $derived({ ...layout, key: hasKey ? fromHex(key) : undefined });
  // Cells have other numbers in another grid, so the choice starts afresh with it.
  let leftOut: ReadonlySet<number> = $derived(layout && new Set<number>());

  const sliced = $derived(attempted(() => sliceSheet(sheet.image, grid)));
  const cuts: Cut[] = $derived(
    (sliced.value ?? []).map((cut, cell) =>
      cut.fate === 'tile' && leftOut.has(cell) ? { ...cut, fate: 'left-out' } : cut,
    ),
  );
  const images = $derived(
    keptCuts(cuts).map((cut) => (cuts.length === 1 ? { ...cut, name: sheet.name } : cut)),
  );
  const fitsOpenSet = $derived(isEmptySet || sameSize(grid.tileSize, tileset.tileSize));
  const isNewSet = $derived(wantsNewSet || !fitsOpenSet);
  const refusal = $derived(
    sliced.refusal ??
      attempted(() =>
        isNewSet || isEmptySet || images.length === 0
          ? tilesetOfImages(sheet.name, images)
          : addImages(tileset, images),
      ).refusal,
  );
  const skipped = $derived(
    Object.entries(SKIPPED).flatMap(([fate, word]) => {
      const { length } = cuts.filter((cut) => cut.fate === fate);
      return length > 0 ? `${length} ${word}` : [];
    }),
  );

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
    {min}
    {max}
    data-first={field === 'width' || undefined}
    bind:value={typed[field]}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

<Modal
  title="Slice {sheet.name}"
  width={1040}
  oncancel={() => close(null)}
  onsubmit={() => close({ images, isNewSet, columns: gridSize(sheet.image, grid).width })}
>
  <Workbench>
    {#snippet settings()}
      <div class="fields">
        <span>Tile size</span>
        <div class="row">
          {@render pixels('Tile width', 'width', 1, LIMITS.tileSide)}
          ×
          {@render pixels('Tile height', 'height', 1, LIMITS.tileSide)}
        </div>
        <span></span>
        <div class="row sizes">
          {#each COMMON_SIZES as size (size)}
            <button
              type="button"
              aria-label="{size} by {size}"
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
        {#if !fitsOpenSet}
          <p class="hint">The open set’s tiles are {sizeOf(tileset.tileSize)}.</p>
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
      <p class="hint">
        Click or drag on the sheet to leave tiles out, and again to take them back.
      </p>
    {/snippet}
    <SheetView
      sheet={sheet.image}
      {grid}
      {cuts}
      bind:leftOut
      onpick={isPicking ? pick : undefined}
    />
  </Workbench>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => close('sample')}>
      Learn from it as a picture…
    </button>
    <button class="primary" disabled={refusal !== undefined}>Add tiles</button>
  {/snippet}
</Modal>

<style>
  input[type='number'] {
    width: 60px;
  }

  .sizes {
    gap: 2px;
  }
</style>
