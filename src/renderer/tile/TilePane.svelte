<script lang="ts">
  import CommandButton from '../controls/CommandButton.svelte';
  import Empty from '../controls/Empty.svelte';
  import DrawMode from '../draw/DrawMode.svelte';
  import ExamplesMode from '../examples/ExamplesMode.svelte';
  import PassagesMode from '../passages/PassagesMode.svelte';
  import RulesMode from '../rules/RulesMode.svelte';
  import SheetMode from '../sheet/SheetMode.svelte';
  import { useCommands, useEditor } from '../state/context';
  import GroupProperties from './GroupProperties.svelte';
  import ModeBar from './ModeBar.svelte';
  import SocketMode from './SocketMode.svelte';
  import TileProperties from './TileProperties.svelte';

  const MODES = {
    draw: DrawMode,
    sockets: SocketMode,
    passages: PassagesMode,
    sheet: SheetMode,
    rules: RulesMode,
    examples: ExamplesMode,
  };

  const editor = useEditor();
  const commands = useCommands();
  const { workspace } = editor;
  const tile = $derived(editor.selection.tile);
  const chosen = $derived(editor.selection.chosenTiles);
  const Mode = $derived(MODES[workspace.tileMode]);
</script>

<section class="pane" aria-label="Tile">
  <div class="bar">
    {#if tile}
      <ModeBar />
      <!-- Above an example, these would seem to act on that. -->
      {#if workspace.tileMode !== 'examples'}
        <CommandButton id="tile.duplicate" />
        <CommandButton id="tile.delete" />
      {/if}
    {:else}
      <h2>Tile</h2>
    {/if}
  </div>

  {#if tile}
    <Mode {tile} />
    {#if workspace.tileMode !== 'rules' && workspace.tileMode !== 'examples'}
      {#if chosen.length > 1}<GroupProperties tiles={chosen} />{:else}<TileProperties {tile} />{/if}
    {/if}
  {:else}
    <Empty>
      <p>
        Start from a template, bring your own art, or draw a tile. The map follows every change.
      </p>
      <div class="starts">
        <button class="primary" onclick={() => commands.run('tile.template')}>
          Terrain from a template…
        </button>
        <button class="framed" onclick={() => commands.run('file.import')}>
          Import a sheet or a tileset…
        </button>
        <button class="framed" onclick={() => commands.run('tile.add')}>Draw the first tile</button>
      </div>
      <p class="hint">Or drop PNGs anywhere on the window.</p>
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
