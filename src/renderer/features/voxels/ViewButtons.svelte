<script lang="ts">
  import CommandButton from '../../ui/CommandButton.svelte';
</script>

<CommandButton id="module.flat" />
<CommandButton id="module.below" />
<CommandButton id="module.fit" />
