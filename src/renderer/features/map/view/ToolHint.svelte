<!-- What a click on the map does. -->
<script lang="ts">
  import { useMapEditor } from '../map-editor.svelte';
  import { toolHint } from '../tools/hints';

  const mapEditor = useMapEditor();
  const advice = $derived(toolHint(mapEditor));
</script>

<p class="hint" title={advice}>{advice}</p>

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    line-height: 13px;
    line-clamp: 2;
    -webkit-line-clamp: 2;
    -webkit-box-orient: vertical;
  }
</style>
