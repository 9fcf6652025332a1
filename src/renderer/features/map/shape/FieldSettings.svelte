<script lang="ts">
  import { DEFAULT_FEATURE_SIZE, SHAPE_NAMES } from '../../../../core/document/maps/fields';
  import { FIELD_SHAPES } from '../../../../core/document/model';
  import type { Field, FieldTarget } from '../../../../core/document/model';
  import { softnessOf } from '../../../../core/fields/shapes';
  import { COMPASS_BORDERS } from '../../../../core/grid/grid';
  import { termsOf } from '../../../../core/rules/terms';
  import { Terrains } from '../../../../core/rules/terrains';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Select from '../../../ui/Select.svelte';
  import Slider from '../../../ui/Slider.svelte';
  import { useMapEditor } from '../map-editor.svelte';

  const KINDS = ['socket', 'tag', 'tile'] as const;
  const SIZES = { min: 2, max: 64 };

  const { field }: { field: Field } = $props();
  const session = useSession();
  const mapEditor = useMapEditor();
  const { shaping } = $derived(mapEditor);
  const { map } = $derived(session.selection);
  const extent = $derived(session.grid.plan.rows ?? session.grid.plan.geometry.extent);
  const { shape, share, scatter, size = DEFAULT_FEATURE_SIZE } = $derived(field);
  const kind = $derived(KINDS.find((it) => field[it] !== undefined)!);
  const softness = $derived(Math.round(100 * softnessOf(field)));

  /** What the layer has, and the field's own target in any case. */
  const targets = $derived.by(() => {
    const terrains = Terrains.of(session.rules, map);
    const terms = termsOf(session.source);
    const names: Record<keyof FieldTarget, Iterable<string>> = {
      socket: terms.tile === 'tile' ? terrains.socketsIn(terrains.used) : [],
      tag: terrains.used.flatMap(({ tags }) => tags),
      tile: terrains.used.map(({ tileId }) => tileId),
    };
    return KINDS.flatMap((it) =>
      [...new Set([...names[it], field[it] ?? []].flat())].map(
        (name) => [`${it}:${name}`, `${name} (${it === 'tile' ? terms.tile : it})`] as const,
      ),
    );
  });

  function setTarget(key: string): void {
    const at = key.indexOf(':');
    const none = { socket: undefined, tag: undefined, tile: undefined };
    shaping.change('Change field', { ...none, [key.slice(0, at)]: key.slice(at + 1) });
  }
</script>

{#snippet option(
  text: string,
  title: string,
  isOn: boolean | undefined,
  set: (on: boolean) => Partial<Field>,
)}
  <label class="row" {title}>
    <input
      type="checkbox"
      bind:checked={() => !!isOn, (on) => shaping.change('Change field', set(on))}
    />
    {text}
  </label>
{/snippet}

<div class="fields">
  <span>More</span>
  <Select
    label="What the field steers"
    value="{kind}:{field[kind]}"
    options={targets}
    onchange={setTarget}
  />
  <span>Where</span>
  <div class="row where">
    <Select
      label="Shape of the field"
      value={shape ?? ''}
      options={[
        ['', 'Anywhere'],
        ...FIELD_SHAPES.map(
          (it) =>
            [it, `${field.invert && it === 'island' ? 'Round' : 'In'} ${SHAPE_NAMES[it]}`] as const,
        ),
      ]}
      onchange={(it) => shaping.setShape(FIELD_SHAPES.find((name) => name === it))}
    />
    {#if shape === 'gradient'}
      <Select
        label="Where the gradient is highest"
        value={field.towards ?? 'north'}
        options={COMPASS_BORDERS.map((it) => [it, `to the ${it}`])}
        onchange={(towards) => shaping.change('Change field', { towards })}
      />
    {:else if shape === 'picture'}
      <CommandButton id="brush.grey" text="Paint" />
      <CommandButton id="shape.import" />
    {/if}
  </div>
  <span>{shape && scatter ? 'Cover' : 'Share'}</span>
  <Slider
    label="Share"
    undoLabel="Set share"
    value={Math.round(100 * (share ?? 0.5))}
    text={share === undefined ? 'any' : `${Math.round(100 * share)}%`}
    min={0}
    max={100}
    editFor={(percent) => shaping.editFor({ share: percent / 100 })}
  />
  {#if shape && shape !== 'picture'}
    <span>Feature size</span>
    <Slider
      label="Feature size"
      undoLabel="Set feature size"
      value={size}
      text="{size} cells"
      min={SIZES.min}
      max={Math.max(SIZES.max, Math.max(extent.width, extent.height) >> 1)}
      editFor={(cells) => shaping.editFor({ size: cells })}
    />
  {/if}
  {#if shape && session.grid.cellType.isSolid}
    <span>Hills</span>
    <Slider
      label="Levels that the shape rises"
      undoLabel="Set rise"
      value={field.rise ?? 0}
      text={field.rise ? `${field.rise} high` : 'none'}
      min={0}
      max={Math.max(2 * session.grid.levels, field.rise ?? 0)}
      editFor={(levels) => shaping.editFor({ rise: levels || undefined })}
    />
  {/if}
  {#if shape}
    <span>Outline</span>
    <Slider
      label="Softness of the outline"
      undoLabel="Set softness"
      value={softness}
      text={softness === 0 ? 'sharp' : `soft ${softness}`}
      min={0}
      max={100}
      editFor={(percent) => shaping.editFor({ softness: percent / 100 })}
    />
    <div class="row options">
      {@render option('Invert', 'Swaps where it is and where it is not', field.invert, (on) => ({
        invert: on || undefined,
      }))}
      {@render option(
        'Rim',
        'Keeps the shape away from the map’s edge',
        field.rim ?? shape === 'island',
        (rim) => ({ rim }),
      )}
      {@render option(
        'Only thin out',
        'For props: within the shape, their weights decide how dense they are',
        scatter,
        (on) => ({ scatter: on || undefined }),
      )}
    </div>
  {/if}
</div>

<style>
  .fields {
    padding: 2px 9px 9px;
    --control: 24px;
  }

  .where {
    gap: 2px;
  }

  .where :global(select) {
    flex: 1;
  }

  .options {
    grid-column: span 2;
    gap: 16px;
  }
</style>
