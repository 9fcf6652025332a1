<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import { MARKER_KINDS } from '../../../../core/document/model';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { paintsSockets, SEAM_TOOLS } from '../tool-kinds';
  import ToolGroup from './ToolGroup.svelte';

  const session = useSession();
  const commands = useCommands();
  const mapEditor = useMapEditor();
  const hasSeams = $derived(!isPicture(session.source));
  /** Whether some edge passes from one socket to another, as a shore's does. */
  const hasTerrain = $derived(
    session.rulesTileset.tiles.some(({ edges }) =>
      session.cellType.sides.some((side) => edges[side][0] !== edges[side].at(-1)),
    ),
  );

  // The tool stays selected when another map or document is opened.
  $effect(() => {
    const { tool } = mapEditor;
    const isGone = !commands.isOffered(`brush.${tool}`) || (!hasSeams && paintsSockets(tool));
    if (isGone) mapEditor.tool = 'preset';
  });
</script>

<CommandButton id="brush.build" />
<CommandButton id="brush.preset" />
{#if hasSeams}
  {#if hasTerrain || mapEditor.tool === 'terrain'}<CommandButton id="brush.terrain" />{/if}
  <ToolGroup label="Roads and walls" hint="Paint a socket on seams." tools={SEAM_TOOLS} />
{/if}
<CommandButton id="brush.zone" />
<CommandButton id="brush.mask" />
<ToolGroup label="Markers" hint="The entrance, the exit and waypoints." tools={MARKER_KINDS} />
<CommandButton id="brush.erase" />
<hr />
<CommandButton id="brush.select" />
<CommandButton id="brush.stamp" />
<CommandButton id="brush.points" />
<CommandButton id="brush.inspect" />
<hr />
<CommandButton id="view.fitMap" />
