<script lang="ts">
  import type { LeftWork } from '../../protocol/calls';
  import { fileNameOf } from '../../protocol/file-names';
  import Modal from '../dialogs/Modal.svelte';
  import type { Closable } from '../state/dialogs.svelte';

  interface Props extends Closable<{ action: 'recover' | 'discard'; id: string }> {
    works: readonly LeftWork[];
  }

  const { works, close }: Props = $props();
  const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  /** The work that one more click discards, since that cannot be undone. */
  let doomed: string | undefined = $state();

  function discard({ detail: clicks }: MouseEvent, id: string): void {
    // A double click is not a second thought.
    if (clicks > 1) return;
    if (doomed === id) close({ action: 'discard', id });
    else doomed = id;
  }
</script>

<Modal title="Recover unsaved work" width={520} dismissal="Later" oncancel={() => close(null)}>
  <p class="muted">A window closed with unsaved changes. They are kept until you decide.</p>
  <ul>
    {#each works as { id, name, path, time } (id)}
      <li class="row">
        <div class="grow">
          <p class="clip"><strong>{name ?? 'Damaged work'}</strong></p>
          <p class="hint clip" title={path}>
            {clock.format(time)} ·
            {#if name === undefined}Cannot be recovered{:else if path}{fileNameOf(path)}{:else}No
              file yet{/if}
          </p>
        </div>
        <button type="button" class="framed" onclick={(event) => discard(event, id)}>
          {doomed === id ? 'Discard for good' : 'Discard'}
        </button>
        <button
          type="button"
          class="primary"
          disabled={name === undefined}
          data-first={name === undefined ? undefined : true}
          onclick={() => close({ action: 'recover', id })}
        >
          Recover
        </button>
      </li>
    {/each}
  </ul>
</Modal>

<style>
  ul {
    max-height: 300px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  li {
    gap: 8px;
    padding: 8px 10px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .grow {
    min-width: 0;
  }
</style>
