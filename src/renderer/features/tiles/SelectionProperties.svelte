<!-- What can be set on many tiles at once. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { sharedTags } from '../../../core/document/tiles/tile-filters';
  import { setSharedTags } from '../../../core/edits/tiles/tiles';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import TextField from '../../ui/TextField.svelte';
  import StandsOn from './scatter/StandsOn.svelte';
  import ShapeChoices from './ShapeChoices.svelte';
  import WeightField from './WeightField.svelte';

  const { tiles }: { tiles: readonly Tile[] } = $props();
  const session = useSession();
  const ids = $derived(tiles.map(({ id }) => id));

  function retag(text: string): void {
    const tags = text.split(',').map((tag) => tag.trim());
    session.edit('Set tags', (set) => setSharedTags(set, ids, tags));
  }
</script>

<div class="tile-properties" role="group" aria-label="Selected tiles">
  <div class="row">
    <strong class="grow clip">{tiles.length} tiles selected</strong>
    <StandsOn />
    <WeightField {tiles} note="each" />
  </div>
  <ShapeChoices {tiles} />
  <div class="row">
    <span class="muted">Tags</span>
    <TextField
      class="grow"
      aria-label="Shared tags"
      placeholder="For all of them, with commas between"
      value={sharedTags(tiles).join(', ')}
      oncommit={retag}
    />
  </div>
  <div class="row actions">
    <CommandButton id="markings.paste" text="Paste markings" />
    <CommandButton
      id="subset.switch"
      text="Off in this {session.selection.hasLayers ? 'layer' : 'map'}"
    />
    <CommandButton id="tile.join" text="Join" />
    <CommandButton id="module.readCorners" text="Read corners" />
  </div>
</div>

<style>
  strong {
    font-weight: 600;
  }

  /* As tall in all as one tile's properties, so that the canvas above does not jump. */
  .actions {
    height: 33px;
    overflow: hidden;
  }
</style>
