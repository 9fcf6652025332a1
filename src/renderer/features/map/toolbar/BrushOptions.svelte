<!-- The settings of the map's tool. Its height is fixed, so the map stays put. -->
<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import { MARKER_KINDS } from '../../../../core/document/model';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import SocketBadge from '../../../ui/SocketBadge.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import StampOptions from '../stamps/StampOptions.svelte';
  import {
    BRUSH_SHAPES,
    hasShape,
    isMarkerTool,
    isSeamTool,
    LARGEST_BRUSH,
    paintsSockets,
  } from '../tool-kinds';
  import GreyOptions from './GreyOptions.svelte';
  import MarkerDetails from './MarkerDetails.svelte';
  import PresetOptions from './PresetOptions.svelte';
  import ZoneOptions from './ZoneOptions.svelte';

  const MARKER_NAMES = { entrance: 'Entrance', exit: 'Exit', waypoint: 'Waypoint' };

  const session = useSession();
  const mapEditor = useMapEditor();
  const tool = $derived(mapEditor.tool);
  const shapes = $derived(BRUSH_SHAPES.filter((shape) => hasShape(tool, shape)));
  const socket = $derived(session.selection.socket);
  const sockets = $derived(session.tileset.sockets);
  let width: number = $state(0);
  /** Where room is short, a button keeps only its icon. */
  const ifRoom = (text: string, room = 400): string | undefined =>
    width < room ? undefined : text;
</script>

<div class="row options" role="toolbar" aria-label="Brush options" bind:clientWidth={width}>
  {#each shapes as shape (shape)}<CommandButton id="brush.{shape}" />{/each}
  {#if mapEditor.hasSize}
    <span class="row size" title="Brush size, in cells">
      <NumberField
        label="Map brush size"
        value={mapEditor.size}
        min={1}
        max={LARGEST_BRUSH}
        digits={2}
        oncommit={(size) => (mapEditor.size = size)}
      />
    </span>
  {/if}
  {#if shapes.length > 0 && tool !== 'erase'}<hr />{/if}

  {#if tool === 'preset'}
    <PresetOptions />
  {:else if paintsSockets(tool)}
    {#if isSeamTool(tool)}
      <CommandButton id="brush.road" text={ifRoom('Road')} />
      <CommandButton id="brush.wall" text={ifRoom('Wall')} />
      <hr />
    {/if}
    {#if socket}
      <SocketBadge id={socket.id} />
      <Select
        label="Socket to paint"
        value={socket.id}
        options={sockets.map(({ id }) => [id, id])}
        onchange={(id) => session.selection.sockets.select(id)}
      />
    {/if}
  {:else if tool === 'build'}
    <CommandButton id="build.clear" text="Clear the blocks" />
    <CommandButton id="build.release" text={ifRoom('Generate the shape')} />
  {:else if tool === 'zone'}
    <ZoneOptions />
  {:else if tool === 'grey'}
    <GreyOptions />
  {:else if tool === 'mask'}
    <CommandButton id="mask.clear" text="Clear the mask" />
  {:else if isMarkerTool(tool)}
    {#each MARKER_KINDS as kind (kind)}
      <CommandButton id="brush.{kind}" text={MARKER_NAMES[kind]} />
    {/each}
    <hr />
    <MarkerDetails />
  {:else if tool === 'select'}
    <CommandButton id="cells.reroll" text="Reroll" />
    <CommandButton id="cells.pin" text="Pin" />
    <CommandButton id="cells.unpin" text={ifRoom('Unpin')} />
    <CommandButton id="cells.exempt" />
    <CommandButton id="cells.copy" text={ifRoom('Copy as stamp', 470)} />
    <CommandButton id="stamp.save" />
    <CommandButton id="cells.none" />
  {:else if tool === 'stamp'}
    <StampOptions />
  {:else if tool === 'points'}
    <CommandButton id="map.nextMesh" text="Another mesh" />
  {:else if tool === 'inspect'}
    <span class="muted clip">Inspecting cells{isPicture(session.source) ? '' : ' and seams'}</span>
  {/if}
</div>

<style>
  .options {
    flex: none;
    gap: 3px;
    height: 30px;
    container-type: inline-size;
    padding: 0 8px 0 7px;
    overflow: hidden;
    --control: 24px;
  }

  .size,
  .options :global(button) {
    flex: none;
  }

  .options :global(select) {
    max-width: 170px;
    margin-inline: 2px;
  }

  .muted {
    padding-left: 3px;
  }

  hr:last-child {
    display: none;
  }

  hr {
    flex: none;
    height: 16px;
    margin: 0 4px;
    border: 0;
    border-left: 1px solid var(--line-strong);
  }
</style>
