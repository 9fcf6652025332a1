<script lang="ts">
  import { useSession } from '../session/session.svelte';
  import { GLYPH_UNITS } from '../session/socket-glyphs';

  const { id }: { id: string | null } = $props();
  const session = useSession();
  const look = $derived(session.socketLooks.get(id));
</script>

<svg viewBox="0 0 {GLYPH_UNITS} {GLYPH_UNITS}" style:background={look?.color} aria-hidden="true">
  {#if look}<path d={look.glyph} fill={look.ink} />{/if}
</svg>

<style>
  svg {
    width: 18px;
    height: 18px;
    padding: 4px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px #80889855;
  }
</style>
