<script lang="ts">
  import { linkedTiles } from '../../../../core/edits/tiles/sheet-cells';
  import { drawnOnTiles } from '../../../../core/formats/sheet/reload';
  import { counted, listedNames } from '../../../../core/words';
  import { fileNameOf } from '../../../../protocol/files';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import { useLinkedSheets } from './linked-sheets.svelte';
  import LinkList from './LinkList.svelte';

  type Action = 'reload' | 'overwrite' | 'locate' | 'unlink';

  const linkedSheets = useLinkedSheets();
  const { close }: Closable<'add' | { action: Action; index: number }> = $props();
  const { tileset } = useSession();
  const links = tileset.links ?? [];
</script>

{#snippet button(label: string, action: Action, index: number)}
  <button type="button" class="framed" onclick={() => close({ action, index })}>{label}</button>
{/snippet}

<Modal title="Linked sheets" width={560} oncancel={() => close(null)} onsubmit={() => close('add')}>
  <p class="muted">
    When another program saves a linked sheet, its art reloads and the markings stay.
    {#if links.length === 0}This tileset has none.{/if}
  </p>
  {#if links.length > 0}
    <LinkList>
      {#each links as link, index (link)}
        {const fault = $derived(linkedSheets.faults.get(link.path))}
        {const drawnOn = $derived(drawnOnTiles(tileset, link))}
        <li>
          <div class="row">
            <p class="grow">
              <strong>{fileNameOf(link.path)}</strong>
              {#if link.tileset !== undefined}▸ {link.tileset}{/if}
              <span class="muted">· {counted(linkedTiles(link).size, 'tile')}</span>
            </p>
            {@render button('Reload', 'reload', index)}
            {@render button('Locate…', 'locate', index)}
            {@render button('Unlink', 'unlink', index)}
          </div>
          <p class="hint">{link.path}</p>
          {#if fault}
            <p class="row"><StatusIcon kind="warning" /><span>Not reloaded: {fault}</span></p>
          {:else if drawnOn.length > 0}
            <div class="row">
              <p class="grow">Drawn on in Tilewright: {listedNames(drawnOn)}</p>
              {@render button('Take the sheet’s art', 'overwrite', index)}
            </div>
          {/if}
        </li>
      {/each}
    </LinkList>
  {/if}
  {#snippet buttons()}
    <button class="primary" disabled={tileset.tiles.length === 0}>Link a sheet…</button>
  {/snippet}
</Modal>
