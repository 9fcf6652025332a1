<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import { onMount, untrack } from 'svelte';
  import Checklist from '../features/checklist/Checklist.svelte';
  import FileChangeBanner from '../features/files/FileChangeBanner.svelte';
  import DropTarget from '../features/import/DropTarget.svelte';
  import type { Commands } from '../session/commands';
  import { provideCommands, provideEditor } from '../session/context';
  import { commitDrafts } from '../session/drafts';
  import { regenerateOnChange } from '../session/regenerate.svelte';
  import type { Editor } from '../session/session.svelte';
  import { dropStrayClicks } from './double-clicks';
  import NoticeList from './NoticeList.svelte';
  import Panes from './Panes.svelte';
  import TitleBar from './TitleBar.svelte';

  const props: { editor: Editor; commands: Commands } = $props();
  const editor = provideEditor(untrack(() => props.editor));
  const commands = provideCommands(untrack(() => props.commands));
  regenerateOnChange(editor);
  editor.linkedSheets.follow();
  onMount(dropStrayClicks);

  $effect(() => {
    document.documentElement.dataset.theme = editor.workspace.theme;
  });

  function guardUnload(event: BeforeUnloadEvent): void {
    // The desktop shell asks for itself.
    if (editor.shell !== 'browser') return;
    commitDrafts();
    if (!editor.document.unsaved) return;
    event.preventDefault();
    // No timer runs between the browser's question and the end of the page.
    void editor.journalling.flush();
  }
</script>

<svelte:window onkeydown={(event) => commands.handleKey(event)} onbeforeunload={guardUnload} />

<Tooltip.Provider delayDuration={450} disableHoverableContent ignoreNonKeyboardFocus>
  <div class="pane">
    <TitleBar />
    {#if editor.workspace.showsChecklist}<Checklist />{/if}
    <Panes />
  </div>
  {#each editor.dialogs.stack as dialog (dialog)}
    <dialog.component {...dialog.props} />
  {/each}
  <DropTarget />
  <FileChangeBanner />
  <NoticeList />
</Tooltip.Provider>
