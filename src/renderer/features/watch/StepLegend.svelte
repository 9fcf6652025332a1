<script lang="ts">
  import { INK } from '../../canvas/painter';
  import { MARKS } from './step-marks';

  const { next, chosen, narrowed, fault, reopened } = MARKS;
</script>

<ul class="row" aria-label="Marks">
  {#each [next, chosen, narrowed, fault, reopened] as { label, color, strokes } (label)}
    <li class="row">
      <svg viewBox="-1.5 -1.5 3 3" style:background={INK.dark} aria-hidden="true">
        <path d={strokes.map((stroke) => `M${stroke.join(' ')}`).join('')} stroke={color} />
      </svg>
      {label}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 10px;
    overflow: hidden;
  }

  li {
    flex: none;
    gap: 4px;
  }

  svg {
    width: 15px;
    height: 15px;
    border-radius: 3px;
    fill: none;
    stroke-linecap: round;
    stroke-width: 0.3;
  }
</style>
