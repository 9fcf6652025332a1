<script lang="ts">
  import { Menubar } from 'bits-ui';
  import { untrack } from 'svelte';
  import { fileNameOf } from '../../protocol/files';
  import { useFileManager } from '../features/files/file-manager.svelte';
  import icon from '../icon.svg';
  import { useCommands } from '../session/commands';
  import { drafts } from '../session/keyboard';
  import { useSession } from '../session/session.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import MenuItems from '../ui/MenuItems.svelte';
  import TipButton from '../ui/TipButton.svelte';
  import LayoutSwitch from './LayoutSwitch.svelte';
  import { buildMenus, menuLabels } from './menus';

  const session = useSession();
  const fileManager = useFileManager();
  const commands = useCommands();
  /** Any edit changes these, so the page's own bar reads them only while a menu is open. */
  const menus = $derived(buildMenus(commands, fileManager.recent));
  const { unsaved, path } = $derived(session.document);
  const name = $derived(session.tileset.name);

  const windowState = $derived({ unsaved: unsaved || drafts.size > 0, menus });
  // As text, so that the native menu is not rebuilt for every pixel of a stroke.
  const stateText = $derived(JSON.stringify(windowState));
  $effect(() => {
    if (session.shell !== 'desktop') return;
    void stateText;
    void untrack(() => session.host.showState(windowState));
  });
</script>

<svelte:head>
  <title>{session.hasDocument ? `${unsaved ? '• ' : ''}${name} – ` : ''}Tilewright</title>
</svelte:head>

<header class="bar">
  <div class="row">
    <h1 class="row"><img src={icon} alt="Tilewright" width="18" height="18" /></h1>
    {#if session.shell === 'browser'}
      <Menubar.Root class="row menubar">
        {#each menuLabels(commands) as label (label)}
          <Menubar.Menu>
            <Menubar.Trigger class="text">{label}</Menubar.Trigger>
            <Menubar.Portal>
              <Menubar.Content
                class="floating menu"
                align="start"
                sideOffset={4}
                preventScroll={false}
              >
                <MenuItems items={menus.find((menu) => menu.label === label)?.items ?? []} />
              </Menubar.Content>
            </Menubar.Portal>
          </Menubar.Menu>
        {/each}
      </Menubar.Root>
    {/if}
  </div>

  <div class="row document">
    {#if session.hasDocument}
      <TipButton
        class="text"
        label="Tileset properties"
        hint={path}
        onclick={() => commands.run('file.properties')}
      >
        <strong class="clip">{name}</strong>
      </TipButton>
      <span class={['hint clip', { unsaved }]} role="status" aria-label="Save state">
        {#if unsaved}● Unsaved changes{:else if path}Saved as {fileNameOf(path)}{:else}No file yet{/if}
      </span>
    {:else}<strong>Tilewright</strong>{/if}
  </div>

  <div class="row actions">
    {#if session.hasDocument}<LayoutSwitch />{/if}
    <CommandButton id="file.new" text="New" />
    <CommandButton id="file.gallery" text="Gallery" />
    <CommandButton id="edit.undo" />
    <CommandButton id="edit.redo" />
    <CommandButton id="edit.palette" />
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    padding-block: 3px;
    border-bottom: 1px solid var(--line);
    --bar: 31px;
    --control: 24px;
  }

  header :global(.menubar),
  .actions {
    gap: 2px;
  }

  h1 {
    margin: 0;
  }

  .document {
    gap: 0;
  }

  strong {
    max-width: 260px;
    font-weight: 600;
  }

  .unsaved {
    color: var(--warning);
  }

  .actions {
    justify-content: end;
  }

  .actions > :global([role='group']) {
    margin-right: 8px;
  }
</style>
