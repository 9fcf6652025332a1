<script lang="ts">
  import CommandButton from '../../ui/CommandButton.svelte';
</script>

<CommandButton id="watch.toggle" />
