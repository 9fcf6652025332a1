<!-- What can be set on many tiles at once. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { sharedTags } from '../../../core/document/tiles/tile-filters';
  import { setSharedTags, setWeights } from '../../../core/edits/tiles/tiles';
  import { LIMITS } from '../../../core/limits';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import StandsOn from './scatter/StandsOn.svelte';
  import ShapeChoices from './ShapeChoices.svelte';

  const { tiles }: { tiles: readonly Tile[] } = $props();
  const session = useSession();
  const ids = $derived(tiles.map(({ id }) => id));
  const weight = $derived(
    tiles.every((tile) => tile.weight === tiles[0].weight) ? tiles[0].weight : undefined,
  );

  function retag(text: string): void {
    const tags = text.split(',').map((tag) => tag.trim());
    session.edit('Set tags', (set) => setSharedTags(set, ids, tags));
  }
</script>

<div class="properties" role="group" aria-label="Selected tiles">
  <div class="row">
    <strong class="grow clip">{tiles.length} tiles selected</strong>
    <StandsOn />
    <span class="muted">Weight</span>
    <NumberField
      label="Weight"
      value={weight}
      min={0}
      max={LIMITS.weight}
      fractions
      digits={6}
      {...session.panes.field('weight')}
      oncommit={(weight) => session.edit('Set weight', (set) => setWeights(set, ids, weight))}
    />
    <span class="hint note">{weight === undefined ? 'mixed' : 'each'}</span>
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
  .properties {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px 10px 8px;
  }

  strong {
    font-weight: 600;
  }

  .note {
    min-width: 32px;
  }

  /* As tall in all as one tile's properties, so that the canvas above does not jump. */
  .actions {
    height: 33px;
    overflow: hidden;
  }
</style>
