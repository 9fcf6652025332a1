<!-- The files that modules are linked to, by folder. -->
<script lang="ts">
  import { distinct } from '../../../../core/collections';
  import { isEditedHere, modelLinkOf } from '../../../../core/document/tiles/model-links';
  import { counted, someListed } from '../../../../core/words';
  import { fileNameOf, folderOf } from '../../../../protocol/files';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import LinkList from './LinkList.svelte';

  type Action = 'reload' | 'overwrite' | 'locate' | 'unlink';

  interface Props extends Closable<{ action: Action; paths: readonly string[] }> {
    faults: ReadonlyMap<string, string>;
  }

  const { faults, close }: Props = $props();
  const linked = useSession().tileset.tiles.flatMap((tile) => {
    const path = modelLinkOf(tile)?.path;
    return path ? { tile, path, folder: folderOf(path) } : [];
  });
  const folders = distinct(linked.map(({ folder }) => folder));
</script>

{#snippet button(label: string, action: Action, modules: typeof linked)}
  {const paths = $derived(distinct(modules.map(({ path }) => path)))}
  <button type="button" class="framed" onclick={() => close({ action, paths })}>{label}</button>
{/snippet}

<Modal title="Linked models" width={600} dismissal="Close" oncancel={() => close(null)}>
  <p class="muted">
    When another program saves a linked file, its modules reload and the markings stay.
    {#if linked.length === 0}This tileset has none. An import links them.{/if}
  </p>
  <LinkList>
    {#each folders as folder (folder)}
      {const modules = $derived(linked.filter((it) => it.folder === folder))}
      {const edited = $derived(modules.filter(({ tile }) => isEditedHere(tile)))}
      {const failed = $derived(modules.filter(({ path }) => faults.has(path)))}
      <li>
        <div class="row">
          <p class="grow">
            <strong>{fileNameOf(folder)}</strong>
            <span class="muted">· {counted(modules.length, 'module')}</span>
          </p>
          {@render button('Reload', 'reload', modules)}
          {@render button('Locate…', 'locate', modules)}
          {@render button('Unlink', 'unlink', modules)}
        </div>
        <p class="hint">{folder}</p>
        {#each distinct(failed.map(({ path }) => faults.get(path)!)) as fault (fault)}
          {const some = $derived(failed.filter(({ path }) => faults.get(path) === fault))}
          <div class="row">
            <StatusIcon kind="warning" />
            <p class="grow">
              {someListed(distinct(some.map(({ path }) => fileNameOf(path))))}: {fault}
            </p>
            {#if some.length < modules.length}{@render button('Unlink these', 'unlink', some)}{/if}
          </div>
        {/each}
        {#each edited as module (module.tile.id)}
          <div class="row">
            <p class="grow">“{module.tile.id}” was edited in Tilewright.</p>
            {@render button('Take the file’s model', 'overwrite', [module])}
          </div>
        {/each}
      </li>
    {/each}
  </LinkList>
</Modal>
