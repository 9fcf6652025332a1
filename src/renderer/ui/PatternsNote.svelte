<!-- Says, in a mode that edits pairs, which edits still apply while patterns are on. -->
<script lang="ts">
  import { useSession } from '../session/session.svelte';
  import StatusIcon from './StatusIcon.svelte';

  const { text }: { text: string } = $props();
  const session = useSession();
</script>

{#if session.layerRules.source.patterns}
  <p class="row hint" role="note" title={text}>
    <StatusIcon kind="note" />
    <span class="clip">{text}</span>
  </p>
{/if}

<style>
  p {
    flex: none;
    padding: 0 10px 6px;
  }
</style>
