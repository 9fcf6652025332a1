<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import { onMount, untrack } from 'svelte';
  import type { Commands } from './commands/commands';
  import { commitDrafts } from './controls/drafts';
  import { dropStrayClicks } from './dialogs/double-clicks';
  import Checklist from './help/Checklist.svelte';
  import DropTarget from './intake/DropTarget.svelte';
  import Safeguards from './safety/Safeguards.svelte';
  import NoticeList from './shell/NoticeList.svelte';
  import Panes from './shell/Panes.svelte';
  import TitleBar from './shell/TitleBar.svelte';
  import { provideCommands, provideEditor } from './state/context';
  import type { Editor } from './state/editor.svelte';
  import { regenerateOnChange } from './state/regenerate.svelte';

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
  <Safeguards />
  <NoticeList />
</Tooltip.Provider>
