<!-- Which stamp the brush places, and how it lies. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { nameStackedSize } from '../../../../core/grid/levels';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Flyout from '../../../ui/Flyout.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import StampList from './StampList.svelte';
  import StampPicture from './StampPicture.svelte';

  const session = useSession();
  const { flyouts } = session.panes;
  const mapEditor = useMapEditor();
  const { saved, turned } = $derived(mapEditor.brush.stamps);
  const hasSaved = $derived(!!session.tileset.stamps?.length);
  const name = $derived(
    saved?.id ?? (turned ? `Stamp of ${nameStackedSize(turned)}` : 'No stamp yet'),
  );

  // Or the list would open by itself when it next has a stamp.
  $effect(() => {
    if (hasSaved) return () => (flyouts.stamps = false);
  });
</script>

{#if hasSaved}
  <Flyout label="Saved stamps" class="text" align="start" bind:open={flyouts.stamps}>
    {#snippet button()}
      {#if saved}<StampPicture stamp={saved} size={20} />{/if}
      <span class="clip name">{name}</span><ChevronDown size={13} />
    {/snippet}
    <StampList />
  </Flyout>
{:else}
  <span class="muted clip name">{name}</span>
{/if}
{#if turned && !saved}<CommandButton id="stamp.save" text="Save" />{/if}
<CommandButton id="brush.nextVariant" />
<CommandButton id="stamp.flipX" />
<CommandButton id="stamp.flipY" />

<style>
  .name {
    max-width: 130px;
  }

  .muted {
    padding-inline: 3px 6px;
  }
</style>
