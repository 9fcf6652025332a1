<script lang="ts">
  import PaintedTile from './PaintedTile.svelte';

  const { size }: { size?: number } = $props();
</script>

<PaintedTile {size} painted="M5 1h6v4H5z" />
