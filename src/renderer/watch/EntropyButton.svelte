<script lang="ts">
  import CommandButton from '../controls/CommandButton.svelte';
  import { useEditor } from '../state/context';
  import { followFinishedMap } from './following.svelte';

  followFinishedMap(useEditor());
</script>

<CommandButton id="watch.entropy" text="Entropy" />
