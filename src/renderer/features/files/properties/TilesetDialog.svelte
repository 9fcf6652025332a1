<script lang="ts">
  import { untrack } from 'svelte';
  import { DEFAULT_NAME } from '../../../../core/document/defaults';
  import { countImages } from '../../../../core/document/images';
  import type { Tileset } from '../../../../core/document/model';
  import { isBig } from '../../../../core/document/tiles/footprint';
  import { levelHeightOf } from '../../../../core/document/tiles/module-space';
  import { projectionOf } from '../../../../core/document/tiles/projection';
  import type { ArtSetting } from '../../../../core/document/tiles/projection';
  import { setArtLayout } from '../../../../core/edits/tiles/art';
  import type { ResizeMode } from '../../../../core/edits/tiles/art';
  import { messageOf } from '../../../../core/errors';
  import { cellTypeOf } from '../../../../core/grid/grids';
  import { LIMITS } from '../../../../core/limits';
  import type { ModelCell } from '../../../../core/models/model';
  import type { Raster } from '../../../../core/pixels/raster';
  import type { Closable } from '../../../session/dialogs.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import Select from '../../../ui/Select.svelte';
  import { ArtLayout, MARGINS } from './art-layout.svelte';
  import CellPreview from './CellPreview.svelte';
  import { choiceFor, GRID_CHOICES } from './grid-choices';
  import type { GridChoice } from './grid-choices';
  import GridPicture from './GridPicture.svelte';
  import ModelCellFields from './ModelCellFields.svelte';

  type Properties = ArtSetting & Pick<Tileset, 'name' | 'modelCell'>;

  interface Props extends Closable<Properties & { isSample: boolean; choice: GridChoice }> {
    title: string;
    action: string;
    /** Without it the tileset is new, and the user chooses its kind and its grid. */
    tileset?: Tileset;
    /** A sample's tiles are its pixels, so it has no tile size to choose. */
    isSample?: boolean;
    /** Runs before the dialog closes. If it throws, the dialog stays and shows why. */
    apply?: (properties: Properties, refit: ResizeMode) => void;
  }

  const REFITS = [
    ['scale', 'Scale to the new size'],
    ['crop', 'Keep the pixels; crop or pad'],
  ] as const;
  const KINDS = [
    [false, 'Tiles'],
    [true, 'A sample picture'],
  ] as const;

  const { title, action, tileset, apply, close, ...given }: Props = $props();
  let isSample: boolean = $state(untrack(() => given.isSample ?? false));
  let name: string = $state(untrack(() => tileset?.name ?? DEFAULT_NAME));
  let choice: GridChoice = $state.raw(untrack(() => choiceFor(tileset ?? {})));
  let refit: ResizeMode = $state('scale');
  const firstCell: ModelCell = untrack(
    () =>
      tileset?.modelCell ?? {
        size: [1, tileset ? levelHeightOf(tileset) : 1, 1],
        origin: [0, 0, 0],
      },
  );
  let modelCell: ModelCell = $state.raw(firstCell);
  let refusal: string | undefined = $state();

  const { fillsCell, cell } = $derived(projectionOf(choice.initial));
  const { isSolid } = $derived(cellTypeOf(choice));
  const layout = $derived(new ArtLayout(tileset ?? choice.initial));
  const setting = $derived(layout.setting);
  const subject = $derived(fillsCell ? 'Tile' : 'Cell');
  const limits = { type: 'number', max: LIMITS.tileSide };
  const hasArt = $derived(countImages(tileset?.tiles ?? []) > 0);
  const pictured = $derived(tileset?.tiles.find((tile) => tile.image && !isBig(tile)));

  function refitted(to: ArtSetting): Raster | undefined {
    return (
      pictured &&
      setArtLayout({ ...tileset!, tiles: [pictured], maps: [] }, to, refit).tiles[0].image
    );
  }

  function submit(): void {
    const chosen = isSample ? (tileset ?? choice.initial) : setting;
    if (typeof chosen === 'string') return void (refusal = chosen);
    const { grid, tileSize, cell } = chosen;
    const isAsGiven = modelCell === firstCell;
    const properties = {
      name: name.trim(),
      grid,
      tileSize,
      cell,
      modelCell: isAsGiven ? tileset?.modelCell : modelCell,
    };
    try {
      apply?.(properties, refit);
      close({ ...properties, isSample, choice });
    } catch (error) {
      refusal = messageOf(error);
    }
  }
</script>

<Modal
  {title}
  width={tileset ? 380 : 520}
  isAtTop={!tileset}
  oncancel={() => close(null)}
  onsubmit={submit}
>
  <div class="fields">
    {#if !tileset}
      <span>Made of</span>
      <div class="row" role="group" aria-label="Made of">
        {#each KINDS as [kind, label] (label)}
          <button
            type="button"
            class="framed grow"
            aria-pressed={isSample === kind}
            onclick={() => (isSample = kind)}
          >
            {label}
          </button>
        {/each}
      </div>
      {#if !isSample}
        <span>Grid</span>
        <div class="grids" role="group" aria-label="Grid">
          {#each GRID_CHOICES as option (option.label)}
            <button
              type="button"
              aria-pressed={choice === option}
              onclick={() => (choice = option)}
            >
              <GridPicture choice={option} />{option.label}
            </button>
          {/each}
        </div>
      {/if}
    {/if}
    <label>
      <span>Name</span>
      <input
        bind:value={name}
        required
        pattern=".*\S.*"
        data-first
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    {#if tileset?.description}<p class="hint">{tileset.description}</p>{/if}
    {#if !isSample && isSolid}
      {#if tileset}
        <ModelCellFields bind:cell={modelCell} />
      {:else}
        <p class="hint">
          3D modules that stack in levels. Start from a template, shape them from voxels, or import
          .vox and .glb files.
        </p>
      {/if}
    {:else if !isSample}
      {const least = $derived(fillsCell ? 1 : 2)}
      <span>{subject} size</span>
      <div class="row size">
        <input
          aria-label="{subject} width"
          {...limits}
          min={least}
          required
          bind:value={layout.width}
        />
        ×
        <input
          aria-label="{subject} height"
          {...limits}
          min={least}
          required
          bind:value={layout.height}
        />
        <span class="muted">pixels</span>
      </div>
      <span></span>
      <div class="row">
        {#each choice.sizes as { width, height } (width)}
          <button
            type="button"
            class="text"
            aria-label="{width} by {height}"
            aria-pressed={layout.width === width && layout.height === height}
            onclick={() => ([layout.width, layout.height] = [width, height])}
          >
            {width === height ? width : `${width}×${height}`}
          </button>
        {/each}
      </div>
      {#if fillsCell}
        {#if layout.width !== layout.height}
          <p class="hint">Tiles that are not square can be flipped, but take no quarter turns.</p>
        {/if}
      {:else if tileset}
        <span>Room</span>
        <div class="row margins">
          {#each MARGINS as margin (margin)}
            <label>
              <input
                aria-label="Room {margin}"
                {...limits}
                min={-LIMITS.tileSide}
                bind:value={() => layout.margin(margin), (value) => layout.type(margin, value)}
              />
              <span class="hint">{margin}</span>
            </label>
          {/each}
        </div>
        {#if cell.side}
          <span>Side</span>
          <div class="row size">
            <input
              aria-label="Side length"
              {...limits}
              min={1}
              placeholder="usual"
              bind:value={() => layout.side, (value) => layout.type('side', value)}
            />
            <span class="muted">pixels, of the two unslanted sides</span>
          </div>
        {/if}
      {:else}
        <span>Headroom</span>
        <div class="row size">
          <input
            aria-label="Headroom"
            {...limits}
            min={0}
            bind:value={() => layout.margin('above'), (value) => layout.type('above', value)}
          />
          <span class="muted">pixels above the cell, for tall art</span>
        </div>
      {/if}
      {#if hasArt && (fillsCell || layout.resizesCell)}
        <span>Art</span>
        <Select
          label="Existing art"
          value={refit}
          options={REFITS}
          onchange={(chosen) => (refit = chosen)}
        />
      {/if}
      {#if !fillsCell && typeof setting !== 'string'}
        <CellPreview {setting} art={refitted(setting)} />
      {/if}
    {:else if !tileset}
      <p class="hint">Draw a small picture, and get larger ones like it.</p>
    {/if}
  </div>
  {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
  {#snippet buttons()}<button class="primary">{action}</button>{/snippet}
</Modal>

<style>
  .size input {
    width: 60px;
  }

  .grids {
    display: flex;
    gap: 2px;
  }

  .grids button {
    flex: 1;
    flex-direction: column;
    gap: 5px;
    padding: 8px 0 4px;
    font-size: var(--small);
  }

  .margins label {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
</style>
