<!-- Stands in for the system's file dialog, which a page cannot use to learn a path. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import FileIcon from '@lucide/svelte/icons/file';
  import FolderIcon from '@lucide/svelte/icons/folder';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import { untrack } from 'svelte';
  import { messageOf } from '../../../core/errors';
  import { eitherOf } from '../../../core/words';
  import type { FileRequest, Folder } from '../../../protocol/calls';
  import { fileNameOf, hasExtension, lastExtension, withExtension } from '../../../protocol/files';
  import type { Closable } from '../../session/dialogs.svelte';
  import { useSession } from '../../session/session.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Modal from '../../ui/Modal.svelte';

  const props: { request: FileRequest } & Closable<string> = $props();
  const { request, close } = untrack(() => ({ ...props }));
  const extensions = [lastExtension(request.extension), ...(request.alsoOpens ?? [])];
  const { host } = useSession();
  const isSaving = request.action === 'save';
  const wantsFolder = request.action === 'folder';

  let folder: Folder = $state.raw({ path: request.folder, entries: [] });
  let typed: string = $state(request.suggestedName ?? '');
  let problem: string | undefined = $state();
  /** The name of the folder that is about to be made. */
  let newFolder: string | undefined = $state();
  let nameField: HTMLInputElement;

  const entries = $derived(
    folder.entries.filter(
      ({ name, isFolder }) =>
        isFolder || extensions.some((extension) => hasExtension(name, extension)),
    ),
  );

  function attempt(work: Promise<void>): void {
    problem = undefined;
    work.catch((error: unknown) => (problem = messageOf(error)));
  }

  function setName(name: string): void {
    typed = name;
    problem = undefined;
  }

  async function enter(path: string): Promise<void> {
    folder = await host.listFolder(path);
    newFolder = undefined;
    nameField.focus();
  }

  async function submit(): Promise<void> {
    const name = typed.trim();
    const named = await host.locate(folder.path, name);
    if (wantsFolder) {
      // A file stands for the folder that it is in.
      if (named.found === 'file')
        return close(named.path.slice(0, -fileNameOf(named.path).length - 1));
      if (named.found === 'folder') return close(named.path);
      throw new Error(`There is no folder ${named.path}.`);
    }
    if (named.found === 'folder') {
      setName(request.suggestedName ?? '');
      return enter(named.path);
    }
    if (!isSaving) {
      if (named.found === 'file') return close(named.path);
      throw new Error(`There is no file ${named.path}.`);
    }
    const target = await host.locate(folder.path, withExtension(name, request.extension));
    close(target.path);
  }

  async function makeFolder(): Promise<void> {
    await enter(await host.makeFolder(folder.path, newFolder?.trim() ?? ''));
  }

  /** Enter and Escape end the folder's name, and not the dialog. */
  function onFolderKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    attempt(event.key === 'Enter' ? makeFolder() : enter(folder.path));
  }

  attempt(enter(request.folder));
</script>

<Modal
  title={request.title}
  width={560}
  oncancel={() => close(null)}
  onsubmit={() => attempt(submit())}
>
  <div class="row">
    <button
      type="button"
      aria-label="Up one folder"
      title="Up one folder"
      disabled={!folder.parent}
      onclick={() => attempt(enter(folder.parent!))}
    >
      <ArrowUp size={16} />
    </button>
    <span class="grow clip muted" title={folder.path}>{folder.path}</span>
    {#if newFolder !== undefined}
      <input
        aria-label="Folder name"
        placeholder="Folder name"
        spellcheck="false"
        bind:value={newFolder}
        onkeydown={onFolderKey}
        {@attach (field) => field.focus()}
      />
      <button type="button" class="framed" onclick={() => attempt(makeFolder())}>Create</button>
    {:else if isSaving}
      <button type="button" class="text" onclick={() => (newFolder = '')}>
        <FolderPlus size={16} />New folder
      </button>
    {/if}
  </div>

  <div class="entries" role="group" aria-label="Files and folders">
    {#each entries as { name, path, isFolder } (path)}
      <button
        type="button"
        class="text"
        aria-pressed={isFolder ? undefined : name === typed}
        onclick={(event) => {
          // The second click of a double one lands on whatever the new folder has in that place.
          if (event.detail < 2) {
            if (isFolder) attempt(enter(path));
            else setName(name);
          } else if (event.detail === 2 && name === typed) attempt(submit());
        }}
      >
        {#if isFolder}<FolderIcon size={15} color="var(--accent)" />{:else}<FileIcon
            size={15}
          />{/if}
        <span class="clip">{name}</span>
      </button>
    {:else}
      <Empty>No folders or {eitherOf(extensions)} files here.</Empty>
    {/each}
  </div>

  <label class="row">
    <span>{wantsFolder ? 'Folder' : 'File name'}</span>
    <input
      class="grow"
      placeholder={wantsFolder ? 'This one, or a whole path' : 'A name, or a whole path'}
      spellcheck="false"
      required={!wantsFolder}
      data-first
      bind:this={nameField}
      bind:value={() => typed, setName}
      onfocus={() => {
        const stem = typed.endsWith(request.extension) ? -request.extension.length : 0;
        nameField.setSelectionRange(0, typed.length + stem);
      }}
    />
  </label>
  {#if problem}<p class="refusal" role="alert">{problem}</p>{/if}

  {#snippet buttons()}
    <button class="primary">{isSaving ? 'Save' : wantsFolder ? 'Choose folder' : 'Open'}</button>
  {/snippet}
</Modal>

<style>
  .entries {
    display: flex;
    flex-direction: column;
    height: 260px;
    margin-top: -8px;
    padding: 4px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .entries button {
    justify-content: start;
    gap: 8px;
  }
</style>
