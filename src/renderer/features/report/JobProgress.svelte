<!-- Background work's progress, and the button that stops it. -->
<script lang="ts">
  interface Props {
    label: string;
    work: { readonly progress: number; cancel(): void };
  }

  const { label, work }: Props = $props();
</script>

<span class="row hint">
  {label}
  <progress aria-label={label} value={work.progress}></progress>
</span>
<button class="framed" onclick={() => work.cancel()}>Cancel</button>

<style>
  span {
    white-space: nowrap;
  }

  progress {
    width: 90px;
    min-width: 30px;
  }
</style>
