<!-- What the preset brush paints. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import { termsOf } from '../../../../core/rules/terms';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import Select from '../../../ui/Select.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { describeChoice } from '../tools/hints';
  import { withoutHeadroom } from '../without-headroom';

  /** No tag is empty. */
  const SELECTED = '';
  const MOST_PICTURES = 3;

  const session = useSession();
  const mapEditor = useMapEditor();
  const { tag, tags, names } = $derived(mapEditor.brush);
  const { chosenIds, brush } = $derived(session.selection);
  const terms = $derived(termsOf(session.source));
  const selected = $derived(
    describeChoice({ tiles: chosenIds.length > 1 ? chosenIds : [brush ?? ''] }, terms),
  );
  const arts = $derived(artByName(session.tileset, names.slice(0, MOST_PICTURES)));
</script>

<span class="row pictures">
  {#each arts as raster, index (index)}<Picture
      raster={withoutHeadroom(session.projection, raster)}
      size={18}
    />{/each}
</span>
{#if tags.length > 0}
  <Select
    label="What to paint"
    value={tag ?? SELECTED}
    options={[[SELECTED, selected], ...tags.map((tag) => [tag, `any ${tag}`] as const)]}
    onchange={(tag) => mapEditor.brush.chooseTag(tag || undefined)}
  />
{:else}
  <span
    class="clip name"
    title={terms.tile === 'tile'
      ? 'Select several tiles, or give tiles a tag, to paint a choice.'
      : undefined}
  >
    {selected}
  </span>
{/if}
{#if tag === undefined && chosenIds.length === 1 && terms.tile === 'tile'}
  <CommandButton id="brush.nextVariant" />
  <CommandButton id="brush.anyOrientation" />
{/if}

<style>
  .pictures {
    flex: none;
    gap: 2px;
  }

  /* Wide enough that the buttons after it stay put from one variant to the next. */
  .name {
    flex: 0 1 auto;
    min-width: min(110px, 20%);
    padding-inline: 4px;
  }
</style>
