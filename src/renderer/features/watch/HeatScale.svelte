<script lang="ts">
  import { inBits } from '../../../core/watch/narrate';
  import { HEAT_COLORS } from './heat';

  const { highest }: { highest: number } = $props();
</script>

<span class="row">
  0 <i style:background="linear-gradient(to right, {HEAT_COLORS.join()})"></i>
  {inBits(highest)}
</span>

<style>
  span {
    flex: none;
  }

  i {
    width: 56px;
    height: 9px;
    border-radius: 2px;
    box-shadow: 0 0 0 1px var(--line-strong);
  }
</style>
