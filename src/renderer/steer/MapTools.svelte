<script lang="ts">
  import CommandButton from '../controls/CommandButton.svelte';
</script>

<CommandButton id="brush.preset" />
<CommandButton id="brush.erase" />
<CommandButton id="brush.inspect" />
<hr />
<CommandButton id="brush.nextVariant" />
<CommandButton id="brush.anyOrientation" />
<hr />
<CommandButton id="brush.entrance" />
<CommandButton id="brush.exit" />
<CommandButton id="brush.waypoint" />
<span class="grow"></span>
<CommandButton id="view.fitMap" />
