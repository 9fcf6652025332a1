<script lang="ts">
  import { untrack } from 'svelte';
  import { pictureBounds } from '../../../core/art/maps/compose';
  import type { MapSpec, Tileset } from '../../../core/document/model';
  import { OVERLAYS, VIEWPOINTS } from '../../../core/formats/export/exporter';
  import type { Overlay, Viewpoint } from '../../../core/formats/export/exporter';
  import {
    defaultFormatFor,
    EXPORTERS,
    isMapFormat,
    mapFormatsFor,
    tilesetFormatsFor,
  } from '../../../core/formats/exporters';
  import type { ExportFormat } from '../../../core/formats/exporters';
  import { sceneViewOf } from '../../../core/formats/png/scene-view';
  import { cellTypeOf } from '../../../core/grid/grids';
  import { LIMITS } from '../../../core/limits';
  import { clamp } from '../../../core/numbers';
  import { counted, listed, sizeOf } from '../../../core/words';
  import type { Closable } from '../../session/dialogs.svelte';
  import { attempted } from '../../ui/attempted';
  import ExpandableText from '../../ui/ExpandableText.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Select from '../../ui/Select.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import { planExport, STEM } from './choice';
  import type { ExportChoice } from './choice';

  interface Props extends Closable<ExportChoice> {
    tileset: Tileset;
    map: MapSpec;
    /** Why there is no map to export, if there is none. */
    mapFailure?: string;
    initial: ExportChoice;
  }

  const OVERLAY_NAMES: Record<Overlay, string> = {
    violations: 'Violations',
    reachability: 'Reachability',
    markers: 'Markers',
  };

  const VIEW_NAMES: Record<Viewpoint, string> = {
    'south-east': 'From the south-east',
    'south-west': 'From the south-west',
    'north-west': 'From the north-west',
    'north-east': 'From the north-east',
    above: 'From above',
    levels: 'Levels side by side',
  };

  const { tileset, map, mapFailure, initial, close }: Props = $props();
  let format: ExportFormat = $state(untrack(() => initial.format));
  let scale: number | null = $state(untrack(() => initial.options.scale));
  let extrude: number | null = $state(untrack(() => initial.options.extrude));
  let overlays: Overlay[] = $state(untrack(() => [...initial.options.overlays]));
  let view: Viewpoint = $state(untrack(() => initial.options.view ?? VIEWPOINTS[0]));

  const mapFormats = $derived(mapFormatsFor(map));
  const tilesetFormats = $derived(tilesetFormatsFor(tileset));
  const isMap = $derived(isMapFormat(format));
  const formats: readonly ExportFormat[] = $derived(isMap ? mapFormats : tilesetFormats);
  const offered = $derived(EXPORTERS[format].options);
  const hasViews = $derived(offered.includes('view') && cellTypeOf(map).isSolid);
  const choice: ExportChoice = $derived({
    format,
    options: {
      scale: whole(scale, 1, LIMITS.scale),
      extrude: whole(extrude, 0, LIMITS.extrusion),
      overlays: [...overlays],
      ...(hasViews && { view }),
    },
  });
  const plan = $derived(attempted(() => planExport(tileset, map, choice)));
  const refusal = $derived((isMap && mapFailure) || plan.refusal);
  const files = $derived.by(() => {
    const sides = plan.value?.sides.map(({ name }) => name) ?? [];
    const inFolder = sides.some((name) => name.includes('/'));
    const others = inFolder ? [`${counted(sides.length, 'image')} in a folder ${STEM}`] : sides;
    return listed([STEM + EXPORTERS[format].extension, ...others]);
  });
  const pictureSize = $derived.by(() => {
    const scene = attempted(() => sceneViewOf(map, choice.options));
    if (scene.refusal) return '';
    if (scene.value) return `up to ${sizeOf(scene.value.fit)} pixels`;
    return `${sizeOf(pictureBounds(tileset, map, choice.options.scale))} pixels`;
  });

  /** While a field is being typed in. The form itself refuses a bad number. */
  function whole(typed: number | null, least: number, most: number): number {
    return clamp(Math.round(typed ?? least), least, most);
  }

  function chooseSubject(wantsMap: boolean): void {
    if (wantsMap !== isMap) format = wantsMap ? defaultFormatFor(tileset, map) : tilesetFormats[0];
  }
</script>

<Modal
  title="Export"
  width={460}
  oncancel={() => close(null)}
  onsubmit={() => refusal || close(choice)}
>
  <div class="body">
    <div class="fields">
      <span>What</span>
      <div class="subjects" role="group" aria-label="What">
        {#each [true, false] as wantsMap (wantsMap)}
          <button
            type="button"
            class="framed"
            aria-pressed={isMap === wantsMap}
            onclick={() => chooseSubject(wantsMap)}
          >
            <span class="clip">
              {wantsMap ? `Map “${map.id}”` : 'Tileset'}
            </span>
          </button>
        {/each}
      </div>
      <span>Format</span>
      <Select
        label="Format"
        value={format}
        options={formats.map(
          (it) => [it, `${EXPORTERS[it].label} (${EXPORTERS[it].extension})`] as const,
        )}
        onchange={(chosen) => (format = chosen)}
      />
      {#if !refusal}<p class="hint">Writes {files}</p>{/if}
      {#if hasViews}
        <span>View</span>
        <Select
          label="View"
          value={view}
          options={VIEWPOINTS.map((it) => [it, VIEW_NAMES[it]] as const)}
          onchange={(chosen) => (view = chosen)}
        />
      {/if}
      {#if offered.includes('scale')}
        <span>Scale</span>
        <div class="row">
          <input
            aria-label="Scale"
            type="number"
            min={1}
            max={LIMITS.scale}
            required
            bind:value={scale}
          />
          <span class="muted">{pictureSize}</span>
        </div>
      {/if}
      {#if offered.includes('overlays')}
        <span>Overlays</span>
        <div class="row overlays" role="group" aria-label="Overlays">
          {#each OVERLAYS as overlay (overlay)}
            <label class="row">
              <input type="checkbox" value={overlay} bind:group={overlays} />
              {OVERLAY_NAMES[overlay]}
            </label>
          {/each}
        </div>
      {/if}
      {#if offered.includes('extrude')}
        <span>Extrude</span>
        <div class="row">
          <input
            aria-label="Extrude"
            type="number"
            min={0}
            max={LIMITS.extrusion}
            required
            bind:value={extrude}
          />
          <span class="muted">pixels round each tile, against bleeding</span>
        </div>
      {/if}
    </div>

    {#if refusal}
      <p class="note" role="alert"><StatusIcon kind="error" />{refusal}</p>
    {:else if plan.value?.omissions.length}
      <section aria-label="Left out">
        <h2>Left out</h2>
        <ul>
          {#each plan.value.omissions as omission (omission)}
            <li class="note">
              <StatusIcon kind="note" /><span><ExpandableText text={omission} /></span>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
  {#snippet buttons()}<button class="primary" data-first disabled={!!refusal}>
      Export…
    </button>{/snippet}
</Modal>

<style>
  /* Tall enough for most formats, so that the controls stay under the pointer. */
  .body {
    display: grid;
    align-content: start;
    gap: 16px;
    min-height: 250px;
  }

  .fields {
    grid-template-columns: 60px minmax(0, 1fr);
  }

  .subjects {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  .overlays {
    gap: 14px;
    height: var(--control);
  }

  input[type='number'] {
    width: 48px;
  }

  section,
  ul {
    display: grid;
    gap: 6px;
  }

  .note {
    display: flex;
    gap: 8px;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .note :global(svg) {
    margin-top: 2px;
  }
</style>
