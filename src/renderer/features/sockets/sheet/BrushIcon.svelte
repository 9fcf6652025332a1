<!-- A tile, with the part that a brush paints. -->
<script lang="ts">
  const { size = 16, painted }: { size?: number; painted: string } = $props();
</script>

<svg viewBox="0 0 16 16" width={size} height={size} aria-hidden="true">
  <path d="M1.5 1.5h13v13h-13z" fill="none" stroke="currentColor" opacity=".55" />
  <path d={painted} fill="currentColor" fill-rule="evenodd" />
</svg>
