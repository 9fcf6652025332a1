<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  const { tile }: { tile: Tile } = $props();
</script>
{#if tile.empty}empty{/if}
