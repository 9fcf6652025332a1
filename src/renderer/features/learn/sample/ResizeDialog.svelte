<script lang="ts">
  import { untrack } from 'svelte';
  import type { ResizeMode } from '../../../../core/edits/tiles/art';
  import { checkPictureSize } from '../../../../core/learn/picture';
  import { LIMITS } from '../../../../core/limits';
  import type { Size } from '../../../../core/points';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import Select from '../../../ui/Select.svelte';

  const REFITS = [
    ['crop', 'Keep them; crop, or extend the edges'],
    ['scale', 'Scale to the new size'],
  ] as const;
  const SIDE = { type: 'number', min: 1, max: LIMITS.mapSide, required: true };

  const { initial, close }: { initial: Size } & Closable<{ size: Size; refit: ResizeMode }> =
    $props();
  let width: number = $state(untrack(() => initial.width));
  let height: number = $state(untrack(() => initial.height));
  let refit: ResizeMode = $state('crop');
  const { refusal } = $derived(attempted(() => checkPictureSize({ width, height })));
</script>

<Modal
  title="Resize the sample"
  width={380}
  oncancel={() => close(null)}
  onsubmit={() => refusal ?? close({ size: { width, height }, refit })}
>
  <div class="fields">
    <span>Size</span>
    <div class="row">
      <input
        aria-label="Sample width"
        {...SIDE}
        bind:value={width}
        data-first
        onfocus={(event) => event.currentTarget.select()}
      />
      ×
      <input aria-label="Sample height" {...SIDE} bind:value={height} />
    </div>
    <span>Pixels</span>
    <Select
      label="Existing pixels"
      value={refit}
      options={REFITS}
      onchange={(chosen) => (refit = chosen)}
    />
  </div>
  {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
  {#snippet buttons()}<button class="primary" disabled={!!refusal}>Resize</button>{/snippet}
</Modal>

<style>
  input {
    width: 60px;
  }
</style>
