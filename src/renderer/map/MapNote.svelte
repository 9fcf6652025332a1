<!-- Why there is no map, or else what a click does. Its height is fixed, so the map stays put. -->
<script lang="ts">
  import { describeFailure } from '../../core/generation/failure';
  import StatusIcon from '../controls/StatusIcon.svelte';
  import { useEditor } from '../state/context';
  import { adviceFor } from '../steer/advice';

  const editor = useEditor();
  const failure = $derived.by(() => {
    const { shown, error } = editor.preview;
    return error ?? (shown && describeFailure(shown, shown.map));
  });
  const advice = $derived(adviceFor(editor));
</script>

{#if failure}
  <p class="row failure" role="alert" title={failure}>
    <StatusIcon kind="error" /><span>{failure}</span>
  </p>
{:else}
  <p class="row muted"><span>{advice}</span></p>
{/if}

<style>
  p {
    flex: none;
    height: 30px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
    font-size: var(--small);
    line-height: 14px;
  }

  span {
    max-height: 2lh;
    overflow: hidden;
  }

  .failure {
    background: color-mix(in srgb, var(--danger) 16%, transparent);
  }
</style>
