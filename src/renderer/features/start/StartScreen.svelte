<!-- Fills the window while no document is open. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Map from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { TILESET_EXTENSION } from '../../../core/formats/tileset-file/tileset-file';
  import { fileNameOf, folderOf } from '../../../protocol/files';
  import { OPEN_RECENT, useCommands } from '../../session/commands';
  import { useFileManager } from '../files/file-manager.svelte';
  import { openBundled } from './commands';
  import Gallery from './Gallery.svelte';

  const CHOICES = [
    {
      id: 'file.new',
      icon: Pencil,
      name: 'Make tiles',
      text: 'Start from a template or a blank tile: on squares, on hexagons or in 3D.',
    },
    {
      id: 'file.importSheet',
      icon: Grid,
      name: 'Bring a sheet',
      text: 'Use your PNG or Aseprite art, a Tiled tileset or 3D models.',
    },
    {
      id: 'file.importLevel',
      icon: Map,
      name: 'Bring a level',
      text: 'Get more like your Tiled or LDtk level, voxel scene or picture.',
    },
  ] as const;
  /** They share a row with Open. The File menu has the rest. */
  const RECENT_SHOWN = 5;

  const commands = useCommands();
  const fileManager = useFileManager();
  const recent = $derived(fileManager.recent.slice(0, RECENT_SHOWN));
  let isOpening: boolean = $state(false);

  /** A large set takes a moment to read. */
  function open(id: string): void {
    if (isOpening) return;
    isOpening = true;
    const opening = openBundled(fileManager, id).finally(() => (isOpening = false));
    fileManager.session.notices.attempt(() => opening, 'file');
  }
</script>

<main class="start-screen" aria-label="Start" aria-busy={isOpening}>
  <div class="choices">
    {#each CHOICES as choice, index (choice.id)}
      <!-- svelte-ignore a11y_autofocus (It is the first thing on the screen.) -->
      <button class="choice" autofocus={index === 0} onclick={() => commands.run(choice.id)}>
        <span class="icon"><choice.icon size={22} /></span>
        <span><strong>{choice.name}</strong> <span class="muted">{choice.text}</span></span>
      </button>
    {/each}
  </div>

  <section class="files" aria-label="Recent files">
    <button class="framed" onclick={() => commands.run('file.open')}>
      <FolderOpen size={16} /> Open…
    </button>
    {#each recent as path (path)}
      <button class="recent" title={path} onclick={() => commands.runNamed(OPEN_RECENT + path)}>
        <span class="clip">{fileNameOf(path).replace(TILESET_EXTENSION, '')}</span>
        <span class="hint clip">Recent · {fileNameOf(folderOf(path))}</span>
      </button>
    {:else}
      <p class="muted">Or drop a tileset, a sheet, a level or a folder of models on the window.</p>
    {/each}
  </section>

  <div><Gallery onchoose={open} /></div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1400px);
    place-content: safe center;
    gap: 12px;
    min-height: 0;
    padding: 24px 32px;
    overflow-y: auto;
  }

  main[aria-busy='true'],
  main[aria-busy='true'] :global(button) {
    cursor: progress;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px;
  }

  .choice {
    justify-content: start;
    gap: 14px;
    padding: 16px 12px 16px 16px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    text-align: left;
    white-space: normal;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  strong {
    display: block;
    font-size: 16px;
    font-weight: 600;
  }

  .files {
    display: grid;
    grid-template: 40px / repeat(6, minmax(0, 1fr));
    gap: 12px;
    margin-bottom: 14px;
  }

  .files p {
    grid-column: 2 / -1;
    align-self: center;
  }

  .recent {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0 10px;
    border: 1px solid var(--line);
    line-height: 1.25;
    text-align: left;
  }
</style>
