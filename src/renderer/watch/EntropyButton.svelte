<script lang="ts">
  import CommandButton from '../controls/CommandButton.svelte';
  import { useEditor } from '../state/context';
  import { followFinishedMap } from './following.svelte';

  const editor = useEditor();
  followFinishedMap(editor);
</script>

{#if editor.playback.isOpen || editor.playback.showsEntropy}<CommandButton
    id="watch.entropy"
    text="Entropy"
  />{/if}
