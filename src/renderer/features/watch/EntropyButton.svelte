<script lang="ts">
  import { useEditor } from '../../session/context';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { updateEntropy } from './effects.svelte';

  const editor = useEditor();
  updateEntropy(editor);
</script>

{#if editor.playback.isOpen || editor.playback.showsEntropy}<CommandButton
    id="watch.entropy"
    text="Entropy"
  />{/if}
