<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import { onMount, untrack } from 'svelte';
  import Checklist from '../features/checklist/Checklist.svelte';
  import FileChangeBanner from '../features/files/FileChangeBanner.svelte';
  import { offerRecovery } from '../features/files/recovery';
  import DropTarget from '../features/import/DropTarget.svelte';
  import StartScreen from '../features/start/StartScreen.svelte';
  import { provideCommands } from '../session/commands';
  import type { Commands } from '../session/commands';
  import { commitDrafts } from '../session/keyboard';
  import NoticeList from './NoticeList.svelte';
  import Panes from './Panes.svelte';
  import TitleBar from './TitleBar.svelte';
  import { dropStrayClicks } from './double-clicks';
  import type { Features } from './features';

  const { features, commands }: { features: Features; commands: Commands } = $props();
  const { session, fileManager, linkedSheets, linkedModels, checklist, importContext, provide } =
    untrack(() => features);
  provide();
  provideCommands(untrack(() => commands));
  session.followEdits();
  fileManager.journal.follow();
  fileManager.watch.follow();
  linkedSheets.follow();
  linkedModels.follow();
  onMount(dropStrayClicks);
  onMount(() => session.notices.attempt(() => offerRecovery(fileManager, false), 'file'));

  function guardUnload(event: BeforeUnloadEvent): void {
    // The desktop shell asks for itself.
    if (session.shell !== 'browser') return;
    commitDrafts();
    if (!session.document.unsaved) return;
    event.preventDefault();
    // No timer runs between the browser's question and the end of the page.
    void fileManager.journal.flush();
  }
</script>

<svelte:window onkeydown={(event) => commands.handleKey(event)} onbeforeunload={guardUnload} />

<Tooltip.Provider delayDuration={450} disableHoverableContent ignoreNonKeyboardFocus>
  <div class="pane">
    <TitleBar />
    {#if session.hasDocument}
      {#if checklist.isShown}<Checklist {checklist} />{/if}
      <Panes />
    {:else}
      <StartScreen />
    {/if}
  </div>
  {#each session.dialogs.stack as dialog (dialog)}
    <dialog.component {...dialog.props} />
  {/each}
  <DropTarget context={importContext} />
  <FileChangeBanner />
  <NoticeList />
</Tooltip.Provider>
