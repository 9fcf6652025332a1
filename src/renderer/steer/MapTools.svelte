<script lang="ts">
  import { MARKER_KINDS } from '../../core/tileset/model';
  import CommandButton from '../controls/CommandButton.svelte';
  import { SEAM_TOOLS } from './tool-kinds';
  import ToolGroup from './ToolGroup.svelte';
</script>

<CommandButton id="brush.preset" />
<ToolGroup label="Roads and walls" hint="Paint a socket on seams." tools={SEAM_TOOLS} />
<CommandButton id="brush.zone" />
<CommandButton id="brush.mask" />
<ToolGroup label="Markers" hint="The entrance, the exit and waypoints." tools={MARKER_KINDS} />
<CommandButton id="brush.erase" />
<hr />
<CommandButton id="brush.select" />
<CommandButton id="brush.stamp" />
<CommandButton id="brush.inspect" />
<CommandButton id="view.fitMap" />
