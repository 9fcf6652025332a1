<script lang="ts">
  import PaintedTile from './PaintedTile.svelte';

  const { size }: { size?: number } = $props();
</script>

<PaintedTile {size} painted="M1 1h8v4H5v4H1z" />
