<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useSession } from '../session/session.svelte';
  import StatusIcon from '../ui/StatusIcon.svelte';

  const { notices } = useSession();
</script>

<div class="notices">
  {#each notices.list as notice (notice)}
    <div class="floating row notice" role={notice.kind === 'done' ? 'status' : 'alert'}>
      <StatusIcon kind={notice.kind} />
      <p class="grow">{notice.text}</p>
      <button aria-label="Dismiss" onclick={() => notices.dismiss(notice)}><X size={14} /></button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    right: 12px;
    /* Clear of the status bar, and of the note that says why there is no map. */
    bottom: calc(anchor(--map-note top, 28px) + 6px);
    z-index: 30;
    display: grid;
    justify-items: end;
    gap: 8px;
    pointer-events: none;
  }

  .notice {
    gap: 10px;
    max-width: 520px;
    padding: 6px 6px 6px 12px;
    pointer-events: auto;
  }

  p {
    max-height: 200px;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
