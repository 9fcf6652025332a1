<script lang="ts">
  import { useEditor } from '../../session/context';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { followFinishedMap } from './effects.svelte';

  const editor = useEditor();
  followFinishedMap(editor);
</script>

{#if editor.playback.isOpen || editor.playback.showsEntropy}<CommandButton
    id="watch.entropy"
    text="Entropy"
  />{/if}
