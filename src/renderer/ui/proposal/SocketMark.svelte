<!-- A socket's colour and glyph, filling the room that it is given. -->
<script lang="ts">
  import { GLYPH_UNITS } from '../../session/socket-glyphs';
  import type { SocketLook } from '../../session/socket-glyphs';

  const { look }: { look?: SocketLook } = $props();
</script>

<span style:background={look?.color}>
  {#if look}
    <svg viewBox="0 0 {GLYPH_UNITS} {GLYPH_UNITS}" aria-hidden="true">
      <path d={look.glyph} fill={look.ink} />
    </svg>
  {/if}
</span>

<style>
  span {
    position: relative;
    flex: 1;
    border-radius: 2px;
    box-shadow: inset 0 0 0 1px #80889844;
  }

  svg {
    position: absolute;
    inset: 14%;
    width: 72%;
    height: 72%;
  }
</style>
