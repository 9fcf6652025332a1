<!-- The weight of one tile or of several. `note` follows it. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { setWeights } from '../../../core/edits/tiles/tiles';
  import { LIMITS } from '../../../core/limits';
  import { useSession } from '../../session/session.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  const { tiles, note, hint }: { tiles: readonly Tile[]; note: string; hint?: string } = $props();
  const session = useSession();
  const isMixed = $derived(tiles.some(({ weight }) => weight !== tiles[0].weight));

  function commit(weight: number): void {
    const ids = tiles.map(({ id }) => id);
    session.edit('Set weight', (set) => setWeights(set, ids, weight));
  }
</script>

<span class="muted">Weight</span>
<NumberField
  label="Weight"
  value={isMixed ? undefined : tiles[0].weight}
  min={0}
  max={LIMITS.weight}
  fractions
  digits={isMixed ? 5 : 4}
  placeholder="mixed"
  {...session.panes.field('weight')}
  oncommit={commit}
/>
<span class="hint" title={hint}>{note}</span>

<style>
  .hint {
    flex: none;
    min-width: 32px;
    white-space: nowrap;
  }

  /* The tile's name needs the room more. */
  @container (width < 340px) {
    .hint {
      display: none;
    }
  }
</style>
