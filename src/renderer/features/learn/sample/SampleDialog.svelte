<!-- Shows what would be learned from a picture, and makes it plainer if need be. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PatternSettings, Tileset } from '../../../../core/document/model';
  import { changePatterns } from '../../../../core/edits/patterns';
  import { checkPictureSize } from '../../../../core/learn/picture';
  import { clamp } from '../../../../core/numbers';
  import { colorUses } from '../../../../core/pixels/palette';
  import { scaleRaster } from '../../../../core/pixels/raster';
  import type { Raster } from '../../../../core/pixels/raster';
  import { reduceColors, REDUCED_COLORS } from '../../../../core/pixels/reduce';
  import type { Size } from '../../../../core/points';
  import { Rules } from '../../../../core/rules/rules';
  import { counted, sizeOf } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import PictureFigure from '../../../ui/PictureFigure.svelte';
  import PreviewLayout from '../../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../../ui/proposal/ProposedMap.svelte';
  import Select from '../../../ui/Select.svelte';
  import PatternCount from '../patterns/PatternCount.svelte';
  import PatternFields from '../patterns/PatternFields.svelte';

  interface Props extends Closable<Tileset> {
    title: string;
    action: string;
    picture: Raster;
    settings: PatternSettings;
    /** Whether it opens with the colours reduced. */
    reduces?: boolean;
    /** The document that has this as its sample. */
    learn: (sample: Raster) => Tileset;
  }

  const DIVISORS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64];
  const LEAST_SIDE = 8;
  const USUAL_COLORS = 8;
  const [FEWEST, MOST] = REDUCED_COLORS;

  const { title, action, picture, learn, close, ...initial }: Props = $props();
  let settings: PatternSettings = $state.raw(untrack(() => initial.settings));
  let reduces: boolean = $state(untrack(() => initial.reduces ?? false));
  let divisor: number = $state(1);

  const shrunk = (by: number): Size => ({
    width: Math.round(picture.width / by),
    height: Math.round(picture.height / by),
  });
  const sizes = $derived(
    DIVISORS.filter(
      (by) => by === 1 || Math.min(picture.width, picture.height) >= by * LEAST_SIDE,
    ).map((by) => [by, `${sizeOf(shrunk(by))}, ${by === 1 ? 'as it is' : `1/${by}`}`] as const),
  );
  const scaled = $derived(divisor === 1 ? picture : scaleRaster(picture, shrunk(divisor)));
  const oversize = $derived(attempted(() => checkPictureSize(scaled)).refusal);
  const colors = $derived(oversize ? 0 : colorUses([scaled]).size);
  let wanted: number | null = $state(
    untrack(() => clamp((colors || Infinity) - 1, FEWEST, USUAL_COLORS)),
  );
  const most = $derived(clamp(Math.round(wanted ?? MOST), FEWEST, MOST));
  const sample = $derived(reduces && !oversize ? reduceColors(scaled, most) : scaled);

  const drawn = $derived(oversize ? undefined : attempted(() => learn(sample)));
  const refusal = $derived(oversize ? `${oversize} Take a smaller size.` : drawn?.refusal);
  const tileset = $derived(drawn?.value && changePatterns(drawn.value, settings));
  const patterns = $derived(tileset && new Rules(tileset).patterns);
  const usable = $derived(patterns?.list.length ? tileset : undefined);
</script>

<Modal {title} width={1160} oncancel={() => close(null)} onsubmit={() => usable && close(usable)}>
  <PreviewLayout settings={choices}>
    <PictureFigure picture={sample} caption="The sample" />
    <ProposedMap tileset={usable} />
  </PreviewLayout>
  {#snippet buttons()}<button class="primary" disabled={!usable}>{action}</button>{/snippet}
</Modal>

{#snippet choices()}
  <div class="fields">
    <span class="muted">Size</span>
    <Select label="Sample size" value={divisor} options={sizes} onchange={(by) => (divisor = by)} />
    <span class="muted">Colours</span>
    <div class="row">
      <label class="row"><input type="checkbox" bind:checked={reduces} /> Reduce to</label>
      <input
        type="number"
        aria-label="Most colours"
        min={FEWEST}
        max={MOST}
        bind:value={wanted}
        oninput={() => (reduces = true)}
      />
    </div>
    {#if !oversize}<p class="hint">The picture has {counted(colors, 'colour')}.</p>{/if}
  </div>
  <PatternFields
    {settings}
    source="sample"
    onchange={(changes) => (settings = { ...settings, ...changes })}
  />
  {#if tileset && patterns}
    <PatternCount {tileset} {patterns} />
  {:else}
    <p class="hint refusal" role="alert">{refusal}</p>
  {/if}
{/snippet}

<style>
  input[type='number'] {
    width: 56px;
  }
</style>
