<script lang="ts">
  import Tag from '@lucide/svelte/icons/tag';
  import type { Tile } from '../../../core/document/model';
  import { switchesOf } from '../../../core/document/tiles/tile-filters';
  import { renameTile, setTags } from '../../../core/edits/tiles/tiles';
  import { tileWeightsByZone } from '../../../core/rules/zones';
  import { useSession } from '../../session/session.svelte';
  import Flyout from '../../ui/Flyout.svelte';
  import TextField from '../../ui/TextField.svelte';
  import StandsOn from './scatter/StandsOn.svelte';
  import ShapeChoices from './ShapeChoices.svelte';
  import TileDetails from './TileDetails.svelte';
  import VariantStrip from './VariantStrip.svelte';
  import WeightField from './WeightField.svelte';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const { panes } = session;

  const share = $derived.by(() => {
    const { map } = session.selection;
    const isOn = switchesOf(session.tileset, map);
    if (tile.weight === 0 || !isOn(tile.id)) {
      const isZoned = tileWeightsByZone(session.tileset, map).some((it) => it.has(tile.id));
      return isZoned ? 'zones only' : 'presets only';
    }
    const total = session.tileset.tiles.reduce(
      (sum, { id, weight }) => sum + (isOn(id) ? weight : 0),
      0,
    );
    const percent = (100 * tile.weight) / total;
    return percent < 0.01 ? '<0.01%' : `${Number(percent.toPrecision(2))}%`;
  });

  function rename(id: string): void {
    const isDone = session.edit('Rename tile', (set) => renameTile(set, tile.id, id));
    if (isDone) session.selection.tiles.select(id);
  }

  function retag(text: string): void {
    const tags = text.split(',').map((tag) => tag.trim());
    session.edit('Set tags', (set) => setTags(set, tile.id, tags));
  }
</script>

<div class="tile-properties">
  <div class="row">
    <TextField
      class="grow"
      aria-label="Tile name"
      title={tile.id}
      value={tile.id}
      oncommit={rename}
      {...panes.field('tile')}
    />
    <Flyout label="Tags" bind:open={panes.flyouts.tags}>
      {#snippet button()}<Tag
          size={15}
          fill={tile.tags?.length ? 'var(--accent)' : 'none'}
        />{/snippet}
      <div class="fields tags">
        <span>Tags</span>
        <TextField aria-label="Tile tags" value={tile.tags?.join(', ') ?? ''} oncommit={retag} />
        <p class="hint">With commas between. A map can limit how many cells have a tag.</p>
      </div>
    </Flyout>
    <StandsOn />
    <WeightField tiles={[tile]} note={share} hint="Its share of all the weights" />
  </div>
  <ShapeChoices tiles={[tile]}><TileDetails {tile} /></ShapeChoices>
  <VariantStrip {tile} />
</div>

<style>
  .tags {
    width: 260px;
  }
</style>
