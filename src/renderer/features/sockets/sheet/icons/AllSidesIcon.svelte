<script lang="ts">
  import PaintedTile from './PaintedTile.svelte';

  const { size }: { size?: number } = $props();
</script>

<PaintedTile {size} painted="M1 1h14v14H1zM5 5h6v6H5z" />
