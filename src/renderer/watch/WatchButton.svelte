<script lang="ts">
  import CommandButton from '../controls/CommandButton.svelte';
</script>

<CommandButton id="watch.toggle" />
