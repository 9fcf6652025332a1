<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tileset } from '../../../core/document/model';
  import type { ResizeMode } from '../../../core/edits/art';
  import { messageOf } from '../../../core/errors';
  import { LIMITS } from '../../../core/limits';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Select from '../../ui/Select.svelte';

  type Properties = Pick<Tileset, 'name' | 'tileSize'>;

  interface Props extends Closable<Properties & { isSample: boolean }> {
    title: string;
    action: string;
    initial: Properties;
    /** A sample's tiles are its pixels, so it has no tile size to choose. */
    isSample?: boolean;
    /** Whether the user chooses between tiles and a sample. */
    offersKinds?: boolean;
    /** Whether there is art that a new size would change. */
    hasArt?: boolean;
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
  const COMMON_SIZES = [8, 16, 24, 32, 48, 64];

  const { title, action, initial, offersKinds, hasArt, apply, close, ...given }: Props = $props();
  let isSample: boolean = $state(untrack(() => given.isSample ?? false));
  let name: string = $state(untrack(() => initial.name));
  let width: number = $state(untrack(() => initial.tileSize.width));
  let height: number = $state(untrack(() => initial.tileSize.height));
  const limits = { type: 'number', min: 1, max: LIMITS.tileSide, required: true };
  let refit: ResizeMode = $state('scale');
  let refusal: string | undefined = $state();

  function submit(): void {
    const properties = { name: name.trim(), tileSize: { width, height } };
    try {
      apply?.(properties, refit);
      close({ ...properties, isSample });
    } catch (error) {
      refusal = messageOf(error);
    }
  }
</script>

<Modal {title} width={380} oncancel={() => close(null)} onsubmit={submit}>
  <div class="fields">
    {#if offersKinds}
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
    {#if !isSample}
      <span>Tile size</span>
      <div class="row size">
        <input aria-label="Tile width" {...limits} bind:value={width} />
        ×
        <input aria-label="Tile height" {...limits} bind:value={height} />
        <span class="muted">pixels</span>
      </div>
      <span></span>
      <div class="row">
        {#each COMMON_SIZES as size (size)}
          <button
            type="button"
            class="text"
            aria-label="{size} by {size}"
            aria-pressed={width === size && height === size}
            onclick={() => (width = height = size)}
          >
            {size}
          </button>
        {/each}
      </div>
      {#if width !== height}
        <p class="hint">Tiles that are not square can be flipped, but take no quarter turns.</p>
      {/if}
      {#if hasArt}
        <span>Art</span>
        <Select
          label="Existing art"
          value={refit}
          options={REFITS}
          onchange={(chosen) => (refit = chosen)}
        />
      {/if}
    {:else if offersKinds}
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

  .refusal {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
