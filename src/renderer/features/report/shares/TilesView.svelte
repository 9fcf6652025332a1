<!-- Each tile's real share as a bar, and the share that it asks for as a tick. -->
<script lang="ts">
  import { promisedShare } from '../../../../core/layers/layer-fields';
  import { termsOf } from '../../../../core/rules/terms';
  import { percent } from '../../../../core/stats/stats';
  import type { Stats } from '../../../../core/stats/stats';
  import { askedShares } from '../../../../core/stats/target-shares';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import GuidanceBar from './GuidanceBar.svelte';
  import { useReports } from '../reports.svelte';
  import ShareRow from './ShareRow.svelte';
  import TuneBar from './TuneBar.svelte';

  const { stats }: { stats?: Stats } = $props();

  const PAGE = 100;

  const session = useSession();
  const reports = $derived.by(useReports());
  const { tuner } = $derived(reports);
  const { asks, proposal } = $derived(tuner);
  const { tile: noun, piece } = $derived(termsOf(session.layerRules.source));
  /** A learned set asks for the shares of its examples, and no weight of a tile changes that. */
  const isLearned = $derived(piece === 'pattern');
  let listedRows = $state(PAGE);

  const rows = $derived.by(() => {
    const real = new Map(stats?.solved ? stats.tiles.map(({ id, share }) => [id, share]) : []);
    const own = askedShares(session.rules, session.selection.map);
    const targets = new Map(
      session.selection.map.fields?.map((it) => [it.tile, promisedShare(it)]),
    );
    const outOfReach = new Set(proposal?.outOfReach);
    return (
      session.rulesTileset.tiles
        .map(({ id }, tile) => ({
          id,
          tile,
          asked: targets.get(id) ?? own[tile],
          target: targets.get(id),
          real: real.get(id) ?? proposal?.before.shares[tile],
          tuned: proposal?.changes.length ? proposal.after.shares[tile] : undefined,
          isWeighed: asks.isWeighed[tile],
          isOutOfReach: outOfReach.has(tile),
        }))
        .filter(({ asked, real }) => asked > 0 || real)
        // Not by the typed shares, or rows would move while they are filled in.
        .sort((a, b) => Number(b.real === 0) - Number(a.real === 0) || own[b.tile] - own[a.tile])
    );
  });
  const largest = $derived(
    Math.max(0, ...rows.map((it) => Math.max(it.asked, it.real ?? 0, it.tuned ?? 0))),
  );
  const neverPlaced = $derived(rows.filter(({ real }) => real === 0).length);
</script>

<div class="shares">
  <table aria-label="Tile shares">
    <thead class="hint">
      <tr>
        <th class="name">
          {neverPlaced > 0
            ? `${counted(neverPlaced, noun)} never placed`
            : noun === 'tile'
              ? 'Tile'
              : 'Colour'}
        </th>
        <th class="clip" title="On a square-root scale, so that small shares show">
          <i class="real"></i> real <i class="asked"></i>
          {isLearned ? 'sample' : 'asked'}
          {#if proposal?.changes.length}<i class="tuned"></i> tuned{/if}
          {#if largest > 0}· √ scale to {percent(largest)}{/if}
        </th>
        <th class="number">Real</th>
        {#if proposal?.changes.length}<th class="number">Tuned</th>{/if}
        <th class="field">{isLearned ? 'Sample' : 'Asked, %'}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, listedRows) as row (row.id)}
        <ShareRow {...row} tile={session.tileset.tiles[row.tile]} {largest} {isLearned} />
      {/each}
    </tbody>
  </table>
  {#if rows.length > listedRows}
    <button class="text muted" onclick={() => (listedRows += PAGE)}>
      Show more of the {counted(rows.length, noun)}
    </button>
  {/if}
</div>
{#if isLearned}<GuidanceBar />{:else}<TuneBar />{/if}

<style>
  .shares {
    flex: 1;
    min-height: 0;
    overflow: auto;
    --control: 22px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 1px 4px 2px;
    background: var(--panel);
    font-weight: inherit;
    text-align: left;
  }

  .name {
    width: 25%;
  }

  .number,
  .field {
    width: 58px;
    text-align: right;
  }

  .field {
    width: 72px;
  }

  i {
    display: inline-block;
    width: 10px;
    vertical-align: middle;
  }

  i + i {
    margin-left: 6px;
  }

  .real {
    height: 8px;
    background: var(--accent);
  }

  .asked {
    width: 2px;
    height: 12px;
    background: var(--text);
  }

  .tuned {
    height: 3px;
    background: var(--good);
  }
</style>
