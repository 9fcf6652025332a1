<script lang="ts">
  import type { Example } from '../../core/tileset/model';
  import { sizeOf } from '../../core/words';
  import CommandButton from '../controls/CommandButton.svelte';
  import DrawMode from '../draw/DrawMode.svelte';
  import { placesPainter } from '../patterns/painter';
  import PatternSettings from '../patterns/PatternSettings.svelte';
  import { useEditor } from '../state/context';

  const { sample }: { sample: Example } = $props();
  const editor = useEditor();
  const { workspace, drawing } = editor;
  const overlay = $derived(placesPainter(editor, sample));

  // Drawing is a sample's only mode, and finding patterns is no tool for a tile.
  $effect(() => {
    if (workspace.tileMode !== 'draw') workspace.tileMode = 'draw';
  });
  $effect(() => () => {
    if (drawing.tool === 'pattern') drawing.tool = 'pencil';
  });
</script>

<section class="pane" aria-label="Sample">
  <div class="bar">
    <h2 class="grow">Sample</h2>
    <CommandButton id="sample.resize" text={sizeOf(sample)} />
    <CommandButton id="sample.reduce" />
    <CommandButton id="sample.replace" />
  </div>
  <DrawMode {overlay} />
  <PatternSettings />
</section>
