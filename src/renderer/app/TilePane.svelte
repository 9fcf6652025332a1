<script lang="ts">
  import DrawMode from '../features/draw/DrawMode.svelte';
  import ExamplesMode from '../features/learn/examples/ExamplesMode.svelte';
  import RulesMode from '../features/rules/RulesMode.svelte';
  import FaceSocketMode from '../features/sockets/FaceSocketMode.svelte';
  import FacePassagesMode from '../features/sockets/passages/FacePassagesMode.svelte';
  import PassagesMode from '../features/sockets/passages/PassagesMode.svelte';
  import SheetMode from '../features/sockets/sheet/SheetMode.svelte';
  import SocketMode from '../features/sockets/SocketMode.svelte';
  import SelectionProperties from '../features/tiles/SelectionProperties.svelte';
  import TileProperties from '../features/tiles/TileProperties.svelte';
  import VoxelMode from '../features/voxels/VoxelMode.svelte';
  import { useCommands } from '../session/commands';
  import { useSession } from '../session/session.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Empty from '../ui/Empty.svelte';
  import ModeBar from './ModeBar.svelte';

  const MODES = {
    draw: DrawMode,
    sockets: SocketMode,
    passages: PassagesMode,
    sheet: SheetMode,
    rules: RulesMode,
    examples: ExamplesMode,
  };
  const MODULE_MODES = {
    ...MODES,
    draw: VoxelMode,
    sockets: FaceSocketMode,
    passages: FacePassagesMode,
  };

  const session = useSession();
  const { panes } = session;
  const commands = useCommands();
  const tile = $derived(session.selection.tile);
  const chosen = $derived(session.selection.chosenTiles);
  const { isSolid } = $derived(session.cellType);
  const Mode = $derived((isSolid ? MODULE_MODES : MODES)[panes.tileMode]);

  // The mode outlasts the document, and modules have no sheet.
  $effect.pre(() => {
    if (isSolid && panes.tileMode === 'sheet') panes.tileMode = 'sockets';
  });
</script>

<section class="pane" aria-label="Tile">
  <div class="bar">
    {#if tile}
      <ModeBar />
      <!-- Above an example, these would seem to act on that. -->
      {#if panes.tileMode !== 'examples'}
        <CommandButton id="tile.duplicate" />
        <CommandButton id="tile.delete" />
      {/if}
    {:else}
      <h2>Tile</h2>
    {/if}
  </div>

  {#if tile}
    <Mode {tile} />
    {#if panes.tileMode !== 'rules' && panes.tileMode !== 'examples'}
      {#if chosen.length > 1}<SelectionProperties tiles={chosen} />{:else}<TileProperties
          {tile}
        />{/if}
    {/if}
  {:else}
    <Empty>
      <p>
        Start from a template, bring your own art, or draw a tile. The map follows every change.
      </p>
      <div class="starts">
        <button class="primary" onclick={() => commands.run('tile.template')}>
          {isSolid ? 'Modules' : 'Terrain'} from a template…
        </button>
        <button class="framed" onclick={() => commands.run('file.import')}>
          Import {isSolid ? 'models' : 'a sheet'} or a tileset…
        </button>
        <button class="framed" onclick={() => commands.run('tile.add')}>
          Draw the first {isSolid ? 'module' : 'tile'}
        </button>
      </div>
      <p class="hint">Or drop {isSolid ? '.vox or .glb files' : 'PNGs'} anywhere on the window.</p>
    </Empty>
  {/if}
</section>

<style>
  .starts {
    display: grid;
    gap: 6px;
    color: var(--text);
    --control: 30px;
  }
</style>
