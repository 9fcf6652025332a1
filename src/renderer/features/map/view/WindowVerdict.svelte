<!-- A foreign window beside the nearest pattern that could stand in its place. -->
<script lang="ts">
  import { pointAt } from '../../../../core/points';
  import { nearestPattern } from '../../../../core/rules/overlapping/foreign-windows';
  import type { ForeignWindow } from '../../../../core/rules/overlapping/foreign-windows';
  import type { Window } from '../../../../core/rules/overlapping/windows';
  import { tileModelOf } from '../../../../core/rules/tile-model';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import WindowPicture from './WindowPicture.svelte';

  interface Props {
    shown: PreviewResult;
    foreign: ForeignWindow;
    cells: Window;
    size: number;
  }

  const { shown, foreign, cells, size }: Props = $props();
  const session = useSession();
  const names = $derived(shown.layout.variants);
  const nearest = $derived.by(() => {
    const patterns = tileModelOf(session.rulesOf(shown), shown.map).patterns!;
    const levels = patterns.levelsAt(pointAt(shown.map, foreign.cell).y, shown.map.height);
    return nearestPattern(patterns, cells, levels)?.cells;
  });
</script>

<div class="row hint windows">
  <figure><WindowPicture {cells} {names} other={nearest} {size} />Window</figure>
  {#if nearest}
    <figure><WindowPicture cells={nearest} {names} other={cells} {size} />Nearest pattern</figure>
  {/if}
</div>

<style>
  .windows {
    justify-content: space-evenly;
    margin-block: 2px 6px;
  }

  figure {
    display: grid;
    justify-items: center;
    gap: 3px;
    margin: 0;
  }
</style>
