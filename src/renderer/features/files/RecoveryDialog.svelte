<script lang="ts">
  import { LIMITS } from '../../../core/limits';
  import { fileNameOf } from '../../../protocol/files';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';
  import type { RecoverableWork, Replacement } from '../../../protocol/calls';
  import { listed } from '../../../core/words';

  type Action = 'recover' | 'discard' | 'delete' | 'restore' | 'delete-files';

  interface Props extends Closable<{ action: Action; id: string }> {
    works: readonly RecoverableWork[];
    files: readonly Replacement[];
    /** False when the editor offers the work of its own accord, at a start. */
    isAsked: boolean;
  }

  const { works, files, isAsked, close }: Props = $props();
  const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  /** What one more click deletes, since that cannot be undone. */
  let deleting: string | undefined = $state();

  function remove({ detail: clicks }: MouseEvent, action: Action, id: string): void {
    // A double click must not count as confirmation.
    if (clicks > 1) return;
    if (action === 'discard' || deleting === id) close({ action, id });
    else deleting = id;
  }
</script>

<Modal
  title={isAsked ? 'Recover' : 'Recover unsaved work'}
  width={540}
  dismissal={isAsked ? 'Close' : 'Later'}
  oncancel={() => close(null)}
>
  <p class="muted">
    {#if isAsked}
      Work that you discard, and files that you agree to replace, are kept for {LIMITS.recoveryDays} days.
    {:else}
      A window closed with unsaved changes. They are kept until you decide.
    {/if}
  </p>
  {#if works.length > 0}
    {#if isAsked}<h2>Unsaved work</h2>{/if}
    <ul aria-label="Unsaved work">
      {#each works as work (work.id)}
        {const { id, name, path, time, isDiscarded } = $derived(work)}
        <li class="row">
          <div class="grow">
            <p class="clip"><strong>{name ?? 'Damaged work'}</strong></p>
            <p class="hint clip" title={path}>
              {isDiscarded ? 'Discarded' : ''}
              {clock.format(time)} ·
              {#if name === undefined}Cannot be recovered{:else if path}{fileNameOf(path)}{:else}No
                file yet{/if}
            </p>
          </div>
          <button
            type="button"
            class="framed"
            onclick={(event) => remove(event, isDiscarded ? 'delete' : 'discard', id)}
          >
            {deleting === id ? 'Delete for good' : isDiscarded ? 'Delete' : 'Discard'}
          </button>
          <button
            type="button"
            class={isDiscarded ? 'framed' : 'primary'}
            disabled={name === undefined}
            data-first={name === undefined ? undefined : true}
            onclick={() => close({ action: 'recover', id })}
          >
            Recover
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if files.length > 0}
    <h2>Replaced files</h2>
    <ul aria-label="Replaced files">
      {#each files as { id, paths: [path, ...others], time } (id)}
        <li class="row">
          <div class="grow">
            <p class="clip">
              <strong>{fileNameOf(path)}</strong>{#if others.length > 0}, with {listed(
                  others.map(fileNameOf),
                )}{/if}
            </p>
            <p class="hint clip" title={path}>Replaced {clock.format(time)} · {path}</p>
          </div>
          <button
            type="button"
            class="framed"
            onclick={(event) => remove(event, 'delete-files', id)}
          >
            {deleting === id ? 'Delete for good' : 'Delete'}
          </button>
          <button type="button" class="framed" onclick={() => close({ action: 'restore', id })}>
            {others.length > 0 ? 'Restore…' : 'Restore as…'}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</Modal>

<style>
  h2 {
    margin-bottom: -8px;
  }

  ul {
    max-height: 220px;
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
