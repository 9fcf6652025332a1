<!-- Leads to the Scatter dialog. For a prop, it shows the ground that the prop stands on. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import { layerOfProps } from '../../../../core/layers/props';
  import { listed } from '../../../../core/words';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import TipButton from '../../../ui/TipButton.svelte';

  const session = useSession();
  const commands = useCommands();
  const { tile, chosenIds, wholeMap } = $derived(session.selection);
  const on = $derived(layerOfProps(session.tileset, wholeMap, chosenIds) && tile?.on);
  const ground = $derived(on && session.tileset.tiles.find(({ tags }) => tags?.includes(on[0])));
  /** A tile with no sockets is of no use yet, so the button says its name. */
  const isBare = $derived(
    !!tile && !tile.empty && session.cellType.allSegments(tile.edges).every((it) => it === null),
  );
</script>

{#if on}
  <TipButton
    class="text"
    label="Stands on {listed(on)}"
    hint="Change its ground, density and spacing."
    onclick={() => commands.run('tile.scatter')}
  >
    <span class="muted">On</span>
    {#if ground}
      <Picture raster={artByName(session.tileset, [ground.id])[0]} size={16} />
    {:else}
      ?
    {/if}
  </TipButton>
{:else}
  <span class="scatter">
    <CommandButton id="tile.scatter" text={isBare ? 'Scatter' : undefined} />
  </span>
{/if}

<style>
  .scatter {
    display: contents;
  }

  /* The tile's name needs the room more. */
  @container (width < 380px) {
    .scatter :global(.text) {
      gap: 0;
      padding: 0;
      font-size: 0;
    }
  }
</style>
